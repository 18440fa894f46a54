#!/usr/bin/env bash
# api/ is true of the headers and the schemas, keeps every released line, and has each call in each
# language. The stages that build the program and the two packages hold those to their listings.
source tools/common.sh
need_programs python3:python3
python3 -m tools.bindings c src/c --check
for part in cpp c files csharp lua; do python3 -m tools.api_listing $part; done
python3 -m tools.api_promises
python3 -m unittest --quiet tools/tests/test_api_promises.py
