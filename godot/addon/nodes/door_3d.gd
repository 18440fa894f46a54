@tool
@icon("../icons/door_3d.svg")
class_name DenizenDoor3D
extends DenizenPart3D
## Makes its parent a door, and tells the world whether it is open, closed or locked.
##
## A parent in the middle of its squares fills them. One on a line of the grid is a thin door.

## It has opened, whether for a monster or by a call. See [member opened_by].
signal opened
## Its state is another, as after a load too.
signal state_changed

enum State { OPEN, CLOSED, LOCKED }

## It does not close on a body whose centre is this near.
const CLEARANCE_M := 0.35
const GLYPHS: Array[String] = ["'", "+", "±"]

## Monsters that open doors pass a closed one, as do turn moves, and nobody passes a locked one.
## Call [method open] for a player that the game moves.
@export var state := State.CLOSED:
	set(value):
		if value != state and (not _is_enrolled or _tell(value)):
			state = value
			_show()
## The squares that it fills. For a thin door, the squares along it and 1.
@export var size := Vector2i.ONE
## Whether it is meant to be too narrow for large kinds, and so is not warned of.
@export var keeps_large_out := false
## Whether the parent is hidden while it is open. Turn this off to animate it yourself.
@export var hides_parent := true
## Whether the collision shapes in and under the parent are disabled while it is open.
@export var clears_collision := true

## The body that opened it last, or null if a call did.
var opened_by: DenizenBody3D

var _floor: DenizenFloor3D
var _squares: Array[Vector2i] = []
## For a thin door the side of its squares that it is on, and otherwise -1.
var _side := -1
var _is_following := false
var _disabled: Array[Node] = []


## Opens it unless it is locked, and says whether it is open.
func open() -> bool:
	if state == State.CLOSED:
		opened_by = null
		state = State.OPEN
	return is_open()


## Closes it if it is open, unless a body is in the doorway. Says whether it is no longer open.
func close() -> bool:
	if is_open() and not _is_occupied():
		state = State.CLOSED
	return not is_open()


func is_open() -> bool:
	return state == State.OPEN


## Finds its squares on a floor.
func _locate(on: DenizenFloor3D) -> void:
	_floor = on
	var point := Space.lift(parent.global_position)
	var corner := on._frame.corner_at(point, size)
	var off := (corner - corner.round()).abs()
	_side = -1
	if size.x == 1 and off.x > 0.3 and off.x >= off.y:
		_side = Denizen.SIDE_WEST
		corner.x += 0.5
	elif size.y == 1 and off.y > 0.3:
		_side = Denizen.SIDE_NORTH
		corner.y += 0.5
	_squares.clear()
	for y in clampi(size.y, 1, 64):
		for x in clampi(size.x, 1, 64):
			_squares.append(Vector2i(corner.round()) + Vector2i(x, y))


func _is_occupied() -> bool:
	if not _is_enrolled or not is_instance_valid(_floor):
		return false
	var square_m := _floor._frame.square_m
	var doorway := Rect2(Vector2(_squares[0]) * square_m, Vector2(size) * square_m)
	if _side >= 0:
		doorway.size[int(_side == Denizen.SIDE_NORTH)] = 0
	var round_it := {at = _floor._place(_squares[0] - Vector2i.ONE), size = size + Vector2i(2, 2)}
	for id in world.simulation.bodies_in(round_it):
		var body := world.simulation.body(id)
		var centre := Vector2(body.position.x, body.position.z)
		var reach := (Vector2(body.size) - Vector2.ONE) * square_m / 2 + Vector2.ONE * CLEARANCE_M
		var is_in_it := doorway.intersects(Rect2(centre - reach, reach * 2))
		if is_in_it and body.state != Denizen.BODY_STATE_DEAD:
			return true
	return false


## Tells the world, and says whether that took it.
func _tell(wanted: State) -> bool:
	if _is_following or not is_instance_valid(_floor) or not is_instance_valid(world):
		return true
	for square in _squares:
		if _put(square, GLYPHS[wanted]) != OK:
			for earlier: Vector2i in _squares.slice(0, _squares.find(square)):
				_put(earlier, GLYPHS[state])
			return false
	world._redraw()
	return true


func _put(square: Vector2i, glyph: String) -> Error:
	return world._roster.ground.put_glyph(_floor._place(square), _side, glyph)


## Takes its state from the world. If one leaf has opened, all do.
func _follow(by: DenizenBody3D = null) -> void:
	if not is_instance_valid(_floor):
		return
	var states: Array[int] = []
	for square in _squares:
		var place := _floor._place(square)
		var found: Variant = (
			world.simulation.terrain(place) if _side < 0 else world.simulation.edge(place, _side)
		)
		states.append(maxi(GLYPHS.find(found.glyph), 0) if found else 0)
	if states.min() != state:
		opened_by = by
		_is_following = states.min() == states.max()
		state = states.min()
		_is_following = false


func _show(announce := true) -> void:
	_is_following = false
	if Engine.is_editor_hint() or parent == null or not is_inside_tree():
		return
	if hides_parent:
		parent.visible = not is_open()
	for shape: Variant in _disabled:
		if is_instance_valid(shape):
			shape.set_deferred(&"disabled", is_open())
	if clears_collision and is_open() and _disabled.is_empty():
		for shape in parent.find_children("*", "Node3D", true, false):
			var is_shape := shape is CollisionShape3D or shape is CollisionPolygon3D
			if is_shape and shape.get_parent() is PhysicsBody3D and not shape.disabled:
				_disabled.append(shape)
				shape.set_deferred(&"disabled", true)
	if announce:
		state_changed.emit()
		if is_open():
			opened.emit()
