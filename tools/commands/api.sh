#!/usr/bin/env bash
# api              write the C functions that denizen.h declares, and every listing in api/
source tools/common.sh
need_programs python3:python3
export UPDATE_API=1
python3 -m tools.bindings c src/c
for part in cpp c files csharp lua; do python3 -m tools.api_listing $part; done
build_release --target denizen_program
python3 -m tools.api_listing cli build-test/denizen
bash web/build.sh package
python3 -m tools.api_listing js web/dist
./dev test python api
