@tool
extends EditorNode3DGizmoPlugin
## Draws a DenizenWay3D, with a handle at each end that snaps to the squares of the floors.

const Sketch := preload("../inner/sketch.gd")
const Ends := preload("ends.gd")
const RUNG_SPACING := 0.35


func _init() -> void:
	create_material("line", Sketch.MOUTH)
	create_handle_material("handles")


func _get_gizmo_name() -> String:
	return "DenizenWay3D"


func _has_gizmo(node: Node3D) -> bool:
	return Ends.is_a(node, &"DenizenWay3D")


func _redraw(gizmo: EditorNode3DGizmo) -> void:
	gizmo.clear()
	var way := gizmo.get_node_3d()
	var points: Array[Vector3] = way._get_points()
	var lines := PackedVector3Array()
	for index in points.size() - 1:
		lines.append_array(_rails(points[index], points[index + 1], way.kind == "ladder"))
	for end: Vector3 in [points[0], points[-1]]:
		var half := Vector3(way.size.x, 0, way.size.y) * 0.8
		var corners := [half, half.reflect(Vector3.RIGHT), -half, half.reflect(Vector3.BACK)]
		for index in corners.size():
			lines.append_array([end + corners[index - 1], end + corners[index]])
	gizmo.add_lines(lines, get_material("line", gizmo))
	gizmo.add_collision_segments(lines)
	if way._get_path_node() == null:
		gizmo.add_handles([points[0], points[-1]], get_material("handles", gizmo), [])


func _get_handle_name(_gizmo: EditorNode3DGizmo, end: int, _secondary: bool) -> String:
	return Ends.NAMES[end].capitalize()


func _get_handle_value(gizmo: EditorNode3DGizmo, end: int, _secondary: bool) -> Variant:
	return gizmo.get_node_3d().get(Ends.NAMES[end])


func _set_handle(
	gizmo: EditorNode3DGizmo, end: int, _secondary: bool, camera: Camera3D, point: Vector2
) -> void:
	var way := gizmo.get_node_3d()
	var was := way.to_global(way.get(Ends.NAMES[end]))
	var from := camera.project_ray_origin(point)
	var toward := camera.project_ray_normal(point)
	var hit: Variant = null if Input.is_key_pressed(KEY_SHIFT) else _square(way, was, from, toward)
	if hit == null:
		hit = Plane(camera.global_basis.z, was).intersects_ray(from, toward)
	if hit != null:
		way.set(Ends.NAMES[end], way.to_local(hit))


func _commit_handle(
	gizmo: EditorNode3DGizmo, end: int, _secondary: bool, before: Variant, cancel: bool
) -> void:
	Ends.commit(gizmo.get_node_3d(), end, before, cancel)


## The middle of the mouth that a ray points at: on the end's own floor, or else the nearest.
func _square(way: Node3D, was: Vector3, from: Vector3, toward: Vector3) -> Variant:
	var nearest: Variant = null
	for on: Node in way.world._floors if way.world != null else []:
		var hit: Variant = Plane(Vector3.UP, on._frame.ground()).intersects_ray(from, toward)
		if hit == null or not on.parent.is_visible_in_tree() or on._remoteness(hit) >= 1:
			continue
		hit = on._frame.centre_of(on._frame.square_at(hit, way.size), way.size)
		if is_equal_approx(hit.y, was.y):
			return hit
		if nearest == null or from.distance_to(hit) < from.distance_to(nearest):
			nearest = hit
	return nearest


static func _rails(from: Vector3, to: Vector3, has_rungs: bool) -> PackedVector3Array:
	if not has_rungs or is_equal_approx(from.y, to.y):
		return [from, to]
	var side := Vector3.RIGHT * 0.3
	var lines: PackedVector3Array = [from - side, to - side, from + side, to + side]
	for rung in mini(int(from.distance_to(to) / RUNG_SPACING), 200):
		var middle := from.move_toward(to, (rung + 1) * RUNG_SPACING)
		lines.append_array([middle - side, middle + side])
	return lines
