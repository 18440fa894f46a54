extends Node
## Compares the add-on with Godot's own navigation. After "--" come the folder of the Moving AI
## maps, and then any of: paths, crowd, crossings.

const Paths := preload("paths.gd")
const Crowds := preload("crowds.gd")


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	var parts := arguments.slice(1)
	if parts.is_empty():
		parts = ["paths", "crowd", "crossings"]
	var crowds := Crowds.new()
	add_child(crowds)
	var agrees := "paths" not in parts or Paths.compare(arguments[0])
	if "crowd" in parts:
		await crowds.compare_costs()
	if "crossings" in parts:
		await crowds.compare_crossings()
	get_tree().quit(int(not agrees))
