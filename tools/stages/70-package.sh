#!/usr/bin/env bash
# Takes Denizen in each way that a user can, runs the examples and the manual's C and C++ against
# the install, and compares the command line with api/.
source tools/common.sh
need_test_toolchain
need_programs python3:python3 pkg-config:pkgconf cc:gcc
need_headers SDL2/SDL.h:libsdl2-dev

out=$PWD/build-package
warnings=(-Wall -Wextra -Wpedantic -Werror)

# project SOURCE NAME [CMAKE ARGS]  builds without optimising, which is quickest.
project() {
  cmake -S "$1" -B "$out/$2" -G Ninja --log-level=WARNING --no-warn-unused-cli "${@:3}"
  compile "$out/$2"
}

# installed BUILD NAME  installs and then moves the install, which must not mind.
installed() {
  rm -rf "${out:?}/$2"
  cmake --install "$1" --prefix "$out/unmoved" >/dev/null
  mv "$out/unmoved" "$out/$2"
}

flags_for() { PKG_CONFIG_PATH=$(dirname "$(find "$out/$1" -name denizen.pc)") pkg-config "${@:2}" denizen; }

# Runs the C example from a project in C alone, and from a plain compiler command.
chase_against() {
  project examples/c "$1-chase" -DCMAKE_PREFIX_PATH="$out/$1"
  run_ctest "$out/$1-chase"
  local flags
  read -ra flags <<<"$(flags_for "$1" --cflags --libs)"
  cc -std=c99 "${warnings[@]}" -Wpadded examples/c/chase.c "${flags[@]}" -o "$out/chase"
  LD_LIBRARY_PATH=$(flags_for "$1" --variable=libdir) "$out/chase" examples/data/cellar.json |
    diff - <("$out/$1-chase/chase" examples/data/cellar.json)
}

static_install() {
  build_release --target all
  installed build-test static
  "$out/static/bin/denizen" check examples/realtime/vault.json >/dev/null
  chase_against static
  project examples examples -DCMAKE_PREFIX_PATH="$out/static" -DCMAKE_REQUIRE_FIND_PACKAGE_SDL2=ON \
    -DCMAKE_CXX_FLAGS="${warnings[*]}"
  run_ctest "$out/examples"
}

# samples LANGUAGE COMPILER...
samples() {
  local flags
  read -ra flags <<<"$(flags_for static --cflags --libs)"
  python3 tools/doc_samples.py "$1" "$out/samples" |
    xargs -P "$jobs" -I @ "${@:2}" "${warnings[@]}" @ "${flags[@]}" -o @.out
  python3 tools/doc_samples.py "$1" "$out/samples" --run '{file}.out'
}

manual() {
  samples c cc -std=c99
  samples cpp "${CXX:-c++}" -std=c++20
}

listings() { python3 -m tools.api_listing cli build-test/denizen; }

shared_by_fetch_content() {
  project tests/package shared-game -DDENIZEN_DIR="$PWD" -DBY_FETCH_CONTENT=ON \
    -DBUILD_SHARED_LIBS=ON -DDENIZEN_IMPORT=ON -DDENIZEN_INSTALL=ON
  "$out/shared-game/game"
  installed "$out/shared-game" shared
  chase_against shared
  DENIZEN_SHARED=$(flags_for shared --variable=libdir)/libdenizen.so \
    python3 -m unittest --quiet tools/tests/test_package.py
}

# File by file, since a unity build hides a missing include.
core_by_add_subdirectory() {
  project tests/package core-game -DDENIZEN_DIR="$PWD" -DDENIZEN_IO=OFF -DDENIZEN_FETCH=OFF \
    -DDENIZEN_UNITY_BUILD=OFF \
    -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON -DCMAKE_CXX_FLAGS="-fno-exceptions -fno-rtti"
  "$out/core-game/game"
}

beside_own_libraries() {
  cmake -S tests/package/own_libraries -B "$out/own-libraries" -G Ninja --log-level=WARNING \
    -DDENIZEN_DIR="$PWD"
}

parts=(static_install manual listings shared_by_fetch_content core_by_add_subdirectory
  beside_own_libraries)
(($#)) && parts=("$@")
for part in "${parts[@]}"; do
  echo "-- $part"
  "$part"
done
