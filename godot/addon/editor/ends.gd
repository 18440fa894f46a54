@tool
extends RefCounted
## The two ends of a way, as handles change them.

const NAMES: Array[String] = ["start_position", "end_position"]


## Whether an object is of a way's class, or of one that extends it.
static func is_a(object: Object, way_class: StringName) -> bool:
	var script: Script = object.get_script()
	while script != null and script.get_global_name() != way_class:
		script = script.get_base_script()
	return script != null


## Makes a drag one step of the editor's history, or takes it back.
static func commit(way: Node, end: int, before: Variant, cancel: bool) -> void:
	if cancel:
		way.set(NAMES[end], before)
		return
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Move the End of a Way")
	history.add_do_property(way, NAMES[end], way.get(NAMES[end]))
	history.add_undo_property(way, NAMES[end], before)
	history.commit_action()
