@tool
@icon("../icons/world_3d.svg")
class_name DenizenWorld3D
extends Node3D
## Gathers the floors, ways, doors and bodies below it into one dungeon, and runs its clock.
##
## It starts in its first physics frame, or when a script first needs it. Nodes may be added and
## freed after that.

## A wandering pack has come in. These are the instances of [member kind_scenes].
signal pack_spawned(members: Array[Node3D])
## [method load_state] or [method restore] has put every node in its place.
signal loaded
## Any event of [method DenizenWorld.events], after the signal that a node has for it.
signal happened(event: Dictionary)

const Space := preload("../inner/space_3d.gd")
const Survey := preload("../inner/survey_3d.gd")
const Roster := preload("../inner/roster_3d.gd")
const Crowd := preload("../inner/crowd_3d.gd")
const Overlay := preload("../inner/overlay_3d.gd")
const Rules := preload("../inner/rules.gd")
const NO_WORLD := "It has to be somewhere below a DenizenWorld3D."

## An imported dungeon to start from. The nodes below add to it.
@export var dungeon: DenizenDungeonFile:
	set(value):
		dungeon = value
		notify_property_list_changed()
## What to instance for a wanderer, or for any other body that has no node, by the id of its kind.
## Without an entry it is the scene of a placed monster of that kind.
@export_custom(PROPERTY_HINT_DICTIONARY_TYPE, "StringName;PackedScene") var kind_scenes := {}
## Whether bodies move by turns. Time then passes only by [method advance] and [method rest].
@export var turn_based := false
## Game seconds in each second of the physics. With 0 the world stands still.
@export_range(0, 4, 0.05, "or_greater") var time_scale := 1.0
## Solid monsters get a new velocity once in so many physics frames, and move in every one. With 0
## that is every frame for up to 100 of them, and 20 times a second for more.
@export_range(0, 6) var steering_frames := 0
## Shows squares, mouths, cones of sight, routes and what each monster is doing.
@export var debug_draw := false:
	set(value):
		debug_draw = value
		_redraw()

@export_group("Dungeon")
## The seed of every random draw. With 0 an imported dungeon keeps its own.
@export var world_seed := 0
## The side of a square in metres, in which speeds and ranges are given.
@export_range(0.1, 10, 0.1, "suffix:m") var square_m := 2.0
## The side of a square of an imported floor that has no map.
@export_range(1, 256, 1, "suffix:px") var square_px := 16.0
## Whether there are diagonal steps, and what they cost.
@export var movement: Denizen.Movement = Denizen.MOVEMENT_OCTILE
## The hourly chance that a pack comes in on each floor.
@export_range(0, 1, 0.01) var wandering := 0.0
## Kinds that no node below has, for monsters that a script adds.
@export var kinds: Array[DenizenKind] = []
## Terrains of your own.
@export var legend: Array[DenizenTerrain] = []
@export var factions: Array[DenizenFaction] = []
## The rules that it starts with, by name, where they differ from the defaults.
@export_storage var rules := {}

## The running world, which has every call of the library. It is null if there is no floor.
var simulation: DenizenWorld:
	get:
		if _is_unsettled:
			_settle()
		return _simulation
## What the last [method load_state] had to change because the scene is not as it was.
var load_changes: Array[Dictionary] = []

var _simulation: DenizenWorld
## By index.
var _floors: Array[DenizenFloor3D] = []
var _ways: Dictionary[StringName, DenizenWay3D] = {}
var _warnings: Dictionary[int, PackedStringArray] = {}
var _is_unsettled := true
var _roster := Roster.new(self)
var _crowd := Crowd.new(self)
var _overlay := Overlay.new(self)
var _digest := 0
var _next_look := 0


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_is_unsettled = true
			# After the game's own nodes, so that it sees where they have moved in this frame.
			if process_physics_priority == 0 and not Engine.is_editor_hint():
				process_physics_priority = 100
			set_physics_process_internal(true)
		NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
			if Engine.is_editor_hint():
				_look_for_edits()
			elif simulation != null:
				_run_frame(get_physics_process_delta_time())
		NOTIFICATION_PREDELETE:
			_roster.stock.free_parked()


func _get_configuration_warnings() -> PackedStringArray:
	return get_warnings()


func _validate_property(property: Dictionary) -> void:
	var unused := ["square_m", "square_px"] if Space.HAS_HEIGHT else []
	unused += ["square_px"] if dungeon == null else ["square_m", "movement", "wandering"]
	if property.name in unused:
		property.usage = PROPERTY_USAGE_NO_EDITOR


func _get_property_list() -> Array[Dictionary]:
	return Rules.properties()


func _get(property: StringName) -> Variant:
	return rules.get(Rules.name_of(property), Rules.default_of(property))


func _set(property: StringName, value: Variant) -> bool:
	if Rules.default_of(property) == null:
		return false
	rules = rules.merged({Rules.name_of(property): value}, true)
	if value == Rules.default_of(property):
		rules.erase(Rules.name_of(property))
	return true


func _property_can_revert(property: StringName) -> bool:
	return Rules.default_of(property) != null


func _property_get_revert(property: StringName) -> Variant:
	return Rules.default_of(property)


## The nearest world above a node, or null.
static func above(node: Node) -> DenizenWorld3D:
	var found := node.get_parent()
	while found != null and found is not DenizenWorld3D:
		found = found.get_parent()
	return found


## What is wrong with the scene as a whole. Each node has its own warnings too.
func get_warnings() -> PackedStringArray:
	return _warnings_for(self)


## Lets game time pass, and emits what happened. A turn-based game calls it once in each round.
func advance(seconds: float) -> void:
	if _is_running():
		_simulation.advance(seconds)
		if Denizen.last_error() == null:
			_crowd.catch_up(0.0)


## Lets game hours pass at once, and gives the seconds that did. With [param wake] it ends when a
## monster notices the party. Solid monsters are moved by the library meanwhile.
func rest(hours: float, wake := true) -> float:
	return _crowd.rest(hours, wake) if _is_running() else 0.0


## The whole world as a save of the library. It has no node's own state, such as hit points.
func save_state() -> PackedByteArray:
	if not _is_running():
		return PackedByteArray()
	_crowd.report_targets()
	return _roster.register.save()


## Loads what [method save_state] gave, of an earlier edition of the scene too, and puts every node
## where it has it. Bodies that lack a node get one, and nodes that lack a body leave the tree. A
## save that is refused changes nothing.
func load_state(bytes: PackedByteArray) -> Error:
	if not _is_running():
		return ERR_UNCONFIGURED
	var error: Variant = _roster.register.load_save(bytes)
	if error != null:
		var is_damaged: bool = error.code == Denizen.ERROR_CODE_INVALID
		return ERR_FILE_CORRUPT if is_damaged else ERR_FILE_UNRECOGNIZED
	_take_state()
	return OK


## The world as it is now, for [method restore]. It is far cheaper than a save.
func clone() -> DenizenWorld:
	if not _is_running():
		return null
	var copy := _simulation.clone()
	copy.set_meta(&"_aliases", _roster.register.aliases)
	return copy


## Goes back to a [method clone], as for undo, and puts every node where that has it.
func restore(earlier: DenizenWorld) -> void:
	if _is_running():
		_simulation.restore(earlier)
		if Denizen.last_error() == null:
			_roster.register.go_back_to(earlier.get_meta(&"_aliases", _roster.register.aliases))
			_take_state()


## The node of a body's number, or null.
func body_of(id: int) -> DenizenBody3D:
	return _roster.find(id) if simulation != null else null


## The node itself if it is a body, or else its child that is one, or null.
func body_in(node: Node) -> DenizenBody3D:
	if node == null or node is DenizenBody3D:
		return node
	for child in node.get_children():
		if child is DenizenBody3D:
			return child
	return null


## Every monster that has a node, the dead too, in the order that they came.
func get_agents() -> Array[DenizenAgent3D]:
	var agents: Array[DenizenAgent3D] = []
	if simulation != null:
		agents.assign(_roster.all().filter(func(it: Node) -> bool: return it is DenizenAgent3D))
	return agents


## The floor with that id, or null.
func get_floor(id: StringName) -> DenizenFloor3D:
	var index := simulation.find_floor(id) if simulation != null else -1
	return _floors[index] if index >= 0 and index < _floors.size() else null


## The way with that id, or null.
func get_way(id: StringName) -> DenizenWay3D:
	if simulation == null:
		return null
	if not _ways.has(id) and id != &"" and _simulation.find_way(id) >= 0:
		_roster.ground.match_simulation()
	return _ways.get(id)


## The floor that a global position is on or above, or null if there are none.
func floor_at(point: Vector3) -> DenizenFloor3D:
	return _floor_at(point, null) if simulation != null else null


## Has a part or a way join the world above it, or leave that, on a notification of its own.
static func _follow(part: Node, what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		var world := above(part)
		if not is_instance_valid(part.world) or world != part.world:
			part._is_enrolled = false
		part.world = world
		if world != null:
			world._join(part)
		elif not Engine.is_editor_hint():
			push_warning("%s: %s" % [part.get_path(), NO_WORLD])
	elif what == NOTIFICATION_EXIT_TREE and is_instance_valid(part.world):
		part.world._leave(part)


static func _warnings_for(node: Node) -> PackedStringArray:
	var world: DenizenWorld3D = node if node is DenizenWorld3D else above(node)
	if world == null:
		# A monster's own scene has no world, and gets one where it is instanced.
		var is_prefab := node.owner != null and node.get_parent() == node.owner
		var fault: String = node._fault()
		return [fault] if fault else [] if is_prefab and Engine.is_editor_hint() else [NO_WORLD]
	if world._is_unsettled:
		world._settle()
	return world._warnings.get(node.get_instance_id(), PackedStringArray())


func _warn(node: Node, text: String) -> void:
	var said: PackedStringArray = _warnings.get(node.get_instance_id(), PackedStringArray())
	if text not in said:
		said.append(text)
		_warnings[node.get_instance_id()] = said
		if not Engine.is_editor_hint():
			push_warning("%s: %s" % [node.get_path() if node.is_inside_tree() else node.name, text])


func _is_running() -> bool:
	if not Thread.is_main_thread():
		push_error("A DenizenWorld3D works on the main thread. Give other threads a clone.")
		return false
	if simulation == null:
		push_error("%s is not running. %s" % [name, " ".join(get_warnings())])
	return _simulation != null


func _join(part: Node) -> void:
	if not Engine.is_editor_hint():
		_roster.join(part)
		_is_unsettled = true


func _leave(part: Node) -> void:
	if not Engine.is_editor_hint():
		_roster.leave(part)
		_crowd.regroup()
		_is_unsettled = true


## Starts the world, or tells it of the nodes that have come and gone.
func _settle() -> void:
	if not is_inside_tree():
		return
	_is_unsettled = false
	if _simulation == null:
		_start()
	else:
		_roster.settle()


func _start() -> void:
	_warnings.clear()
	var survey := Survey.new(self)
	_simulation = survey.make_simulation()
	if _simulation != null:
		_roster.start(survey.parts)
	_redraw()


func _run_frame(delta: float) -> void:
	# A script may have added one to the simulation.
	if _simulation.floor_count() != _floors.size():
		_roster.ground.match_simulation()
	for each in _floors:
		each._lay()
	_crowd.report_targets()
	if not turn_based and time_scale > 0:
		_crowd.drive(delta)
		_simulation.advance(delta * time_scale)
		_crowd.catch_up(delta)
	else:
		_crowd.show(delta)
	if debug_draw:
		_overlay.update()


func _take_state() -> void:
	_roster.match_simulation()
	_redraw()
	loaded.emit()


func _redraw() -> void:
	if _overlay != null:
		_overlay.invalidate()


## In the editor nothing signals an edit of a map, so it looks twice a second.
func _look_for_edits() -> void:
	if Time.get_ticks_msec() < _next_look:
		return
	var digest := Survey.digest_of(self)
	if digest != _digest:
		_digest = digest
		_is_unsettled = false
		_start()
		for node in Survey.parts_below(self) + [self]:
			node.update_configuration_warnings()
			if node is DenizenWay3D:
				node._reshape()
		_overlay.update()
	_next_look = Time.get_ticks_msec() + 500


## Of floors that are as likely, it is the one that is nearest in the tree to [param near].
func _floor_at(point: Vector3, near: Node) -> DenizenFloor3D:
	var best: DenizenFloor3D
	var least := INF
	for each in _floors:
		var remoteness := each._remoteness(point) if _floors.size() > 1 else 0.0
		if absf(remoteness - least) < 0.001 and near != null:
			if (
				near.get_path_to(each).get_name_count() < near.get_path_to(best).get_name_count()
				or each == near
			):
				best = each
		elif remoteness < least or best == null:
			best = each
			least = remoteness
	return best


## Of the feet of a body of [method DenizenWorld.body], in the scene.
func _position_of(body: Dictionary) -> Vector3:
	return Space.drop(_point_of(body))


## The same, as a frame has it.
func _point_of(body: Dictionary) -> Variant:
	var point: Variant = _floors[body.at.z]._frame.to_scene * body.position
	if body.climb:
		var to: Variant = _floors[body.climb.to.z]._frame.to_scene * body.position
		point = point.lerp(to, body.climb.progress)
	return point


func _parent_of(id: int) -> Node3D:
	var body := _roster.find(id)
	return body.parent if body != null else null
