@tool
extends RefCounted
## Keeps a world's nodes and its simulation matched, as either gains or loses something.

const Space := preload("space_3d.gd")
const Survey := preload("survey_3d.gd")
const Plans := preload("plans_3d.gd")
const Checks := preload("checks_3d.gd")

var doors: Array[DenizenDoor3D] = []

var _world: DenizenWorld3D
var _plans: Plans
var _bodies: Dictionary[int, DenizenBody3D] = {}
## These two go by instance id, since a node may be freed before they are read.
var _joining: Dictionary[int, bool] = {}
var _leaving: Dictionary[int, Callable] = {}
## Placed nodes whose bodies are gone, which a load may bring back: the node and its parent's id.
var _parked: Dictionary[StringName, Array] = {}
## The file of each named body's scene, in case it is freed and a load wants it again.
var _scenes: Dictionary[StringName, String] = {}
## The floors and ways that it made for those that have no node.
var _stand_ins: Array[Node] = []
var _instanced: Dictionary[int, bool] = {}


func _init(world: DenizenWorld3D) -> void:
	_world = world


func find(id: int) -> DenizenBody3D:
	var body: Variant = _bodies.get(id)
	return body if is_instance_valid(body) else null


func all() -> Array[DenizenBody3D]:
	var found: Array[DenizenBody3D] = []
	for body: Variant in _bodies.values():
		if is_instance_valid(body) and body.is_inside_tree():
			found.append(body)
	return found


func scene_of(kind: StringName) -> PackedScene:
	if _world.kind_scenes.has(kind):
		return _world.kind_scenes[kind] as PackedScene
	return load(_plans.scenes[kind]) if _plans != null and _plans.scenes.has(kind) else null


func join(part: Node) -> void:
	_joining[part.get_instance_id()] = true


## It may only be moving in the tree, so nothing is done until the world next settles.
func leave(part: Node) -> void:
	if not part._is_enrolled:
		return
	var drop := Callable()
	if part is DenizenBody3D:
		drop = _drop_body.bind(part._id)
	elif part is DenizenWay3D:
		drop = _drop_way.bind(part._id)
	elif part is DenizenFloor3D:
		drop = _drop_floor.bind(part._index, part._frame, part._size)
	else:
		drop = _drop_door.bind(
			part._floor._index if is_instance_valid(part._floor) else -1, part._squares, part._side
		)
	_leaving[part.get_instance_id()] = drop


## Before a survey.
func forget() -> void:
	for node in _stand_ins:
		node.free()
	_stand_ins.clear()
	_world._floors.clear()
	_world._ways.clear()


func start(survey: Survey) -> void:
	_plans = survey.plans
	_plans.forget_names()
	_joining.clear()
	for part in survey.parts:
		if part is DenizenWay3D:
			_world._ways[part._id] = part
		elif part is DenizenDoor3D and part._floor != null:
			doors.append(part)
	_add_stand_ins()
	if Engine.is_editor_hint():
		doors.clear()
		return
	for part in survey.parts + _stand_ins:
		if part is DenizenTarget3D:
			_add_body(part)
		elif part is not DenizenBody3D:
			part._is_enrolled = true
	for part in survey.parts:
		if part is DenizenBody3D and part is not DenizenTarget3D:
			_bind(part, _world._simulation.find_body(part._name))
	for door in doors:
		door._show(false)
	for body in _world._simulation.bodies():
		if body.role == Denizen.ROLE_MONSTER and not _bodies.has(body.id):
			instance_for(body)
	_world._simulation.prepare()


func settle() -> void:
	for key: int in _leaving.keys():
		var part := instance_from_id(key)
		var drop := _leaving[key]
		_leaving.erase(key)
		if part == null or not _world.is_ancestor_of(part):
			if part != null and part.world == _world:
				part._is_enrolled = false
			drop.call()
	var parts: Array[Node] = []
	for key in _joining:
		var part := instance_from_id(key) as Node
		if (
			part != null
			and part.world == _world
			and part.is_inside_tree()
			and not part._is_enrolled
		):
			if part._fault() == "":
				parts.append(part)
			else:
				_world._warn(part, part._fault())
	_joining.clear()
	var printed := Denizen.print_errors(false)
	for part in parts:
		if part is DenizenFloor3D:
			_add_painted_floor(part)
	for part in parts:
		if part is DenizenWay3D:
			_add_way(part)
		elif part is DenizenDoor3D:
			_add_door(part)
	Denizen.print_errors(printed)
	for part: Variant in parts:
		if is_instance_valid(part) and part is DenizenBody3D:
			_plans.prepare_body(part)
			_add_body(part)
	_world._crowd.regroup()


## After a load: every node goes to its body, by name.
func match_simulation() -> void:
	var simulation := _world._simulation
	_add_stand_ins()
	for way: DenizenWay3D in _world._ways.values():
		var index := simulation.find_way(way._id)
		way._is_enrolled = false
		way.closed = simulation.ways()[index].closed if index >= 0 else true
		way._is_enrolled = index >= 0
	var nodes := all()
	_bodies.clear()
	for node in nodes:
		var id := simulation.find_body(node._name)
		if id == 0:
			_dismiss(node)
		else:
			_bodies[id] = node
			node._id = id
	for body in simulation.bodies():
		if not _bodies.has(body.id):
			instance_for(body)
	for node: Variant in all():
		if is_instance_valid(node):
			node._refresh(true, true)
		if is_instance_valid(node) and node is DenizenAgent3D:
			var facings: PackedVector3Array = simulation.poses([node._id]).facings
			if node.turns_parent:
				Space.turn(node.parent, node._floor._frame.turned(facings)[0], 1.0)
	for door: Variant in doors.duplicate():
		if is_instance_valid(door):
			door._follow()
	_world._crowd.restart()


## Gives a body that has no node one, if there is a scene for it.
func instance_for(body: Dictionary) -> Node3D:
	var made: Node3D
	var holder: Node = _world
	if _parked.has(body.name):
		var parked: Array = _parked[body.name]
		_parked.erase(body.name)
		made = (
			parked[0] if is_instance_valid(parked[0]) and parked[0].get_parent() == null else null
		)
		holder = instance_from_id(parked[1]) if is_instance_id_valid(parked[1]) else _world
	if made == null:
		var scene: PackedScene = (
			load(_scenes[body.name]) if _scenes.has(body.name) else scene_of(body.kind)
		)
		var root := scene.instantiate() if scene != null and scene.can_instantiate() else null
		made = root as Node3D
		if made == null:
			if root != null:
				root.free()
			_do_without_node(body)
			return null
		made.name = str(body.name).get_file().validate_node_name()
		_instanced[made.get_instance_id()] = true
	var node := _world.body_in(made)
	if node == null:
		node = DenizenAgent3D.new()
		made.add_child(node)
	# It is whole before its scripts run, so that they may call it in _ready.
	node.world = _world
	node.parent = made
	node._is_enrolled = true
	node._name = body.name
	node._id = body.id
	node._floor = _world._floors[body.at.z]
	node.set(&"_kind", body.kind)
	_bodies[body.id] = node
	if _instanced.has(made.get_instance_id()):
		node._height = Space.lift(made.position).y
	made.position = (
		(holder as Node3D).to_local(_world._position_of(body))
		if holder is Node3D
		else _world._position_of(body)
	)
	holder.add_child(made, true)
	if Space.box_of(made).has_surface():
		node._height = -Space.box_of(made).position.y
	node._refresh(true, true)
	node._take_driver()
	return made


## Says whether there was room for it as that kind.
func change_kind(node: DenizenBody3D, kind: DenizenKind) -> bool:
	var id := _plans.kind_id(kind)
	if not _has_kind(id) or _world._simulation.set_kind(node._id, id) != OK:
		return false
	node._kind = id
	node._refresh(node._driven_by != Denizen.DRIVER_HOST)
	return true


## For a body that the world no longer has.
func remove(id: int) -> void:
	var node := find(id)
	_bodies.erase(id)
	if node != null:
		_dismiss(node)


func free_parked() -> void:
	for parked: Array in _parked.values():
		if is_instance_valid(parked[0]) and parked[0].get_parent() == null:
			parked[0].free()


## Gives a floor that has no map of its own a frame, and a node if [param on] is null.
func add_floor(
	id: StringName, size: Vector2i, elevation: float, square_m: float, on: DenizenFloor3D
) -> void:
	if on == null:
		on = DenizenFloor3D.new()
		on.id = id
		_stand_in(on)
	on._painted.clear()
	on._size = size
	on._frame.square_m = square_m
	on._frame.elevation_m = elevation
	on._lay()
	list_floor(on)


func list_floor(on: DenizenFloor3D, index := -1) -> void:
	on._id = on.get_id()
	on._index = index if index >= 0 else _world._floors.size()
	_world._floors.resize(maxi(_world._floors.size(), on._index + 1))
	_world._floors[on._index] = on


func _stand_in(node: Node) -> void:
	_stand_ins.append(node)
	_world.add_child(node, false, Node.INTERNAL_MODE_BACK)
	node._is_enrolled = not Engine.is_editor_hint()


## For the floors and ways of an imported dungeon, a save or a script.
func _add_stand_ins() -> void:
	var simulation := _world._simulation
	var known: Dictionary[StringName, DenizenFloor3D] = {}
	for on in _world._floors:
		known[on._id] = on
		on._is_enrolled = false
	_world._floors.clear()
	for index in simulation.floor_count():
		var id := simulation.floor_id(index)
		if known.has(id):
			list_floor(known[id])
		else:
			var elevation: float = _world._floors[-1]._frame.elevation_m - 4.0 if index else 0.0
			add_floor(
				id,
				simulation.floor_size(index) if id else Vector2i.ZERO,
				elevation,
				_plans.square_m,
				null
			)
		_world._floors[-1]._is_enrolled = not Engine.is_editor_hint()
	for def in simulation.ways():
		if not _world._ways.has(def.id) and def.id != "":
			_add_way_node(def)
		if def.id != "":
			_world._ways[def.id]._ends = def.ends


func _add_way_node(def: Dictionary) -> void:
	var way := DenizenWay3D.new()
	way.id = def.id
	way._id = def.id
	way.kind = (
		ClassDB
		. class_get_enum_constants(&"Denizen", &"WayKind")[def.kind]
		. get_slice("_", 2)
		. to_lower()
	)
	way.size = def.size
	way.closed = def.closed
	_stand_in(way)
	var ends: Array[Vector3] = []
	for end: Vector3i in def.ends:
		var centre := _world._floors[end.z]._frame.centre_of(Vector2i(end.x, end.y), def.size)
		ends.append(way.to_local(Space.drop(centre)))
	way.start_position = ends[0]
	way.end_position = ends[1]
	_world._ways[def.id] = way


func _do_without_node(body: Dictionary) -> void:
	if body.role != Denizen.ROLE_MONSTER or body.state == Denizen.BODY_STATE_DEAD:
		return
	_world._warn(
		_world,
		'Monsters of the kind "%s" have no node. Give it an entry in kind_scenes.' % body.kind
	)
	if body.driver == Denizen.DRIVER_HOST:
		_world._simulation.set_driver(body.id, Denizen.DRIVER_LIBRARY)


func _dismiss(node: DenizenBody3D) -> void:
	node._is_enrolled = false
	node._id = 0
	_world._crowd.regroup()
	if node is DenizenTarget3D:
		# The player is never taken out of the game, and joins again where it stands.
		_world._join(node)
		return
	var made := node.parent
	if made == _world or made.get_parent() == null:
		return
	var holder := made.get_parent()
	holder.remove_child(made)
	if _instanced.erase(made.get_instance_id()):
		made.queue_free()
	else:
		_parked[node._name] = [made, holder.get_instance_id()]


func _bind(node: DenizenBody3D, id: int) -> void:
	node._id = id
	node._is_enrolled = true
	node._walk.clear()
	_bodies[id] = node
	if node.parent.scene_file_path and not node.parent.is_ancestor_of(_world):
		_scenes[node._name] = node.parent.scene_file_path
	node._refresh(_plans.is_imported(node._name), true)
	node._take_driver()
	if node._driven_by != Denizen.DRIVER_HOST:
		node._refresh(true, true)


func _add_body(node: DenizenBody3D) -> void:
	var simulation := _world._simulation
	var printed := Denizen.print_errors(false)
	var def := _plans.body_def(node)
	var id := simulation.find_body(node._name)
	if id == 0 and (not def.has(&"kind") or _has_kind(def.kind)):
		if node is DenizenTarget3D:
			id = simulation.add_party_member(def.merged({at = node._floor._place(def.at)}, true))
		elif node is DenizenAgent3D:
			id = simulation.add_monster(node._floor._index, def)
		else:
			id = simulation.add_furniture(node._floor._index, def)
	var error: Variant = Denizen.last_error()
	Denizen.print_errors(printed)
	if id != 0:
		_bind(node, id)
		if node is DenizenAgent3D:
			Checks.check_collider(node, [_plans.kinds[def.kind]], _plans.square_m)
	else:
		_world._warn(node, "It cannot come in: %s." % error.message)
		if node is DenizenTarget3D:
			# The game may yet move it onto a floor.
			_joining[node.get_instance_id()] = true
			_world.set_deferred(&"_is_unsettled", true)


## Adds it to the simulation if that lacks it.
func _has_kind(id: String) -> bool:
	for kind in _world._simulation.kinds():
		if kind.id == id:
			return true
	return _world._simulation.add_kind(_plans.kinds[id]) != &""


func _add_painted_floor(on: DenizenFloor3D) -> void:
	on._read()
	if on._painted.is_empty():
		_world._warn(on, "Its map has no cells.")
		return
	if not _plans.name_part(on, _world._floors.map(func(it: Node) -> StringName: return it._id)):
		return
	_plans.lay_floors([on])
	var def := _plans.floor_def(on)
	if not def.is_empty() and _is_taken_in(on, _world._simulation.add_floor(def)):
		list_floor(on, _world._simulation.find_floor(def.id))


func _add_way(way: DenizenWay3D) -> void:
	if not _plans.name_part(way, _world._ways.keys()):
		return
	if _is_taken_in(way, _world._simulation.add_way(_plans.way_def(way))):
		_world._ways[way._id] = way


func _add_door(door: DenizenDoor3D) -> void:
	door._locate(_world._floor_at(door.parent.global_position, door))
	if door._tell(door.state):
		door._is_enrolled = true
		doors.append(door)
		door._show(false)
	else:
		_is_taken_in(door, &"")


func _is_taken_in(part: Node, id: StringName) -> bool:
	part._is_enrolled = id != &""
	if not part._is_enrolled:
		var error: Variant = Denizen.last_error()
		_world._warn(
			part, "It cannot come in: %s." % (error.message if error else "there is no room")
		)
	_world._redraw()
	return part._is_enrolled


func _drop_body(id: int) -> void:
	if _bodies.erase(id):
		var printed := Denizen.print_errors(false)
		_world._simulation.remove(id)
		Denizen.print_errors(printed)


## Those who are in it still come out, so it is only closed.
func _drop_way(id: StringName) -> void:
	_world._ways.erase(id)
	_world._simulation.set_way_closed(id, true)
	_add_way_node(_world._simulation.ways()[_world._simulation.find_way(id)])
	_add_stand_ins()


## Its bodies may have nodes elsewhere, so a stand-in keeps its frame.
func _drop_floor(index: int, frame: RefCounted, size: Vector2i) -> void:
	var on := DenizenFloor3D.new()
	on.id = _world._simulation.floor_id(index)
	_stand_in(on)
	on.parent = null
	on._frame = frame
	on._size = size
	list_floor(on, index)
	for node in all():
		node._floor = _world._floors[_world._simulation.body(node._id).at.z]


## A door that is gone leaves its doorway open.
func _drop_door(index: int, squares: Array[Vector2i], side: int) -> void:
	doors.assign(
		doors.filter(func(it: Variant) -> bool: return is_instance_valid(it) and it._is_enrolled)
	)
	for square in squares if index >= 0 else []:
		if side < 0:
			_world._simulation.set_terrain(Vector3i(square.x, square.y, index), "'")
		else:
			_world._simulation.set_edge(index, {at = square, side = side, glyph = "'"})
