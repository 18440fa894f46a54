@tool
extends RefCounted
## Works out the terrain of a cell from the tiles or items that are stacked in it.

## What is lower than this above the ground is stepped over, in metres.
const STEP := 0.45
const HEADROOM := 1.8
## The part of a cell that a walker needs, in cells from its centre.
const MIDDLE := Rect2(-0.2, -0.2, 0.4, 0.4)
const SIDES: Array[Vector2i] = [Vector2i.UP, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT]
const ROCK := " "

## From the name of an item or a terrain, in snake case, to its glyph.
var glyphs: Dictionary[String, String] = {}
## The names that the user has given a terrain, which stand whatever their shapes are.
var chosen: Dictionary[String, String] = {}
var ground := 0.0

var _verdicts: Dictionary[Array, Verdict] = {}


## One tile or item.
class Piece:
	var name := ""
	## Whether its name was given as its terrain.
	var is_terrain := false
	## Of its collision shapes: x and z in cells from the centre, and y in metres.
	var boxes: Array[AABB] = []


class Verdict:
	var glyph := ROCK
	## The sides that have a thin wall.
	var sides: Array[int] = []


## The lowest height at which many columns have a surface. Those that are higher are walls.
static func ground_of(columns: Array) -> float:
	var stacks: Dictionary[Array, int] = {}
	for pieces: Array in columns:
		stacks[pieces] = stacks.get(pieces, 0) + 1
	var votes: Dictionary[float, int] = {}
	for pieces in stacks:
		var surface := snappedf(_surface_of(pieces), 0.001)
		if is_finite(surface):
			votes[surface] = votes.get(surface, 0) + stacks[pieces]
	var lowest := INF
	for surface in votes:
		if votes[surface] * 12 >= votes.values().max():
			lowest = minf(lowest, surface)
	return lowest if is_finite(lowest) else 0.0


func judge(pieces: Array) -> Verdict:
	if not _verdicts.has(pieces):
		_verdicts[pieces] = _judge(pieces)
	return _verdicts[pieces]


## Whether a point, so high above the ground, is above another storey of its column.
func is_upstairs(pieces: Array, height: float) -> bool:
	for piece: Piece in pieces:
		for box in piece.boxes:
			var is_between := (
				box.position.y >= ground + HEADROOM and box.end.y < ground + height + STEP
			)
			if is_between and _plan_of(box).intersects(MIDDLE, true):
				return true
	return false


func _judge(pieces: Array) -> Verdict:
	var verdict := Verdict.new()
	var named := ""
	var is_wall := false
	for piece: Piece in pieces:
		var glyph := _glyph_of(piece)
		if glyph != "":
			named = glyph if named in ["", "."] else named
			continue
		for box in piece.boxes:
			var stops := box.end.y > ground + STEP and box.position.y < ground + HEADROOM
			if not _plan_of(box).intersects(MIDDLE, true):
				verdict.sides.append_array(_sides_of(_plan_of(box)) if stops else [])
			elif stops:
				is_wall = true
			elif absf(box.end.y - ground) <= STEP:
				verdict.glyph = "."
			elif box.end.y < ground and verdict.glyph == ROCK:
				verdict.glyph = "_"
	# A hollow block is a thin wall on each side.
	is_wall = is_wall or range(4).all(verdict.sides.has)
	if named != "" and not (named == "." and is_wall):
		verdict.glyph = named
	elif is_wall:
		verdict.glyph = "#"
	if verdict.glyph == "#":
		verdict.sides.clear()
	return verdict


func _glyph_of(piece: Piece) -> String:
	if chosen.has(piece.name):
		return chosen[piece.name]
	var glyph: String = glyphs.get(piece.name.to_snake_case(), "")
	if piece.is_terrain:
		return piece.name if piece.name in glyphs.values() else glyph
	# An item called "wall" may be thin or overhead, which only its shape tells.
	return "" if glyph in ["#", ".", ROCK] and not piece.boxes.is_empty() else glyph


static func _plan_of(box: AABB) -> Rect2:
	return Rect2(box.position.x, box.position.z, box.size.x, box.size.z)


static func _sides_of(plan: Rect2) -> Array[int]:
	var sides: Array[int] = []
	for side in SIDES.size():
		if plan.intersects(Rect2(SIDES[side] * 0.4, Vector2.ZERO).grow(0.15), true):
			sides.append(side)
	return sides


## The top of the lowest stack of boxes in the middle of a column.
static func _surface_of(pieces: Array) -> float:
	var boxes: Array[AABB] = []
	for piece: Piece in pieces:
		boxes.append_array(piece.boxes)
	boxes.sort_custom(func(a: AABB, b: AABB) -> bool: return a.position.y < b.position.y)
	var top := -INF
	for box in boxes:
		if _plan_of(box).intersects(MIDDLE, true) and (top == -INF or box.position.y < top + STEP):
			top = maxf(top, box.end.y)
	return top
