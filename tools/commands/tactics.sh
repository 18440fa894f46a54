#!/usr/bin/env bash
# tactics [ARGS]   play the turn-based tactics game in Godot; --editor opens it in the editor
source tools/packing.sh
godot_addon examples/tactics/addons/denizen >&2
import_project examples/tactics
exec godot --path examples/tactics "$@"
