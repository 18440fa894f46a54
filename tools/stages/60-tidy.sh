#!/usr/bin/env bash
# clang-tidy over every file that the build compiles, tests included.
source tools/common.sh
need_programs clang-tidy:clang-tidy
configure_sanitized
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build-sanitize/compile_commands.json | sort -u |
  tr '\n' '\0' | xargs -0 -n 4 -P "$jobs" clang-tidy -p build-sanitize --quiet \
  --extra-arg=-fno-caret-diagnostics
