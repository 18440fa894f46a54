@tool
extends RefCounted
## Leads a solid climber around those who stand on its line. It is out of the physics, and the
## library lets it pass, so it would be seen to go through them. All is in the metres of the floor
## that it left, since the other may lie anywhere in the scene.

## How much faster than the library's climber it may move.
const HASTE_MPS := 3.0
## Those whose feet are farther apart in height do not meet.
const HEIGHT_M := 1.4
## The turns that it tries in each frame. It takes the last three only to get out of another.
const SWERVES: Array[float] = [0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2, 1.6, -1.6, 2.3, -2.3, PI]
## An overlap that does not count, in square metres.
const GRAZE := 1e-4

## Where it was last drawn, and where the library had it then.
var _drawn: Vector3
var _given: Vector3


func _init(climber: Node, body: Dictionary) -> void:
	_given = _metres_of(body, climber.world, body.at.z)
	_drawn = _given


## Where in the scene to draw a climber, for what [method DenizenWorld.body] says of it.
func advance(climber: Node, body: Dictionary, delta: float) -> Vector3:
	var given := _metres_of(body, climber.world, body.at.z)
	var pace := _given.distance_to(given) + HASTE_MPS * delta
	_given = given
	var from := Vector3(_drawn.x, _given.y, _drawn.z)
	var discs := _discs_near(climber, body)
	var goal := _given
	for centre in discs:
		if goal.distance_to(centre) < discs[centre]:
			var outward := from if goal.distance_to(centre) < 0.05 else goal
			goal = centre + centre.direction_to(outward) * discs[centre]
	var step := from.move_toward(goal, pace) - from
	_drawn = from
	var least := _overlap(from, discs)
	# Walkers do not make room for it, so it slips out from between those who close in.
	if least > GRAZE:
		step = (step.normalized() if step != Vector3.ZERO else Vector3.RIGHT) * pace
	for angle: float in SWERVES if least > GRAZE else SWERVES.slice(0, -3):
		var to := from + step.rotated(Vector3.UP, angle)
		if _overlap(to, discs) < maxf(least, GRAZE):
			least = _overlap(to, discs)
			_drawn = to
			if least < GRAZE:
				break
	var to_scene: Transform3D = climber.world._floors[body.at.z]._frame.to_scene
	return climber.world._point_of(body) + to_scene.basis * (_drawn - _given)


static func _metres_of(body: Dictionary, world: Node, floor_index: int) -> Vector3:
	var metres: Vector3 = world._floors[floor_index]._frame.to_metres * world._point_of(body)
	return Vector3(metres.x, body.position.y, metres.z)


static func _overlap(point: Vector3, discs: Dictionary[Vector3, float]) -> float:
	var sum := 0.0
	for centre in discs:
		sum += maxf(discs[centre] - centre.distance_to(point), 0) ** 2
	return sum


## From the centre of each, at the climber's height, to how near that the climber's may come.
func _discs_near(climber: Node, body: Dictionary) -> Dictionary[Vector3, float]:
	var discs: Dictionary[Vector3, float] = {}
	var world: Node = climber.world
	for end: Vector3i in [body.at, body.climb.to]:
		var near := {at = end - Vector3i(2, 2, 0), size = body.size + Vector2i(4, 4)}
		for id: int in world.simulation.bodies_in(near):
			var other: Node = world.body_of(id)
			if other == null or other._is_dead or other._way != null:
				continue
			var state: Dictionary = world.simulation.body(id)
			var feet := _metres_of(state, world, body.at.z)
			if state.role != Denizen.ROLE_FURNITURE and absf(feet.y - _given.y) < HEIGHT_M:
				discs[Vector3(feet.x, _given.y, feet.z)] = _radius_of(climber) + _radius_of(other)
	return discs


static func _radius_of(node: Node) -> float:
	var box: AABB = node.Space.box_of(node.parent)
	var size: Vector3 = node._floor._frame.to_metres.basis.get_scale() * box.size
	return maxf(size.x, size.z) / 2
