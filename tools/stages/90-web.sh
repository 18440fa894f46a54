#!/usr/bin/env bash
# The npm package as a user installs it, against the native program, and the site in Chromium.
source tools/common.sh
need_toolchain
need_programs python3:python3 chromium:chromium clang-tidy:clang-tidy
configure build-test
compile build-test --target denizen_program
export DENIZEN_ROOT=$PWD DENIZEN_PROGRAM=$PWD/build-test/denizen

outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
(cd web && npm pack --silent --pack-destination "$outside")
(cd web && npm run --silent lint)
printf '%s\0' web/glue/*.cpp | xargs -0 -P "$jobs" -I{} clang-tidy --quiet {} -- \
  -std=c++20 -Iinclude -Isrc -Iweb -Wno-unknown-attributes -fno-caret-diagnostics

cp -r web/test "$outside"
(
  cd "$outside" || exit
  echo '{"type": "module"}' >package.json
  npm install --silent --no-audit --no-fund ./denizen-*.tgz
  node --test test/*.test.js
)
python3 tools/doc_samples.py js "$outside/samples" --run node '{file}'

cd web || exit
npm run --silent site -- --logLevel warn
npm run --silent e2e
