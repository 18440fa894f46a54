@tool
extends RefCounted
## Where the nodes of bodies come from, and go to, when the simulation and not the game decides.

const Space := preload("space_3d.gd")

var _world: DenizenWorld3D
## Placed nodes whose bodies are gone, which a load may bring back: the node and its parent's id.
var _parked: Dictionary[StringName, Array] = {}
## The files of the scenes that have been seen, by a body's name and by its kind.
var _body_scenes: Dictionary[StringName, String] = {}
var _kind_scenes: Dictionary[StringName, String] = {}


func _init(world: DenizenWorld3D) -> void:
	_world = world


## Notes a placed body's scene, for wanderers of its kind, and in case a load wants it after a free.
func note(node: DenizenBody3D) -> void:
	var file := node.parent.scene_file_path
	if file != "":
		_body_scenes[node._name] = file
		if node is DenizenAgent3D:
			_kind_scenes.get_or_add(node._kind, file)


## Gives a body its node in the tree, or null if there is no scene for it. [param enrol] is given
## the node before that enters the tree, so that its scripts may call it in _ready.
func bring(body: Dictionary, enrol: Callable) -> DenizenBody3D:
	var parked: Array = _parked.get(body.name, [null, 0])
	_parked.erase(body.name)
	var is_parked: bool = is_instance_valid(parked[0]) and parked[0].get_parent() == null
	var made: Node3D = parked[0] if is_parked else _instance(body)
	if made == null:
		return null
	var holder := instance_from_id(parked[1]) as Node
	holder = holder if holder != null and _world.is_ancestor_of(holder) else _world
	var node := _world.body_in(made)
	if node == null:
		node = DenizenAgent3D.new()
		made.add_child(node)
	node.parent = made
	if not is_parked:
		node._is_instanced = true
		node._height = Space.lift(made.position).y
	enrol.call(node, body)
	var position := _world._position_of(body)
	made.position = holder.to_local(position) if holder is Node3D else position
	holder.add_child(made, true)
	if Space.box_of(made).has_surface():
		node._height = -Space.box_of(made).position.y
	return node


## Takes a node's parent out of the tree.
func take(node: DenizenBody3D) -> void:
	var holder := node.parent.get_parent()
	if holder == null:
		return
	holder.remove_child(node.parent)
	if node._is_instanced:
		node.parent.queue_free()
	else:
		_parked[node._name] = [node.parent, holder.get_instance_id()]


func rename(names: Dictionary) -> void:
	for table: Dictionary in [_parked, _body_scenes]:
		var before := table.duplicate()
		table.clear()
		for old: String in before:
			table[StringName(names.get(old, old))] = before[StringName(old)]


func free_parked() -> void:
	for parked: Array in _parked.values():
		if is_instance_valid(parked[0]) and parked[0].get_parent() == null:
			parked[0].free()


func _instance(body: Dictionary) -> Node3D:
	var scene := _world.kind_scenes.get(body.kind) as PackedScene
	if _body_scenes.has(body.name):
		scene = load(_body_scenes[body.name])
	elif scene == null and _kind_scenes.has(body.kind):
		scene = load(_kind_scenes[body.kind])
	var made := scene.instantiate() if scene != null and scene.can_instantiate() else null
	if made is Node3D:
		made.name = str(body.name).get_file().validate_node_name()
		return made
	if made != null:
		made.free()
	return null
