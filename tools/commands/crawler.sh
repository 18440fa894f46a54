#!/usr/bin/env bash
# crawler [ARGS]   play the first-person crawler in Godot; --editor opens it in the editor
source tools/packing.sh
godot_addon examples/crawler/addons/denizen >&2
import_project examples/crawler
exec godot --path examples/crawler "$@"
