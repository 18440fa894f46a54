@tool
extends EditorPlugin
## Adds the importer and the gizmo, and gives a DenizenWay2D its handles. The native library starts
## it, so nothing has to be enabled.
##
## When a project is first opened, that is before the editor knows the nodes' classes. So no script
## of this folder may name one as a type.

const Importer := preload("importer.gd")
const Importing := preload("importing.gd")
const WayGizmo := preload("way_gizmo.gd")
const Ends := preload("ends.gd")
const Space := preload("../inner/space_2d.gd")
const GRAB_PX := 10.0

var _importer: Importer = Importing.begin(self)
var _gizmo := WayGizmo.new()
var _timer := Timer.new()
var _way: Node2D
var _dragged := -1
var _before := Vector2.ZERO


# It becomes the script of a plug-in that the editor already has in its tree.
func _init() -> void:
	add_child(_timer)
	_timer.timeout.connect(_import_stale)
	add_node_3d_gizmo_plugin(_gizmo)


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_timer.start(0.5)


func _exit_tree() -> void:
	Importing.end(self)
	remove_node_3d_gizmo_plugin(_gizmo)


func _handles(object: Object) -> bool:
	return Ends.is_a(object, &"DenizenWay2D")


func _edit(object: Object) -> void:
	_way = object as Node2D
	_dragged = -1
	update_overlays()


func _forward_canvas_draw_over_viewport(overlay: Control) -> void:
	var icon := overlay.get_theme_icon(&"EditorHandle", &"EditorIcons")
	for point in _handle_points():
		overlay.draw_texture(icon, point - icon.get_size() / 2)


func _forward_canvas_gui_input(event: InputEvent) -> bool:
	var points := _handle_points()
	if event is not InputEventMouse or points.is_empty():
		return false
	if event is InputEventMouseMotion and _dragged >= 0:
		_drag_to(event.position, event.shift_pressed)
		return true
	if event is not InputEventMouseButton or event.button_index != MOUSE_BUTTON_LEFT:
		return false
	if _dragged >= 0:
		Ends.commit(_way, _dragged, _before, false)
		_dragged = -1
		return true
	for end in points.size():
		if event.pressed and points[end].distance_to(event.position) < GRAB_PX:
			_dragged = end
			_before = _way.get(Ends.NAMES[end])
	return _dragged >= 0


func _import_stale() -> void:
	var files := EditorInterface.get_resource_filesystem()
	# The editor scans too when it gets the focus.
	if files.is_scanning():
		return
	_timer.stop()
	var stale := _importer.find_stale(files.get_filesystem())
	if not stale.is_empty():
		files.reimport_files(stale)


func _drag_to(on_screen: Vector2, is_free: bool) -> void:
	var point := _way.to_global(_to_screen().affine_inverse() * on_screen)
	var on: Node = _way.world._floor_at(point, _way) if _way.world != null else null
	if on != null and not is_free:
		var square: Vector2i = on._frame.square_at(Space.lift(point), _way.size)
		point = Space.drop(on._frame.centre_of(square, _way.size))
	_way.set(Ends.NAMES[_dragged], _way.to_local(point))
	update_overlays()


func _handle_points() -> PackedVector2Array:
	if not is_instance_valid(_way) or not _way.is_inside_tree() or _way._get_path_node() != null:
		return []
	return _to_screen() * PackedVector2Array([_way.start_position, _way.end_position])


func _to_screen() -> Transform2D:
	return _way.get_viewport_transform() * _way.global_transform
