@tool
extends RefCounted
## A save has a door's state as an edit of its squares, which has to go with a door that an update
## has moved or removed.

const Pairing := preload("pairing.gd")

var _world: DenizenWorld3D


func _init(world: DenizenWorld3D) -> void:
	_world = world


## After a load.
func move_doors(pairing: Pairing) -> void:
	var printed := Denizen.print_errors(false)
	var moves: Array[Array] = []
	for pair: Array in pairing.pairs + pairing.gone.map(func(it: Variant) -> Array: return [it]):
		var from: PackedStringArray = pair[0]
		var stays: bool = (
			pair.size() > 1 and from.slice(Pairing.FLOOR) == pair[1].slice(Pairing.FLOOR)
		)
		if from[Pairing.SORT] == "door" and not stays:
			var glyph := _lift_door(from)
			if pair.size() > 1 and glyph in DenizenDoor3D.GLYPHS:
				moves.append([pair[1], glyph])
	for move in moves:
		for spot in _spots_of(move[0]):
			_put(spot, move[1])
	Denizen.print_errors(printed)


## Makes its squares what the scene has there. Gives the glyph that play had left, or none.
func _lift_door(row: PackedStringArray) -> String:
	var left := ""
	for spot in _spots_of(row):
		var glyphs := [_world._simulation, _world._simulation.dungeon()].map(_glyph_in.bind(spot))
		if glyphs[0] != glyphs[1]:
			left = glyphs[0]
			_put(spot, glyphs[1])
	return left


## Each is a place, and the side of it or -1.
func _spots_of(door: PackedStringArray) -> Array[Array]:
	var spots: Array[Array] = []
	var on: Variant = _world._roster.ground.known_floors.get(StringName(door[Pairing.FLOOR]))
	var numbers := Array(door[Pairing.PLACE].split(" ")).map(
		func(it: String) -> int: return int(it)
	)
	var index := _world._simulation.find_floor(door[Pairing.FLOOR])
	var is_own := (
		index >= 0 and index == _world._simulation.dungeon().find_floor(door[Pairing.FLOOR])
	)
	if not is_instance_valid(on) or not is_own or numbers.size() != 5:
		return spots
	for y in clampi(numbers[3], 1, 64):
		for x in clampi(numbers[2], 1, 64):
			var square: Vector2i = Vector2i(numbers[0] + x, numbers[1] + y) - on._frame.origin
			spots.append([Vector3i(square.x, square.y, index), numbers[4]])
	return spots


static func _glyph_in(map: Object, spot: Array) -> String:
	var found: Variant = map.terrain(spot[0]) if spot[1] < 0 else map.edge(spot[0], spot[1])
	return found.glyph if found else "."


func _put(spot: Array, glyph: String) -> void:
	_world._roster.ground.put_glyph(spot[0], spot[1], glyph)
