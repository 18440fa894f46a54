#!/usr/bin/env bash
# api [all]        renew the model of the headers, the C interface and api/; `all` builds the packages too
source tools/common.sh
need_programs python3:python3 clang-format:clang-format
export UPDATE_API=1 PYTHONDONTWRITEBYTECODE=1
clang-format -i include/denizen/*.hpp
read_headers --write
python3 -m tools.bindings c_header include/denizen
clang-format -i include/denizen/denizen.h
read_headers --write
python3 -m tools.bindings c src/c
python3 tools/make_schemas.py
# Nothing compiles these here, but a writer says at once what it cannot bind.
python3 -m tools.bindings python build-api
python3 -m tools.bindings javascript web/src/generated
python3 -m tools.bindings godot build-api
python3 -m tools.bindings godot_addon build-api/godot
for part in cpp c files csharp lua godot; do python3 -m tools.api_listing $part; done
if [[ ${1:-} == all ]]; then
  build_release --target denizen_program
  python3 -m tools.api_listing cli build-test/denizen
  bash web/build.sh package
  python3 -m tools.api_listing js web/dist
  ./dev test python
fi
python3 -m tools.api_promises
