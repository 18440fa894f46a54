#!/usr/bin/env bash
# dist/lua as a user has it: in LuaJIT, in the manual's samples, and in the real LÖVE.
source tools/packing.sh
need_programs luajit:luajit luacheck:lua-check love:love xvfb-run:xvfb xauth:xauth
need_with ls '/usr/share/doc/libgl1-mesa-dri:libgl1-mesa-dri'
need_modules PIL:python3-pil
(cd lua && luacheck --quiet --no-cache src tests ../examples/love)
build_release --target denizen_program
./dev pack lua

root=$PWD
make_scratch
cp -r dist/lua lua/tests examples/data examples/love "$scratch"
export LUA_PATH="$scratch/lua/?.lua"
(cd "$scratch/data" && DENIZEN=$root/build-test/denizen luajit ../tests/module_test.lua)
python3 tools/doc_samples.py lua "$scratch/samples" --run luajit '{file}'

unset LUA_PATH
(cd "$scratch/tests/archive" && python3 -m zipfile --create ../game.love ./* "$scratch/lua/denizen.lua")
cp dist/lua/libdenizen.so "$scratch/tests"
HOME=$scratch XDG_DATA_HOME=$scratch timeout 120 love "$scratch/tests/game.love"

cp dist/lua/{denizen.lua,libdenizen.so} examples/data/cellar.json "$scratch/love"
HOME=$scratch XDG_DATA_HOME=$scratch timeout 120 xvfb-run --auto-servernum \
  love "$scratch/love" --autopilot "$root/build-pack/love.png" | tee "$scratch/story"
grep -q 'goblin comes out of the ladder' "$scratch/story"
grep -q 'spider stays behind' "$scratch/story"
"$(system_python)" -c '
import sys
from PIL import Image
colours = {colour for _, colour in Image.open(sys.argv[1]).convert("RGB").getcolors(1 << 24)}
assert {(255, 204, 51), (204, 51, 51)} <= colours, "the picture lacks the hero or the hunter"
' build-pack/love.png
