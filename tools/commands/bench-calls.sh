#!/usr/bin/env bash
# bench-calls      time the World's calls through each language, against C++, into build-bench-calls/
source tools/packing.sh
need_programs luajit:luajit
need_dotnet
make_scratch
./dev pack wheel npm lua csharp >&2
godot_addon "$scratch/addons/denizen" >&2
compile build-test --target denizen_c >&2
time_calls=(env PYTHONPATH=. python3 -B bench/calls/time_calls.py)
"${time_calls[@]}" write "$scratch"

g++ -std=c++20 -O2 -Iinclude "$scratch/calls.cpp" -o "$scratch/calls" \
  build-test/libdenizen{_c,_import,_io,}.a -lpugixml -lz -lzstd
use_nuget_package
cp "$scratch/calls.cs" "$scratch/sample/Program.cs"
build_dotnet "$scratch/sample" --framework net8.0 >&2
cp godot/bench/clock.gd dist/lua/{denizen.lua,libdenizen.so} "$scratch"
echo config_version=5 >"$scratch/project.godot"
import_project "$scratch"
(
  cd "$scratch" || exit
  "$(system_python)" -m venv venv
  venv/bin/pip install --quiet "$dist"/denizen-*.whl
  npm install --silent --no-audit --no-fund --prefix . "$dist"/denizen-*.tgz
  for scene in small large crowded; do
    ./calls $scene >>cpp.times
    venv/bin/python calls.py $scene >>Python.times
    node calls.mjs $scene >>JavaScript.times
    luajit calls.lua $scene >>Lua.times
    DOTNET_TieredCompilation=0 dotnet sample/bin/Release/net8.0/Sample.dll $scene >>C#.times
    godot --headless --no-header --script calls.gd -- $scene >>Godot.times
  done
)
mkdir -p build-bench-calls
cp "$scratch"/*.times build-bench-calls
"${time_calls[@]}" report build-bench-calls
