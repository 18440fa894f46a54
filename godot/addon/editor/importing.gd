@tool
extends RefCounted
## Adds the one importer to the editor.

static var _importer: EditorImportPlugin


## The native library calls this if a running editor loads it, as when it is new to a project.
## Its plug-in would start only after the scan that should import the project's dungeons.
static func begin_early() -> void:
	var once_scripts_know_it := func(_extension: GDExtension) -> void:
		var plugin := EditorPlugin.new()
		begin(plugin)
		plugin.free()
	GDExtensionManager.extension_loaded.connect(once_scripts_know_it, CONNECT_ONE_SHOT)


static func begin(plugin: EditorPlugin) -> EditorImportPlugin:
	if _importer == null:
		var here: Script = new().get_script()
		_importer = load(here.resource_path.get_base_dir().path_join("importer.gd")).new()
		plugin.add_import_plugin(_importer)
	return _importer


static func end(plugin: EditorPlugin) -> void:
	plugin.remove_import_plugin(_importer)
	_importer = null
