#!/usr/bin/env bash
# The npm package as a user installs it, against the native program, and the site in two browsers.
source tools/packing.sh
need_programs python3:python3 chromium:chromium firefox-esr:firefox-esr clang-tidy-22:clang-tidy-22
build_release --target denizen_program
export DENIZEN_ROOT=$PWD DENIZEN_PROGRAM=$PWD/build-test/denizen

check_sources() {
  (cd web && npm run --silent lint)
  python3 -m tools.api_listing js web/dist
  printf '#include "%s"\n' "$PWD"/web/glue/*.cpp >build-web/glue.cpp
  printf '%s\0' build-web/glue.cpp |
    tidy -- -std=c++20 -Iinclude -Isrc -Iweb -Iweb/src/generated -Wno-unknown-attributes
}

test_package() {
  cp -r web/test "$dist"/denizen-*.tgz "$scratch"
  (
    cd "$scratch" || exit
    echo '{"type": "module"}' >package.json
    npm install --silent --no-audit --no-fund ./denizen-*.tgz
    node --test --test-timeout=120000 test/*.test.js
  )
  python3 tools/doc_samples.py js "$scratch/samples" --run node '{file}'
}

make_scratch
./dev pack npm
npm --prefix web run --silent site -- --logLevel warn

# One browser cannot keep two cores busy, so all else runs beside it.
(
  check_sources
  test_package
  npm --prefix web run --silent e2e:firefox
) >"$scratch/beside.log" 2>&1 &
status=0
npm --prefix web run --silent e2e || status=1
wait $! || status=1
cat "$scratch/beside.log"
exit $status
