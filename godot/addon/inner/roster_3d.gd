@tool
extends RefCounted
## Keeps a world's nodes and its simulation matched, as either gains or loses something.

const Space := preload("space_3d.gd")
const Plans := preload("plans_3d.gd")
const Checks := preload("checks_3d.gd")
const Ground := preload("ground_3d.gd")
const Stock := preload("stock_3d.gd")
const Register := preload("register_3d.gd")

var ground: Ground
var stock: Stock
var register: Register

var _world: DenizenWorld3D
var _bodies: Dictionary[int, DenizenBody3D] = {}
## These two go by instance id, since a node may be freed before they are read.
var _joining: Dictionary[int, bool] = {}
## For each, what makes the world forget its node, and then what takes it out of the simulation.
var _leaving: Dictionary[int, Array] = {}


func _init(world: DenizenWorld3D) -> void:
	_world = world
	ground = Ground.new(world)
	stock = Stock.new(world)
	register = Register.new(world)


func find(id: int) -> DenizenBody3D:
	var body: Variant = _bodies.get(id)
	return body if is_instance_valid(body) else null


func all() -> Array[DenizenBody3D]:
	var found: Array[DenizenBody3D] = []
	for body: Variant in _bodies.values():
		if is_instance_valid(body) and body.is_inside_tree():
			found.append(body)
	return found


func join(part: Node) -> void:
	_joining[part.get_instance_id()] = true


func ignore(part: Node) -> void:
	_joining.erase(part.get_instance_id())


## It may only be moving in the tree, so nothing is done until the world next settles.
func leave(part: Node) -> void:
	# A way whose floor has gone is still listed, since a load may bring that back.
	var is_listed := part is DenizenWay3D and is_same(_world._ways.get(part._id), part)
	if not part._is_enrolled and not is_listed:
		return
	var steps := [Callable(), Callable()]
	if part is DenizenBody3D:
		steps[1] = _drop_body.bind(part._id)
	elif part is DenizenWay3D:
		steps[1] = ground.drop_way.bind(part._id)
	elif part is DenizenFloor3D:
		steps[0] = ground.replace_floor.bind(part._id, part._index, part._frame, part._size)
		steps[1] = ground.drop_floor.bind(part._id)
	else:
		var index: int = part._floor._index if is_instance_valid(part._floor) else -1
		steps[1] = ground.drop_door.bind(index, part._squares, part._side)
	_leaving[part.get_instance_id()] = steps


## With the nodes that a survey has kept.
func start(parts: Array[Node]) -> void:
	ground.plans.forget_names()
	_joining.clear()
	for part in parts:
		if part is DenizenWay3D:
			_world._ways[part._id] = part
	ground.match_simulation()
	if Engine.is_editor_hint():
		return
	for part in parts:
		if part is DenizenTarget3D:
			_add_body(part)
		elif part is DenizenDoor3D and part._floor != null:
			part._is_enrolled = true
			ground.doors.append(part)
			part._show(false)
	for part in parts:
		if part is DenizenBody3D and part is not DenizenTarget3D:
			_bind(part, _world._simulation.find_body(part._name))
	register.note_level(parts)
	for kind in _world._simulation.kinds():
		register.note_kind(kind)
	_instance_missing()
	_world._simulation.prepare()


func settle() -> void:
	var has_ground_changed := _drop_leavers()
	var parts: Array[Node] = []
	for key in _joining:
		var part := instance_from_id(key) as Node
		if part == null or part.world != _world or not part.is_inside_tree() or part._is_enrolled:
			continue
		if part._fault() == "":
			parts.append(part)
		else:
			_world._warn(part, part._fault())
	_joining.clear()
	for sort: Script in [DenizenFloor3D, DenizenWay3D, DenizenDoor3D]:
		for part in parts:
			if is_instance_of(part, sort):
				ground.add(part)
				has_ground_changed = true
	if has_ground_changed:
		ground.match_simulation()
		_match_floors()
	for part: Variant in parts:
		if is_instance_valid(part) and part is DenizenBody3D:
			ground.plans.prepare_body(part)
			_add_body(part)
	register.note_level(parts)
	_world._crowd.regroup()


## After a load: every node goes to its body, by name.
func match_simulation() -> void:
	var simulation := _world._simulation
	ground.match_simulation()
	var nodes := all()
	_bodies.clear()
	for node in nodes:
		node._id = simulation.find_body(node._name)
		if node._id != 0:
			_bodies[node._id] = node
	for node: Variant in nodes:
		if is_instance_valid(node) and node._id == 0:
			_dismiss(node)
	_instance_missing()
	for node: Variant in all():
		if is_instance_valid(node) and node is DenizenAgent3D and node.turns_parent:
			var facings: PackedVector3Array = simulation.poses([node._id]).facings
			Space.turn(node.parent, node._locate()._frame.turned(facings)[0], 1.0)
		if is_instance_valid(node):
			node._refresh(true, true)
	for door: Variant in ground.doors.duplicate():
		if is_instance_valid(door):
			door._follow()
	_world._crowd.restart()


## Gives the nodes of bodies other names, before they are matched by those.
func rename(names: Dictionary) -> void:
	for node in all():
		node._name = names.get(str(node._name), node._name)
	stock.rename(names)


## Gives a body that has no node one, and gives its parent, or null if there is no scene for it.
func instance_for(body: Dictionary) -> Node3D:
	var node := stock.bring(body, _enrol)
	if node != null:
		node._refresh(true, true)
		node._take_driver()
		return node.parent
	if body.role == Denizen.ROLE_MONSTER and body.state != Denizen.BODY_STATE_DEAD:
		var text := 'Monsters of the kind "%s" have no node. Give it an entry in kind_scenes.'
		_world._warn(_world, text % body.kind)
		if body.driver == Denizen.DRIVER_HOST:
			_world._simulation.set_driver(body.id, Denizen.DRIVER_LIBRARY)
	return null


## Says whether there was room for it as that kind.
func change_kind(node: DenizenBody3D, kind: DenizenKind) -> bool:
	var id := ground.plans.kind_id(kind)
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


## Says whether a floor or a way was among them.
func _drop_leavers() -> bool:
	var gone: Array[Array] = []
	var count := _world._ways.size()
	for key in _leaving:
		var part := instance_from_id(key)
		if part == null or not _world.is_ancestor_of(part):
			gone.append(_leaving[key])
			if part != null and part.world == _world:
				part._is_enrolled = false
	_leaving.clear()
	var floors := gone.filter(func(steps: Array) -> bool: return steps[0].is_valid())
	for steps: Array in floors:
		steps[0].call()
	# One may have gone already with another, as a body does with its floor.
	var printed := Denizen.print_errors(false)
	for steps in gone:
		if not steps[0].is_valid():
			steps[1].call()
	for steps: Array in floors:
		steps[1].call()
	Denizen.print_errors(printed)
	return not floors.is_empty() or count != _world._ways.size()


## After floors or ways have come or gone, which may have taken bodies with them or moved them.
func _match_floors() -> void:
	for node: Variant in all():
		if not is_instance_valid(node):
			continue
		if _world._simulation.find_body(node._name) != node._id:
			remove(node._id)
		elif not is_same(node._floor, node._locate()) or not is_same(node._way, null):
			node._refresh(node is not DenizenTarget3D)


func _instance_missing() -> void:
	for body in _world._simulation.bodies():
		if not _bodies.has(body.id):
			instance_for(body)


func _enrol(node: DenizenBody3D, body: Dictionary) -> void:
	node.world = _world
	node._is_enrolled = true
	node._id = body.id
	node._name = body.name
	node._floor = _world._floors[body.at.z]
	node.set(&"_kind", body.kind)
	_bodies[body.id] = node


func _bind(node: DenizenBody3D, id: int) -> void:
	var body := _world._simulation.body(id)
	_enrol(node, body)
	stock.note(node)
	node._refresh(ground.plans.is_imported(node._name), true)
	node._take_driver()
	if node._driven_by != Denizen.DRIVER_HOST:
		node._put_parent(body)


func _dismiss(node: DenizenBody3D) -> void:
	node._is_enrolled = false
	node._id = 0
	_world._crowd.regroup()
	if node is DenizenTarget3D:
		# The player is never taken out of the game, and joins again where it stands.
		_world._join(node)
	else:
		stock.take(node)


func _add_body(node: DenizenBody3D) -> void:
	var simulation := _world._simulation
	var printed := Denizen.print_errors(false)
	var def := ground.plans.body_def(node)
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
		if node is DenizenAgent3D:
			Checks.check_collider(node, [ground.plans.kinds[def.kind]], ground.plans.square_m)
		_bind(node, id)
		if node is DenizenTarget3D:
			register.note(node)
		return
	_world._warn(node, "It cannot come in: %s." % error.message)
	if node is DenizenTarget3D:
		# The game may yet move it onto a floor.
		join(node)
		_world.set_deferred(&"_is_unsettled", true)


## Adds it to the simulation if that lacks it.
func _has_kind(id: String) -> bool:
	for kind in _world._simulation.kinds():
		if kind.id == id:
			return true
	return _world._simulation.add_kind(ground.plans.kinds[id]) != &""


func _drop_body(id: int) -> void:
	if _bodies.erase(id):
		_world._simulation.remove(id)
