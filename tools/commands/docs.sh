#!/usr/bin/env bash
# docs [--build]   build the manual, the reference and the designer into build-docs/site, and serve them
source tools/docs/build.sh
[[ $# == 0 || $* == --build ]] || fail "usage: ./dev docs [--build]"
./dev web --build
build_site
[[ ${1:-} == --build ]] || exec python3 -m http.server --bind 127.0.0.1 --directory "$site" 8000
