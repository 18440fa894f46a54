@tool
extends RefCounted
## Keeps a world's floor, way and door nodes matched with its simulation. A floor or way that has no
## node, as of an imported dungeon, a save or a script, gets an internal one as a stand-in.

const Space := preload("space_3d.gd")
const Frame := preload("frame.gd")
const Plans := preload("plans_3d.gd")
## The id of the stand-in for an index whose floor has been removed.
const GAP := &"(removed)"

var plans: Plans
var doors: Array[DenizenDoor3D] = []
## By id, those that a load has taken away too.
var known_floors := {}
## The cell that is square 0,0 of each floor that was added in play, which a save has whole.
var origins := {}

var _world: DenizenWorld3D
var _stand_ins: Array[Node] = []
## The same as [member origins], for the floors of the dungeon itself.
var _own_origins := {}


func _init(world: DenizenWorld3D) -> void:
	_world = world


## Before a survey.
func forget() -> void:
	for node in _stand_ins:
		node.free()
	for list: Variant in [_stand_ins, known_floors, doors, _world._floors, _world._ways]:
		list.clear()


## Gives a floor that has no map of its own a frame, and a node if [param on] is null.
func add_bare_floor(
	id: StringName, size: Vector2i, elevation: float, on: DenizenFloor3D = null
) -> void:
	if on == null:
		on = DenizenFloor3D.new()
		on.id = id
		_stand_in(on)
	on._painted.clear()
	on._size = size
	on._frame.square_m = plans.square_m
	on._frame.elevation_m = elevation
	on._lay()
	list_floor(on)


func list_floor(on: DenizenFloor3D, index := -1) -> void:
	on._id = on.get_id()
	on._index = index if index >= 0 else _world._floors.size()
	_world._floors.resize(maxi(_world._floors.size(), on._index + 1))
	_world._floors[on._index] = on
	known_floors[on._id] = on
	if not on._painted.is_empty() and not Engine.is_editor_hint():
		_align(on)


func match_simulation() -> void:
	_match_floors()
	_match_ways()
	for node: Node in _stand_ins.duplicate():
		if not node._is_enrolled and not Engine.is_editor_hint():
			_stand_ins.erase(node)
			if is_same(_world._ways.get(node._id), node):
				_world._ways.erase(node._id)
			node.queue_free()
	_world._redraw()


## Tells the simulation of a node that has come in play. It takes the place of a stand-in.
func add(part: Node) -> void:
	var printed := Denizen.print_errors(false)
	if part is DenizenFloor3D:
		_add_floor(part)
	elif part is DenizenWay3D:
		_add_way(part)
	else:
		_add_door(part)
	Denizen.print_errors(printed)
	_world._redraw()


## Puts a stand-in for a floor's node that has gone, so that nothing refers to that.
func replace_floor(id: StringName, index: int, frame: Frame, size: Vector2i) -> void:
	var on := DenizenFloor3D.new()
	on.id = id
	_stand_in(on)
	on.parent = null
	on._frame = frame
	on._size = size
	list_floor(on, index)


## It goes with its bodies and ways. While the party is there it cannot, and its stand-in stays.
func drop_floor(id: StringName) -> void:
	if _world._simulation.remove_floor(id) == OK and origins.erase(id):
		_world._roster.register.forget_floor(id)


## Those who are in it are put at the end that they left.
func drop_way(id: StringName) -> void:
	_world._ways.erase(id)
	_world._simulation.remove_way(id)


## A door that is gone leaves its doorway open.
func drop_door(index: int, squares: Array[Vector2i], side: int) -> void:
	var is_left := func(it: Variant) -> bool: return is_instance_valid(it) and it._is_enrolled
	doors.assign(Array(doors).filter(is_left))
	for square in squares:
		put_glyph(Vector3i(square.x, square.y, index), side, "'")


## Sets a square, or that side of it unless the side is -1.
func put_glyph(place: Vector3i, side: int, glyph: String) -> Error:
	if side < 0:
		return _world._simulation.set_terrain(place, glyph)
	var edge := {at = Frame.square_of(place), side = side, glyph = glyph}
	return _world._simulation.set_edge(place.z, edge)


## A node counts its squares as the simulation's floor does, which may be older than the node.
func _align(on: DenizenFloor3D) -> void:
	var simulation := _world._simulation
	if simulation == null:
		_own_origins[on._id] = on._frame.origin
		return
	var is_own := simulation.dungeon().find_floor(on._id) == on._index
	on._frame.origin = (_own_origins if is_own else origins).get(on._id, on._frame.origin)
	on._size = simulation.floor_size(on._index)
	on._lay()


func _match_floors() -> void:
	var simulation := _world._simulation
	for on: Node in _world._floors + _stand_ins:
		on._is_enrolled = false
	_world._floors.clear()
	var lowest := 4.0
	for index in simulation.floor_count():
		var id := simulation.floor_id(index) if simulation.floor_id(index) else GAP
		var known: Variant = known_floors.get(id)
		if (
			is_instance_valid(known)
			and known.world == _world
			and not known.is_queued_for_deletion()
		):
			list_floor(known)
		else:
			add_bare_floor(id, simulation.floor_size(index) * int(id != GAP), lowest - 4.0)
		_world._floors[-1]._is_enrolled = not Engine.is_editor_hint()
		lowest = minf(lowest, _world._floors[-1]._frame.elevation_m)


func _match_ways() -> void:
	for way: DenizenWay3D in _world._ways.values():
		way._is_enrolled = false
		way._ends = [Vector3i.MIN, Vector3i.MIN]
	for def in _world._simulation.ways():
		if def.id == "":
			continue
		var way: DenizenWay3D = _world._ways[def.id] if _world._ways.has(def.id) else _way_for(def)
		_world._ways[def.id] = way
		way._ends = def.ends
		if not Engine.is_editor_hint():
			way.closed = def.closed
			way._is_enrolled = true


func _stand_in(node: Node) -> void:
	_stand_ins.append(node)
	_world.add_child(node, false, Node.INTERNAL_MODE_BACK)
	_world._roster.ignore(node)


func _way_for(def: Dictionary) -> DenizenWay3D:
	var way := DenizenWay3D.new()
	var kinds := ClassDB.class_get_enum_constants(&"Denizen", &"WayKind")
	way.kind = kinds[def.kind].trim_prefix("WAY_KIND_").to_lower()
	way._id = def.id
	way.size = def.size
	_stand_in(way)
	var ends: Array[Vector3] = []
	for end: Vector3i in def.ends:
		var centre := _world._floors[end.z]._frame.centre_of(Frame.square_of(end), def.size)
		ends.append(way.to_local(Space.drop(centre)))
	way.start_position = ends[0]
	way.end_position = ends[1]
	return way


func _ids_of(parts: Array) -> Array:
	var own := parts.filter(func(it: Node) -> bool: return it not in _stand_ins)
	return own.map(func(it: Node) -> StringName: return it._id)


func _add_floor(on: DenizenFloor3D) -> void:
	on._read()
	if on._painted.is_empty():
		_world._warn(on, "Its map has no cells.")
	elif plans.name_part(on, _ids_of(Array(_world._floors))):
		plans.lay_floors([on])
		var def := plans.floor_def(on)
		var simulation := _world._simulation
		var is_new := not def.is_empty() and simulation.find_floor(def.id) < 0
		if def and (not is_new or _took(on, simulation.add_floor(def))):
			if is_new:
				origins[def.id] = def.origin
			list_floor(on, simulation.find_floor(def.id))
			on._is_enrolled = true


func _add_way(way: DenizenWay3D) -> void:
	if plans.name_part(way, _ids_of(_world._ways.values())):
		var def := plans.way_def(way)
		if _world._simulation.find_way(def.id) >= 0 or _took(way, _world._simulation.add_way(def)):
			_world._ways[way._id] = way
			way._is_enrolled = true


func _add_door(door: DenizenDoor3D) -> void:
	door._locate(_world._floor_at(door.parent.global_position, door))
	if door._tell(door.state):
		door._is_enrolled = true
		doors.append(door)
		door._show(false)
	else:
		_world._warn(door, "It is on no floor, or a body is in its way.")


func _took(part: Node, id: StringName) -> bool:
	if id == &"":
		_world._warn(part, "It cannot come in: %s." % Denizen.last_error().message)
	return id != &""
