@tool
extends EditorImportPlugin
## Imports dungeon files and level editors' files as DenizenDungeonFile.

const DungeonFile := preload("../dungeon_file.gd")
const NAME := "denizen.dungeon"


func _get_importer_name() -> String:
	return NAME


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
	var dungeon := Denizen.read_dungeon(source, options.merged({note = print}))
	if dungeon == null:
		return ERR_PARSE_ERROR
	var resource := DungeonFile.new()
	resource.text = dungeon.format_dungeon()
	return ResourceSaver.save(resource, "%s.%s" % [save_path, _get_save_extension()])


## The editor watches only the file that it imports, and not the maps and tilesets which that names.
func find_stale(folder: EditorFileSystemDirectory) -> PackedStringArray:
	var stale := PackedStringArray()
	for index in folder.get_subdir_count():
		stale.append_array(find_stale(folder.get_subdir(index)))
	for index in folder.get_file_count():
		var path := folder.get_file_path(index)
		var is_ours := Array(_get_recognized_extensions()).any(path.ends_with)
		if is_ours and folder.get_file_import_is_valid(index) and _is_stale(path):
			stale.append(path)
	return stale


func _is_stale(path: String) -> bool:
	var settings := ConfigFile.new()
	if settings.load(path + ".import") != OK or settings.get_value("remap", "importer") != NAME:
		return false
	var options := {}
	for key in settings.get_section_keys("params"):
		options[key] = settings.get_value("params", key)
	var printed := Denizen.print_errors(false)
	var dungeon := Denizen.read_dungeon(path, options)
	Denizen.print_errors(printed)
	return dungeon == null or dungeon.format_dungeon() != load(path).text
