@tool
extends "../case.gd"
## Builds the manual's scene inside the editor, and tries the warnings, handles and help. With a
## folder after "--", and a display, it leaves the manual's pictures there.

const CELLAR := ["##########", "#...#....#", "#........#", "#...#....#", "#........."]
const HALL := ["##########", "#........#", "#........."]

var _folder := "".join(OS.get_cmdline_user_args())


func _ready() -> void:
	if not Engine.is_editor_hint() or EditorInterface.get_edited_scene_root() != self:
		return
	await _pause(2)
	heard = Heard.new()
	OS.add_logger(heard)
	await _try_3d()
	await _try_2d()
	await _try_import()
	# A headless editor loads no help.
	if DisplayServer.get_name() != "headless":
		await _try_help()
	OS.remove_logger(heard)
	for failure in failures + heard.lines:
		print("FAILED ", failure)
	print("the editor's checks ran, and %d failed" % (failures + heard.lines).size())
	get_tree().quit(int(not (failures + heard.lines).is_empty()))


func _try_3d() -> void:
	var world := world_3d()
	floor_3d(world, "Cellar", 0, CELLAR)
	floor_3d(world, "Hall", 4, HALL, Vector2i(0, -2))
	var way: DenizenWay3D = add(DenizenWay3D.new(), world, {name = "Ladder", position = at(7, 1)})
	way.end_position = Vector3(0, 4, -2)
	var hero := _dress(player(world, at(6, 3)), "Player", Color.GOLD)
	var goblin := _dress(monster(world, at(4, 1)), "Goblin", Color.INDIAN_RED)
	goblin.kind = kind_of({id = "goblin", speed_mps = 2.5, fov_deg = 90.0})
	_adopt(self)
	await _look(goblin, "3D")
	check("does not fit" in " ".join(goblin.get_warnings()), str(goblin.get_warnings()))
	same([hero.get_warnings(), way.get_warnings(), world.get_warnings()], [[], [], []])
	same(goblin.parent.position, at(4, 1))
	goblin.parent.position = at(2, 3)
	goblin.parent.rotation.y = -1.2
	await _look(way, "3D")
	same(goblin.get_warnings(), [])

	var camera := EditorInterface.get_editor_viewport_3d().get_camera_3d()
	_aim(camera)
	var gizmo: EditorNode3DGizmo = way.get_gizmos()[0]
	var on_screen := camera.unproject_position(at(3.2, -0.9, 4))
	gizmo.get_plugin()._set_handle(gizmo, 1, false, camera, on_screen)
	near(way.to_global(way.end_position), at(3, -1, 4))
	gizmo.get_plugin()._commit_handle(gizmo, 1, false, Vector3(0, 4, -2), false)
	var history := EditorInterface.get_editor_undo_redo()
	history.get_history_undo_redo(history.get_object_history_id(way)).undo()
	same(way.end_position, Vector3(0, 4, -2))
	await _picture("way", camera)

	world.debug_draw = true
	world.set("rules/give_up_s", 4.0)
	same(world.rules, {give_up_s = 4.0})
	var walled := _dress(monster(world, at(9, 2, 0.9)), "Troll", Color.MEDIUM_PURPLE)
	world.move_child(walled.parent, 0)
	_adopt(self)
	await _look(walled, "3D")
	await _picture("debug", camera)
	await _look(world, "3D")
	await _picture("world", camera)
	EditorInterface.inspect_object(goblin.kind)
	await _picture("kind", camera)
	world.free()


func _try_2d() -> void:
	var world: DenizenWorld2D = add(DenizenWorld2D.new(), self, {debug_draw = true})
	floor_2d(world, "Yard", CELLAR)
	var keys := {position = Vector2(24, 24), kind = "portal", end_position = Vector2(80, 0)}
	var way: DenizenWay2D = add(DenizenWay2D.new(), world, keys)
	piece(DenizenAgent2D.new(), world, Vector2i(7, 3))
	_adopt(self)
	await _look(way, "2D")
	var plugin := get_tree().root.find_children("*", "DenizenEditorStarter", true, false)[0]
	var to_screen := way.get_viewport_transform() * way.global_transform
	var press := InputEventMouseButton.new()
	press.button_index = MOUSE_BUTTON_LEFT
	press.position = to_screen * way.end_position
	press.pressed = true
	var drag := InputEventMouseMotion.new()
	drag.position = to_screen * Vector2(98, 13)
	for event: InputEvent in [press, drag, press]:
		check(plugin._forward_canvas_gui_input(event), "the handle did not take " + str(event))
	same(way.end_position, Vector2(96, 16))
	await _picture("2d")


func _try_import() -> void:
	var before := FileAccess.get_file_as_string("res://data/hall.txt")
	for text: String in [before + "######\n", before]:
		FileAccess.open("res://data/hall.txt", FileAccess.WRITE).store_string(text)
		get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_IN)
		var rows := func(): return load("res://data/vault.dungeon").to_dungeon().floor_size(0).y
		await until(func(): return rows.call() == text.count("\n"), 30)


func _try_help() -> void:
	EditorInterface.get_script_editor().goto_help("class_method:DenizenWorld:move")
	await _pause(2)
	var pages := EditorInterface.get_script_editor().find_children(
		"*", "RichTextLabel", true, false
	)
	var has_it := func(page: RichTextLabel): return "Makes a turn move" in page.get_parsed_text()
	check(pages.any(has_it), "there is no help for DenizenWorld.move")
	await _picture("help")


func _dress(body: DenizenBody3D, title: String, colour: Color) -> DenizenBody3D:
	body.parent.name = title
	var mesh := painted(CapsuleMesh.new(), colour)
	add(MeshInstance3D.new(), body.parent, {mesh = mesh, position = Vector3.UP})
	return body


## Makes what is below a node part of the scene, with the names that the editor would give.
func _adopt(node: Node) -> void:
	for child in node.get_children():
		child.owner = self
		if child.name.begins_with("@"):
			var script: Script = child.get_script()
			child.name = script.get_global_name() if script != null else child.get_class()
		_adopt(child)


func _look(node: Node, screen: String) -> void:
	EditorInterface.set_main_screen_editor(screen)
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)
	EditorInterface.edit_node(node)
	await _pause(1.2)


func _aim(camera: Camera3D) -> void:
	camera.look_at_from_position(Vector3(13, 11, 17), Vector3(10, 1, 3))


func _pause(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout


func _picture(title: String, camera: Camera3D = null) -> void:
	if _folder == "":
		return
	await _pause(1.5)
	if camera != null:
		_aim(camera)
		camera.force_update_transform()
	RenderingServer.force_draw()
	get_tree().root.get_texture().get_image().save_png("%s/%s.png" % [_folder, title])
