#!/usr/bin/env bash
# Modules import one way.
source tools/common.sh
need_programs python3:python3
python3 -m unittest --quiet tools/tests/test_check_imports.py
python3 tools/check_imports.py
