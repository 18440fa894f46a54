#!/usr/bin/env bash
# The model, the C interface and api/ are true of the headers, and the changelog names each released
# line that has changed. The stages that build the program and the packages check their listings.
source tools/common.sh
need_programs python3:python3
read_headers --check
python3 -m tools.bindings c_header include/denizen --check
python3 -m tools.bindings c src/c --check
for part in cpp c files csharp lua godot; do python3 -m tools.api_listing $part; done
python3 -m tools.api_promises
"$(system_python)" -B -m unittest --quiet tools/tests/test_{api_promises,bindings,engine_names}.py
