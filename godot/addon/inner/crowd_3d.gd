@tool
extends RefCounted
## The work of a frame. Bodies are grouped by floor, so that the library is asked in a few arrays.

const Space := preload("space_3d.gd")
const Frame := preload("frame.gd")
const Sidestep := preload("sidestep.gd")
## The share of a turn that is made in a second, at its start.
const TURN_RATE := 12.0
## The least game time.
const TICK_S := 1e-6
const MOST_HOURS_APART := 1000
## More solid bodies than this are a crowd, which keeps its velocities for up to [constant HOLD_S].
const CROWD := 100
## The longest frame in which the library keeps bodies apart.
const HOLD_S := 0.05

var _world: DenizenWorld3D
var _is_stale := true
## It grows with each load, after which what a frame had read is void.
var _era := 0
var _frames_held := 0
var _groups: Array[Group] = []
var _targets: Array[DenizenBody3D] = []
var _climbers: Array[DenizenBody3D] = []
var _walkers: Array[DenizenBody3D] = []
## The pairs of solid bodies that pass through each other now, by their parents' instance ids.
var _passing: Dictionary[PackedInt64Array, bool] = {}


## The bodies of one floor that are moved in one manner.
class Group:
	var frame: Frame
	var is_driven := false
	## Whether it needs new velocities.
	var is_due := true
	var bodies: Array[DenizenBody3D] = []
	var parents: Array[Node3D] = []
	## The same parents, if they are driven and solid.
	var solids: Array[CharacterBody3D] = []
	var ids := PackedInt32Array()
	## Above the ground; for the driven, in the scene.
	var heights := PackedFloat64Array()
	## The parents that are turned, and the index of each among the bodies.
	var turners: Array[Node3D] = []
	var turner_indices := PackedInt32Array()
	var velocities := PackedVector3Array()
	var headings := PackedVector3Array()
	var points := PackedVector3Array()
	var reached := PackedInt32Array()


func _init(world: DenizenWorld3D) -> void:
	_world = world


func regroup() -> void:
	_is_stale = true


func restart() -> void:
	_era += 1
	_frames_held = 0
	_let_pass([])
	regroup()
	show(0.0)


func report_targets() -> void:
	_group()
	for target: Variant in _targets.duplicate():
		if _is_here(target):
			target._report()


## Moves the solid bodies by the library's velocities, and tells it where they got to.
func drive(delta: float) -> void:
	_group()
	var driven := _groups.filter(func(group: Group) -> bool: return group.is_driven)
	_frames_held = (_frames_held + 1) % _steering_frames(driven, delta)
	var is_last := _frames_held == 0
	var printed := Denizen.print_errors(false)
	if driven.any(func(group: Group) -> bool: return group.is_due):
		_steer(driven)
	var refused: Array[Group] = []
	for group: Group in driven:
		group.is_due = is_last
		if group.velocities.is_empty():
			refused.append(group)
			continue
		if group.solids.is_empty():
			Space.shift(group.parents, group.velocities, delta)
		else:
			Space.slide(group.solids, group.velocities, group.heights, delta)
		if is_last and not _report(group):
			refused.append(group)
	Denizen.print_errors(printed)
	for group in refused:
		_report_each(group)


## After time has passed: emits what happened, and moves the nodes that follow the library.
func catch_up(delta: float) -> void:
	var era := _era
	for event in _world._simulation.events():
		_emit(event)
		if era != _era or not is_instance_valid(_world):
			return
	show(delta)


func show(delta: float) -> void:
	if _world.simulation == null or not _world.is_inside_tree():
		return
	_group()
	var changed: Array[Group] = []
	for group in _groups:
		if _show_group(group, delta):
			changed.append(group)
		if delta > 0 and not group.headings.is_empty():
			Space.turn_all(group.turners, group.headings, minf(delta * TURN_RATE, 1.0))
	for climber: Variant in _climbers.duplicate():
		if _is_here(climber):
			_show_climber(climber, delta)
	var era := _era
	for group in changed:
		for index in group.bodies.size():
			var agent: Variant = group.bodies[index]
			if era == _era and _is_here(agent) and agent is DenizenAgent3D:
				agent._set_reached(group.reached[index])
	for walker: Variant in _walkers.duplicate() if delta > 0 else []:
		if _is_here(walker) and walker._is_walking:
			walker._walk_on(delta)


## It stops at each full hour, so that a pack's nodes are made where and when it comes in.
func rest(hours: float, wake: bool) -> float:
	var simulation := _world._simulation
	var hour_s: float = simulation.rules().hour_s
	report_targets()
	if not (hours > 0 and hours <= MOST_HOURS_APART and simulation.clock_running()):
		return _rest(hours, wake)
	var era := _era
	var seconds := 0.0
	while hours * hour_s - seconds > TICK_S / 2:
		var to_hour := (1.0 - fmod(simulation.hours(), 1.0)) * hour_s
		var part := minf(hours * hour_s - seconds, maxf(to_hour, TICK_S))
		var passed := _rest(part / hour_s, wake)
		seconds += passed
		if passed < maxf(part - TICK_S, TICK_S / 2) or era != _era:
			break
	return seconds


## No frame passes in a rest, so the library moves the solid bodies too.
func _rest(hours: float, wake: bool) -> float:
	var simulation := _world._simulation
	var printed := Denizen.print_errors(false)
	var lent: Array[DenizenAgent3D] = []
	for agent in _world.get_agents():
		if agent._driven_by == Denizen.DRIVER_HOST and not agent._is_dead:
			if simulation.set_driver(agent._id, Denizen.DRIVER_LIBRARY) == OK:
				lent.append(agent)
	Denizen.print_errors(printed)
	var seconds := simulation.rest(hours, wake)
	var has_passed := Denizen.last_error() == null
	for agent in lent:
		simulation.set_driver(agent._id, Denizen.DRIVER_HOST)
		agent._put_parent(simulation.body(agent._id))
	if has_passed:
		catch_up(0.0)
	return seconds


func _steering_frames(groups: Array, delta: float) -> int:
	if _world.steering_frames > 0:
		return _world.steering_frames
	var count := 0
	for group: Group in groups:
		count += group.ids.size()
	return clampi(int(HOLD_S / (delta * _world.time_scale) + 0.01), 1, 6) if count > CROWD else 1


func _steer(groups: Array) -> void:
	var pairs := []
	for group: Group in groups:
		var steerings := _world._simulation.steerings(group.ids)
		group.velocities = group.frame.turned(steerings.get(&"velocity", []), _world.time_scale)
		pairs.append_array(steerings.get(&"passing", []))
	_let_pass(pairs)


func _report(group: Group) -> bool:
	var positions := group.frame.to_metres * Space.points_of(group.parents)
	return _world._simulation.report_positions(group.ids, positions) == OK


func _is_here(body: Variant) -> bool:
	return is_instance_valid(body) and body._is_enrolled and body.is_inside_tree()


func _group() -> void:
	if not _is_stale:
		return
	_is_stale = false
	_targets = []
	_climbers = []
	_walkers = []
	var groups: Dictionary[int, Group] = {}
	for body in _world._roster.all():
		var is_driven := body._driven_by == Denizen.DRIVER_HOST
		if body._is_walking:
			_walkers.append(body)
		elif body is DenizenFurniture3D or body._is_dead and body.get(&"_reached") in [0, null]:
			continue
		elif body is DenizenTarget3D and is_driven:
			_targets.append(body)
		elif body._way != null:
			_climbers.append(body)
		elif body.parent.can_process() or not body.parent.get_tree().paused and not is_driven:
			is_driven = is_driven and not body._is_dead
			var key := (
				body._floor._index * 4 + int(is_driven) * 2 + int(body.parent is CharacterBody3D)
			)
			if not groups.has(key):
				groups[key] = Group.new()
				groups[key].frame = body._floor._frame
				groups[key].is_driven = is_driven
			_add(groups[key], body)
	_groups = groups.values()


func _add(group: Group, body: DenizenBody3D) -> void:
	if body.turns_parent and body is DenizenAgent3D and not body._is_dead:
		group.turners.append(body.parent)
		group.turner_indices.append(group.ids.size())
	group.bodies.append(body)
	group.parents.append(body.parent)
	if group.is_driven and body.parent is CharacterBody3D:
		group.solids.append(body.parent)
	group.ids.append(body._id)
	group.heights.append(body._height + (group.frame.ground() if group.is_driven else 0.0))
	group.reached.append(body._reached if body is DenizenAgent3D else 0)


## Says whether any of them has come into reach or left it.
func _show_group(group: Group, delta: float) -> bool:
	if not group.is_due and delta > 0:
		return false
	var printed := Denizen.print_errors(false)
	var poses := _world._simulation.poses(group.ids)
	Denizen.print_errors(printed)
	if poses.is_empty():
		return false
	if not group.is_driven:
		var points: PackedVector3Array = group.frame.to_scene * poses.positions
		if points != group.points:
			group.points = points
			Space.put(group.parents, points, group.heights)
	var reached: PackedInt32Array = poses.in_reach_of
	if delta > 0 and not group.turners.is_empty():
		_aim(group, group.frame.turned(poses.facings), reached)
	var has_changed := reached != group.reached
	group.reached = reached
	return has_changed


## Each faces a target that it has in reach, or else the way that it goes.
func _aim(group: Group, facings: PackedVector3Array, reached: PackedInt32Array) -> void:
	var velocities := group.velocities if not group.velocities.is_empty() else facings
	var headings := PackedVector3Array()
	for index in group.turner_indices:
		if reached[index] != 0 and _world._parent_of(reached[index]) != null:
			var target := _world._parent_of(reached[index]).global_position
			headings.append(Space.lift(target - group.parents[index].global_position))
		elif velocities[index].length_squared() > 0.01:
			headings.append(velocities[index])
		else:
			headings.append(facings[index])
	group.headings = headings


func _show_climber(climber: DenizenBody3D, delta: float) -> void:
	var body := (
		_world._simulation.body(climber._id) if _world._simulation.find_body(climber._name) else {}
	)
	if body.is_empty():
		return
	if body.climb == null:
		climber._refresh(true)
		return
	var feet := _world._position_of(body)
	if climber._driven_by == Denizen.DRIVER_HOST and climber.parent is CharacterBody3D:
		if climber._sidestep == null:
			climber._sidestep = Sidestep.new(climber, body)
		feet = Space.drop(climber._sidestep.advance(climber, body, delta))
	var from := climber.parent.global_position
	climber.parent.global_position = Space.drop(Space.lift(feet), climber._height)
	if climber is not DenizenAgent3D:
		return
	var heading := Space.lift(climber.parent.global_position - from)
	var way := climber.get_way()
	if body.pose == Denizen.POSE_LADDER and way != null:
		# It faces the rungs, which are on the side of the upper landing.
		heading = Space.lift(way.position_at(1) - way.position_at(0))
		heading *= signf(heading.y)
	if climber.turns_parent and Vector2(heading.x, heading.z).length() > 0.001:
		Space.turn(climber.parent, heading, minf(delta * TURN_RATE, 1.0))
	climber._set_reached(body.quarry if body.in_reach else 0)


## One of them is not where a body can be, as when the game has moved it, so each is told apart.
func _report_each(group: Group) -> void:
	var simulation := _world._simulation
	for node: Variant in group.bodies:
		if not _is_here(node) or simulation.find_body(node._name) != node._id:
			continue
		var feet := Space.drop(Space.lift(node.parent.global_position), -node._height)
		var on := _world._floor_at(feet, node._floor)
		var printed := Denizen.print_errors(false)
		var result := simulation.report_position(
			node._id, on._index, on._frame.to_metres * Space.lift(feet)
		)
		Denizen.print_errors(printed)
		if result != OK and simulation.body(node._id).state != Denizen.BODY_STATE_DEAD:
			_world._warn(node, "Its parent was where it does not fit, and has been put back.")
		node._refresh(result != OK)


func _let_pass(pairs: Array) -> void:
	if pairs.is_empty() and _passing.is_empty():
		return
	var wanted: Dictionary[PackedInt64Array, bool] = {}
	for pair: Dictionary in pairs:
		var one := _world._parent_of(pair.who) as PhysicsBody3D
		var other := _world._parent_of(pair.other) as PhysicsBody3D
		if one != null and other != null:
			var key := PackedInt64Array([one.get_instance_id(), other.get_instance_id()])
			wanted[key] = true
			if not _passing.erase(key):
				one.add_collision_exception_with(other)
	for key in _passing:
		if is_instance_id_valid(key[0]) and is_instance_id_valid(key[1]):
			instance_from_id(key[0]).remove_collision_exception_with(instance_from_id(key[1]))
	_passing = wanted


func _emit(event: Dictionary) -> void:
	var roster := _world._roster
	var body := roster.find(event.who)
	match event.type:
		Denizen.EVENT_PACK_SPAWNED:
			_spawn(event.pack)
		Denizen.EVENT_REMOVED:
			roster.remove(event.who)
		Denizen.EVENT_DOOR_OPENED, Denizen.EVENT_EDGE_OPENED:
			_world._redraw()
			for door: Variant in roster.ground.doors.duplicate():
				if _is_here(door) and not door.is_open():
					door._follow(body if is_instance_valid(body) else null)
		Denizen.EVENT_PARTY_CROSSED:
			if _is_here(body) and not body._is_walking:
				body._refresh(body._driven_by != Denizen.DRIVER_HOST)
		_:
			if _is_here(body) and body is DenizenAgent3D:
				_emit_of_agent(body, event)
	if is_instance_valid(_world):
		_world.happened.emit(event)


func _emit_of_agent(agent: DenizenAgent3D, event: Dictionary) -> void:
	match event.type:
		Denizen.EVENT_NOTICED:
			agent.noticed.emit(_world._parent_of(event.other))
		Denizen.EVENT_GAVE_UP:
			agent.gave_up.emit()
		Denizen.EVENT_STAYED_BEHIND:
			agent.stayed_behind.emit(_world.get_way(event.way))
		Denizen.EVENT_ARRIVED:
			agent.arrived.emit()
		Denizen.EVENT_CLIMB_START:
			if not agent._is_dead:
				agent._set_way(_world.get_way(event.way))
		Denizen.EVENT_CLIMB_END:
			if _world._simulation.find_body(agent._name) == agent._id:
				agent._refresh(true)


func _spawn(pack: int) -> void:
	var simulation := _world._simulation
	var members: Array[Node3D] = []
	for each in simulation.packs():
		for id: int in each.members if each.id == pack else []:
			var made := _world._parent_of(id)
			made = made if made != null else _world._roster.instance_for(simulation.body(id))
			if made != null:
				members.append(made)
	_world.pack_spawned.emit(members)
