#!/usr/bin/env bash
# clang-tidy over every file that the build compiles, tests included.
source tools/common.sh
configure_sanitized
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build-sanitize/compile_commands.json | sort -u |
  tr '\n' '\0' | tidy -p build-sanitize
