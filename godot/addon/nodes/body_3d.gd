@tool
@abstract class_name DenizenBody3D
extends DenizenPart3D
## What monsters, party members and furniture share: a place, turn moves and orders.
##
## A cell is one of the floor's map, and a large body's is its lowest. A goal is a cell, another
## body or its parent to get next to, or a goal of [Denizen]. For any other call of
## [member DenizenWorld3D.simulation], give it [member id].

## Its parent has come to a cell of a turn move.
signal stepped(cell: Vector2i)
## Its parent has come to the end of a turn move. It follows every move, an empty one too.
signal move_finished
## It is on another floor.
signal floor_changed(floor: DenizenFloor3D)
## It has been killed. A load or an undo does not emit this.
signal died

## Who moves it.
enum Driver {
	AUTO,  ## By turns if the world is. Otherwise the host for a solid body, or else the library.
	LIBRARY,  ## It steps from square to square as time passes.
	TURN,  ## It moves only by [method move_to] and [method DenizenAgent3D.take_turn].
	HOST,  ## Its parent is moved by velocity or by the game, and its position is reported.
}

## What saves and calls know it by. If it is empty, that is the path from the world to its parent,
## or the one that it had in a save that has been loaded.
@export var body_name := &""
@export var driver := Driver.AUTO:
	set(value):
		driver = value
		if _is_in_play():
			_take_driver()
## Whether its parent is turned to face the way that it goes.
@export var turns_parent := Space.HAS_HEIGHT:
	set(value):
		turns_parent = value
		_regroup()
## How fast its parent walks a turn move, in squares a second. With 0 it jumps.
@export_range(0, 30, 0.1) var turn_move_speed := 6.0

## Its number in [member DenizenWorld3D.simulation], or 0 while it is not there.
var id: int:
	get:
		return _id if is_instance_valid(world) and world.simulation != null else 0

var _id := 0
var _name := &""
var _floor: DenizenFloor3D
var _way: DenizenWay3D
var _size := Vector2i.ONE
var _driven_by := Denizen.DRIVER_LIBRARY
var _is_dead := false
## Whether the world made its parent, and so may free it.
var _is_instanced := false
## Of its parent's origin above the ground.
var _height := 0.0
## The squares that its parent has yet to walk.
var _walk: Array[Vector2i] = []
var _is_walking := false
## What leads its parent around others while it climbs.
var _sidestep: RefCounted
## Its parent's collision layer and mask, while it is out of the physics.
var _collision := PackedInt64Array()


## All that [method DenizenWorld.body] says of it.
func get_body() -> Dictionary:
	return world.simulation.body(_id) if _is_live() else {}


func get_floor() -> DenizenFloor3D:
	return _locate() if _is_live() else null


## The way that it is inside, or null.
func get_way() -> DenizenWay3D:
	return _way if is_instance_valid(_way) else null


## Where the world has it. Its parent may still be walking there.
func get_cell() -> Vector2i:
	var body := get_body()
	return _locate().cell_of(body.at) if body else Vector2i.ZERO


## All the cells that it covers.
func get_rect() -> Rect2i:
	var body := get_body()
	return Rect2i(get_cell(), body.size) if body else Rect2i()


func is_dead() -> bool:
	return id != 0 and get_body().get(&"state") == Denizen.BODY_STATE_DEAD


## Whether its parent is still walking a turn move.
func is_moving() -> bool:
	return _is_walking


## What it is doing and why, in English.
func explain() -> String:
	return world.simulation.explain(_id).get(&"text", "") if _is_live() else ""


## The steps to another body from edge to edge, walls and floors aside. It is 1 when they touch.
func distance_to(other: DenizenBody3D) -> int:
	return Denizen.distance(get_body(), other.get_body())


## Whether there is a line of sight to another body, at any distance and in any light.
func sees(other: DenizenBody3D) -> bool:
	return _is_live() and world.simulation.sees(get_body(), other.get_body())


## Whether a missile can fly to another body.
func has_line_of_fire(other: DenizenBody3D) -> bool:
	return _is_live() and world.simulation.line_of_fire(get_body(), other.get_body())


## The cells that a turn move could reach, with their costs. The options are those of
## [method DenizenWorld.reachable], such as [code]covered[/code].
func reachable(squares: float, options := {}) -> Dictionary[Vector2i, float]:
	var cells: Dictionary[Vector2i, float] = {}
	if _is_live():
		var origin := _locate()._frame.origin
		for each in world.simulation.reachable(_id, squares, options):
			cells[each.at + origin] = each.cost
	return cells


## Gives what [method move_to] would, and changes nothing.
func preview(goal: Variant, squares := INF, options := {}) -> Dictionary:
	if not _is_live():
		return {}
	return _with_cells(world.simulation.preview(_id, _goal_of(goal), squares, options))


## Makes a turn move of at most so many squares. The world has it there at once, and its parent
## walks after: await [signal move_finished]. It gives the keys of [method DenizenWorld.move], and
## the [code]cells[/code] and global [code]points[/code] of the path, the start first.
func move_to(goal: Variant, squares := INF, options := {}) -> Dictionary:
	return _made(world.simulation.move(_id, _goal_of(goal), squares, options) if _is_live() else {})


## Knocks it along a straight line, as far as there is room. It gives what [method move_to] does.
func push(offset: Vector2i) -> Dictionary:
	return _made(world.simulation.push(_id, offset) if _is_live() else {})


## Puts it on a cell at once, of its own floor unless one is given. Hunters follow it to another
## floor only by the way that is given.
func teleport(cell: Vector2i, on: DenizenFloor3D = null, by: DenizenWay3D = null) -> Error:
	if not _is_live():
		return ERR_UNCONFIGURED
	var place := (on if on != null else _locate()).place_of(cell)
	var result := world.simulation.teleport(_id, place, by.get_id() if by != null else &"")
	if result == OK:
		_refresh(true)
	return result


## Sends it to a goal, in place of its own mind, until [method clear_order].
func order(goal: Variant) -> Error:
	return world.simulation.order(_id, _goal_of(goal)) if _is_live() else ERR_UNCONFIGURED


## Sends it to a way on its floor and through it, as an order.
func order_climb(way: DenizenWay3D) -> Error:
	return world.simulation.order_climb(_id, way.get_id()) if _is_live() else ERR_UNCONFIGURED


func clear_order() -> Error:
	return world.simulation.clear_order(_id) if _is_live() else ERR_UNCONFIGURED


## Leaves a corpse, which blocks nothing. Its parent stays, out of the physics, until you free it.
func kill() -> Error:
	if not _is_live():
		return ERR_UNCONFIGURED
	var result := world.simulation.kill(_id)
	if result == OK:
		_refresh(_way != null)
	return result


## Its keys as the library takes them, without its id and its place.
@abstract func _describe() -> Dictionary


func _get_size() -> Vector2i:
	return Vector2i.ONE


func _automatic_driver() -> Denizen.Driver:
	return Denizen.DRIVER_HOST


## In play, it is refused a kind for which there is no room.
func _takes_kind(kind: DenizenKind) -> bool:
	return not _is_in_play() or world._roster.change_kind(self, kind)


func _take_driver() -> void:
	var wanted := (driver - 1) as Denizen.Driver
	if driver == Driver.AUTO:
		wanted = Denizen.DRIVER_TURN if world.turn_based else _automatic_driver()
	if wanted != _driven_by and not _is_dead and world.simulation.set_driver(_id, wanted) == OK:
		_driven_by = wanted
	_regroup()


func _regroup() -> void:
	if is_instance_valid(world):
		world._crowd.regroup()


## Its floor, which a call of the simulation may have changed.
func _locate() -> DenizenFloor3D:
	var body := world.simulation.body(_id)
	return world._floors[body.at.z] if body else _floor


func _goal_of(goal: Variant) -> Variant:
	if goal is Vector2i:
		return _locate().place_of(goal)
	if goal is Array:
		return goal.map(_goal_of)
	if is_instance_valid(goal) and goal is Node and world.body_in(goal) != null:
		return Denizen.goal_next_to(world.body_in(goal).get_body())
	return goal


func _with_cells(move: Dictionary) -> Dictionary:
	if move.is_empty():
		return move
	var cells: Array[Vector2i] = []
	var points := []
	for place: Vector3i in move.path.places:
		cells.append(world._floors[place.z].cell_of(place))
		points.append(world._floors[place.z].position_of(cells[-1], _size))
	move[&"cells"] = cells
	move[&"points"] = points
	return move


## Has the parents walk a move that the world has made.
func _made(move: Dictionary) -> Dictionary:
	if move.is_empty():
		emit_signal.call_deferred(&"move_finished")
		return move
	_with_cells(move)
	for other: int in move.swapped:
		var moved := world.body_of(other)
		if moved != null:
			moved._begin_walk([moved.get_body().at])
	_begin_walk(move.path.places.slice(1))
	world.advance(0)
	return move


func _begin_walk(places: Array) -> void:
	for place: Vector3i in places:
		if _floor == world._floors[place.z]:
			_walk.append(Frame.square_of(place))
	_is_walking = true
	_regroup()
	if turn_move_speed == 0 or _driven_by != Denizen.DRIVER_TURN and self is not DenizenFurniture3D:
		_put_parent(world.simulation.body(_id))


## Walks its parent on for a frame.
func _walk_on(delta: float) -> void:
	var frame := _floor._frame
	var left := turn_move_speed * delta * frame.side()
	while not _walk.is_empty():
		var to := Space.drop(frame.centre_of(_walk[0], _size), _height)
		var from := parent.global_position
		parent.global_position = from.move_toward(to, left)
		if turns_parent:
			Space.turn(parent, Space.lift(to - from), minf(delta * 14, 1))
		left -= from.distance_to(to)
		if left < 0:
			return
		stepped.emit(_walk.pop_front() + frame.origin)
	_is_walking = false
	_refresh(true)
	move_finished.emit()


## Catches up with the world, after anything that a frame does not notice.
func _refresh(puts_parent: bool, is_quiet := false) -> void:
	var body := world.simulation.body(_id)
	if body.is_empty():
		return
	var was_dead := _is_dead
	_is_dead = body.state == Denizen.BODY_STATE_DEAD
	_size = body.size
	_driven_by = body.driver
	if puts_parent:
		_put_parent(body)
	_regroup()
	_set_floor(world._floors[body.at.z])
	_set_way(world.get_way(body.climb.way) if body.climb else null)
	if _is_dead and not was_dead and not is_quiet:
		died.emit()


func _put_parent(body: Dictionary) -> void:
	_walk.clear()
	_sidestep = null
	if parent.is_inside_tree():
		parent.global_position = Space.drop(Space.lift(world._position_of(body)), _height)
		parent.reset_physics_interpolation()


func _set_floor(to: DenizenFloor3D) -> void:
	var from := _floor if is_instance_valid(_floor) else null
	_floor = to
	if from != to and from != null:
		_regroup()
		floor_changed.emit(to)


func _set_way(way: DenizenWay3D) -> void:
	_way = way


func _set_solid(is_solid: bool) -> void:
	var solid := parent as CollisionObject3D
	if solid == null or is_solid == _collision.is_empty():
		return
	var bits := _collision if is_solid else PackedInt64Array([0, 0])
	_collision = [] if is_solid else [solid.collision_layer, solid.collision_mask]
	solid.collision_layer = bits[0]
	solid.collision_mask = bits[1]
