@tool
extends RefCounted
## Adds the one importer to the editor.

## The engine holds the importer, since a script with a static variable is never freed.
const IMPORTER := &"_denizen_importer"


## The native library calls this if a running editor loads it, as when it is new to a project.
## Its plug-in would start only after the scan that should import the project's dungeons.
static func begin_early() -> void:
	var once_scripts_know_it := func(_extension: GDExtension) -> void:
		var plugin := EditorPlugin.new()
		begin(plugin)
		plugin.free()
	GDExtensionManager.extension_loaded.connect(once_scripts_know_it, CONNECT_ONE_SHOT)


static func begin(plugin: EditorPlugin) -> EditorImportPlugin:
	if not Engine.has_meta(IMPORTER):
		var here: Script = new().get_script()
		var script: GDScript = load(here.resource_path.get_base_dir().path_join("importer.gd"))
		Engine.set_meta(IMPORTER, script.new())
		plugin.add_import_plugin(Engine.get_meta(IMPORTER))
	return Engine.get_meta(IMPORTER)


static func end(plugin: EditorPlugin) -> void:
	plugin.remove_import_plugin(Engine.get_meta(IMPORTER))
	Engine.remove_meta(IMPORTER)
