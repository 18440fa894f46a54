@tool
extends EditorImportPlugin
## Imports dungeon files and level editors' files as DenizenDungeonFile.

const DungeonFile := preload("../dungeon_file.gd")


func _get_importer_name() -> String:
	return "denizen.dungeon"


func _get_visible_name() -> String:
	return "Denizen Dungeon"


func _get_recognized_extensions() -> PackedStringArray:
	return ["dungeon", "dungeon.json", "tmx", "tmj", "world", "ldtk"]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "Resource"


## Low, so that an add-on that imports the same files as scenes keeps them.
func _get_priority() -> float:
	return 0.05


func _get_preset_count() -> int:
	return 0


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return [
		{name = "blocked", default_value = PackedStringArray()},
		{name = "legend", default_value = PackedStringArray()},
	]


func _import(
	source: String,
	save_path: String,
	options: Dictionary,
	_variants: Array[String],
	_made: Array[String]
) -> Error:
	var keys := {blocked = options.blocked, legend = options.legend, note = print}
	var dungeon := Denizen.read_dungeon(source, keys)
	if dungeon == null:
		return ERR_PARSE_ERROR
	var resource := DungeonFile.new()
	resource.text = dungeon.format_dungeon()
	return ResourceSaver.save(resource, "%s.%s" % [save_path, _get_save_extension()])
