#!/usr/bin/env bash
# pack [PART...]   leave what users download in dist/: wheel, npm, csharp, lua, godot, windows
source tools/packing.sh
parts=("$@")
(($#)) || parts=(wheel npm windows lua csharp godot)
for part in "${parts[@]}"; do
  declare -F "pack_$part" >/dev/null || fail "unknown part \"$part\"; see ./dev help"
done
for part in "${parts[@]}"; do "pack_$part"; done
