@tool
@icon("icons/dungeon_file.svg")
class_name DenizenDungeonFile
extends Resource
## An imported dungeon with all its maps inside, so that it survives an export.
##
## Files that end in .dungeon, .dungeon.json, .tmx, .tmj, .world or .ldtk are imported as this.

## The dungeon file.
@export_multiline var text := "":
	set(value):
		text = value
		emit_changed()


## Gives the dungeon, or prints why it cannot and gives null.
func to_dungeon() -> DenizenDungeon:
	return Denizen.parse_dungeon(text, resource_path)
