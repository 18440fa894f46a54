#!/usr/bin/env bash
# api              rewrite the listings in api/ of C++, C, the command line and the file keys
source tools/common.sh
need_programs python3:python3
./dev build >&2
python3 tools/api_listing.py build/denizen --write
