@tool
extends RefCounted
## A simulation as coloured lines and labels, for debug drawing.

const Frame := preload("frame.gd")
const Columns := preload("columns.gd")
const FLOOR := Color(0.55, 0.8, 1.0, 0.3)
const WALL := Color(1.0, 1.0, 1.0, 0.85)
const DOOR := Color(1.0, 0.65, 0.2)
const ODD_GROUND := Color(0.3, 0.6, 1.0)
const MOUTH := Color(0.3, 1.0, 0.55)
const SPAWN_POINT := Color(0.85, 0.5, 1.0)
const CONE := Color(1.0, 0.95, 0.4, 0.8)
const ROLES: Array[Color] = [Color(1.0, 0.35, 0.3), Color(0.3, 0.9, 1.0), Color(0.75, 0.65, 0.5)]
## A larger floor or crowd would stall the game, and could not be read.
const MOST_SQUARES := 256 * 256
const MOST_EXPLAINED := 64

## Two for each line, in the scene.
var points := PackedVector3Array()
## One for each line.
var colours := PackedColorArray()
## Each is a point and its text.
var labels: Array[Array] = []

var _simulation: DenizenWorld
var _frames: Array[Frame]
var _solid: Dictionary[Vector3i, bool] = {}


func _init(simulation: DenizenWorld, frames: Array[Frame]) -> void:
	_simulation = simulation
	_frames = frames


func add_ground() -> RefCounted:
	for index in _frames.size() if _simulation != null else 0:
		if _frames[index] != null and _simulation.floor_id(index) != &"":
			_add_squares(index)
			for square in _simulation.spawn_points(index):
				_add_box(_frames[index], Rect2(square, Vector2.ONE).grow(-0.35), SPAWN_POINT)
	for way in _simulation.ways() if _simulation != null else []:
		var centres := PackedVector3Array()
		for end: Vector3i in way.ends if way.id != "" else []:
			if _frames[end.z] != null:
				var mouth := Rect2(Frame.square_of(end), way.size)
				_add_box(_frames[end.z], mouth.grow(-0.08), DOOR if way.closed else MOUTH)
				centres.append(_frames[end.z].point_of(mouth.get_center()))
		if centres.size() == 2:
			_add_line(centres[0], centres[1], MOUTH)
	return self


func add_bodies() -> RefCounted:
	for body in _simulation.bodies() if _simulation != null else []:
		var frame := _frames[body.at.z] if body.at.z < _frames.size() else null
		if frame == null or body.state == Denizen.BODY_STATE_DEAD:
			continue
		if body.climb == null:
			_add_box(
				frame, Rect2(Frame.square_of(body.at), body.size).grow(-0.12), ROLES[body.role]
			)
		if body.role == Denizen.ROLE_MONSTER and labels.size() < MOST_EXPLAINED:
			labels.append([frame.to_scene * body.position, _simulation.explain(body.id).text])
			_add_route(frame, body)
			_add_cone(frame, body)
	return self


func _add_squares(index: int) -> void:
	var size := _simulation.floor_size(index)
	var open: Dictionary[Vector2i, bool] = {}
	for y in mini(size.y, ceili(float(MOST_SQUARES) / size.x)):
		for x in size.x:
			var terrain := _simulation.terrain(Vector3i(x, y, index))
			var is_door: bool = terrain.name.ends_with("door")
			if terrain.walkable or is_door:
				open[Vector2i(x, y)] = true
				var colour := FLOOR if terrain.name == "floor" else DOOR if is_door else ODD_GROUND
				_add_box(_frames[index], Rect2(x, y, 1, 1).grow(-0.04), colour)
	_add_outline(_frames[index], open, WALL)
	for square in open:
		for side: int in [Denizen.SIDE_NORTH, Denizen.SIDE_WEST]:
			var edge: Variant = _simulation.edge(Vector3i(square.x, square.y, index), side)
			if edge != null:
				_add_side(_frames[index], square, side, WALL if edge.glyph == "#" else DOOR)


func _add_route(frame: Frame, body: Dictionary) -> void:
	var goal: Variant = _simulation.steering(body.id).get(&"goal")
	if goal == null:
		return
	var from: Vector3 = frame.to_scene * body.position
	for place: Vector3i in _simulation.path(body.kind, body.at, goal).get(&"places", []).slice(1):
		if place.z == body.at.z:
			var to := frame.centre_of(Frame.square_of(place), body.size)
			_add_line(from, to, ROLES[Denizen.ROLE_MONSTER])
			from = to


func _add_cone(frame: Frame, body: Dictionary) -> void:
	if body.quarry == 0:
		var seen: Dictionary[Vector2i, bool] = {}
		for square in _simulation.view(body.id):
			if not _is_solid(Vector3i(square.x, square.y, body.at.z)):
				seen[square] = true
				_add_box(frame, Rect2(square, Vector2.ONE).grow(-0.42), CONE)
		_add_outline(frame, seen, CONE)


## A view has the walls that end it, and where nothing is painted those are thin air.
func _is_solid(place: Vector3i) -> bool:
	if not _solid.has(place):
		var terrain := _simulation.terrain(place)
		_solid[place] = terrain.blocks_sight and not terrain.walkable
	return _solid[place]


func _add_outline(frame: Frame, squares: Dictionary[Vector2i, bool], colour: Color) -> void:
	for square in squares:
		for side in Columns.SIDES.size():
			if not squares.has(square + Columns.SIDES[side]):
				_add_side(frame, square, side, colour)


func _add_side(frame: Frame, square: Vector2i, side: int, colour: Color) -> void:
	var out := Vector2(Columns.SIDES[side]) / 2
	var middle := Vector2(square) + Vector2(0.5, 0.5) + out
	_add_line(
		frame.point_of(middle - out.orthogonal()), frame.point_of(middle + out.orthogonal()), colour
	)


func _add_box(frame: Frame, box: Rect2, colour: Color) -> void:
	var across := Vector2(box.size.x, 0)
	var corners: Array[Vector2] = [box.position, box.position + across, box.end, box.end - across]
	for index in corners.size():
		_add_line(frame.point_of(corners[index - 1]), frame.point_of(corners[index]), colour)


func _add_line(from: Vector3, to: Vector3, colour: Color) -> void:
	points.append(from)
	points.append(to)
	colours.append(colour)
