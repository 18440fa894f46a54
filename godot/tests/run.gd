extends Node
## Runs each test_ method of each *_test.gd, or those whose names have the word after "--".

const Case := preload("case.gd")


func _ready() -> void:
	var wanted := "".join(OS.get_cmdline_user_args())
	var heard := Case.Heard.new()
	OS.add_logger(heard)
	var ran := 0
	var failed := 0
	for file in ResourceLoader.list_directory("res://"):
		var script: GDScript = load(file) if file.ends_with("_test.gd") else null
		failed += int(script != null and not script.can_instantiate())
		for method in script.get_script_method_list() if script != null else []:
			var title := "%s: %s" % [file, method.name]
			if method.name.begins_with("test_") and (wanted == "" or wanted in title):
				ran += 1
				failed += int(not await _passes(script.new(), method.name, title, heard))
	OS.remove_logger(heard)
	var engine: String = ProjectSettings.get_setting("physics/3d/physics_engine")
	print("%d tests ran under the physics engine %s, and %d failed" % [ran, engine, failed])
	get_tree().quit(int(failed > 0 or ran == 0))


func _passes(case: Case, method: String, title: String, heard: Case.Heard) -> bool:
	case.heard = heard
	add_child(case)
	await case.call(method)
	# It may have ended inside a signal of a node that is about to be freed.
	await get_tree().process_frame
	var failures := case.failures
	case.free()
	for line in heard.lines:
		failures.append("nothing should have said: " + line)
	heard.lines.clear()
	for failure in failures:
		print("FAILED %s: %s" % [title, failure])
	return failures.is_empty()
