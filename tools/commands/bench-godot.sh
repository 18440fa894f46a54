#!/usr/bin/env bash
# bench-godot      compare the Godot add-on with AStarGrid2D and NavigationAgent3D
source tools/packing.sh
make_scratch
cp -r godot/bench "$scratch"
godot_addon "$scratch/bench/addons/denizen" >&2
import_project "$scratch/bench"
godot --headless --no-header --path "$scratch/bench" --fixed-fps 60 -- "$PWD/../shared/maps" "$@"
