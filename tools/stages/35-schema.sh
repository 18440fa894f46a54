#!/usr/bin/env bash
# The JSON Schemas are up to date, and accept and refuse what the readers do.
source tools/common.sh
need_programs python3:python3
need_modules jsonschema:python3-jsonschema
build_release --target denizen_program
DENIZEN=build-test/denizen "$(system_python)" -m unittest --quiet tools/tests/test_schema.py
