# shellcheck shell=bash
# Shared by ./dev and its stages, which run from the root of the repository.

jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# With paths relative to the root, a file that two builds compile alike is compiled once.
use_ccache() {
  export CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
  export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache
}
if command -v ccache >/dev/null; then use_ccache; fi

fail() {
  echo "dev: $*" >&2
  exit 2
}

# Ends a script that cannot have a tool. `./dev test` then says that the stage skipped, except in CI.
skip_status=77
lacking() {
  echo "dev: $*" >&2
  exit $skip_status
}

# Installs Debian packages, or says what to install where it cannot.
install_packages() {
  (($#)) || return 0
  command -v apt-get >/dev/null || lacking "please install what Debian calls: $*"
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  if ((EUID != 0)); then
    command -v sudo >/dev/null || lacking "please run as root: apt-get install $*"
    apt=(sudo "${apt[@]}")
  fi
  echo "dev: installing $*" >&2
  # One unreachable source fails the update, though the others may well have the packages.
  "${apt[@]}" update >&2 || true
  "${apt[@]}" install -y --no-install-recommends "$@" >&2 || lacking "please install: $*"
}

# need_with TEST THING:PACKAGE...  installs the package of each thing for which TEST fails.
need_with() {
  local test=$1 pair missing=()
  shift
  for pair; do
    "$test" "${pair%:*}" >/dev/null 2>&1 || missing+=("${pair##*:}")
  done
  install_packages ${missing[@]+"${missing[@]}"}
}

has_program() { command -v "$1"; }
has_module() { "$(system_python)" -c "import $1"; }
has_header() {
  printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | "${CXX:-c++}" -E -x c++ -
}

need_programs() { need_with has_program "$@"; }
need_headers() { need_with has_header "$@"; }
need_modules() { need_with has_module "$@"; }

# The one that the system's packages install modules for.
system_python() { if [[ -x /usr/bin/python3 ]]; then echo /usr/bin/python3; else echo python3; fi; }

need_toolchain() {
  need_programs "${CXX:-c++}:g++" cmake:cmake ninja:ninja-build
  need_headers nlohmann/json.hpp:nlohmann-json3-dev CLI/CLI.hpp:libcli11-dev
  need_headers pugixml.hpp:libpugixml-dev zlib.h:zlib1g-dev zstd.h:libzstd-dev
  # The program builds without these, so they are no reason to stop on another system.
  if command -v apt-get >/dev/null; then need_pixels; fi
}

# For PNG and GIF.
need_pixels() {
  need_with ls /usr/include/stb/stb_truetype.h:libstb-dev /usr/include/gif_lib.h:libgif-dev \
    /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf:fonts-dejavu-core
}

need_test_toolchain() {
  need_toolchain
  need_programs ccache:ccache g++:g++
  use_ccache
  need_headers gtest/gtest.h:libgtest-dev gmock/gmock.h:libgmock-dev box2d/box2d.h:libbox2d-dev
}

# Clang with its sanitizers and libFuzzer.
need_clang() {
  need_programs clang++:clang
  CXX=clang++ need_headers sanitizer/asan_interface.h:libclang-rt-dev
}

# configure FOLDER [CMAKE ARGS]  keeps the generator of a folder that plain cmake has set up.
configure() {
  local folder=$1
  shift
  CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} cmake -S . -B "$folder" --log-level=WARNING "$@"
}

compile() { cmake --build "$@" --parallel "$jobs"; }

run_ctest() { ctest --test-dir "$1" --parallel "$jobs" --output-on-failure --no-tests=error --progress --timeout 900; }

# What users get, with warnings as errors. Every stage that needs the program or an install takes it
# from this build, and the Python package finds its objects in the cache.
release_options=(CMAKE_CXX_COMPILER=g++ CMAKE_BUILD_TYPE=Release DENIZEN_WERROR=ON)
build_release() {
  need_test_toolchain
  configure build-test "${release_options[@]/#/-D}" -DDENIZEN_TESTS=ON -DDENIZEN_PLUGIN=ON
  compile build-test "$@"
}

# Earlier versions also go through the system's headers, and take four times as long. Warnings of
# the compiler are left to the builds, since this one would also fail the standard library.
tidy() {
  need_programs clang-tidy-22:clang-tidy-22
  xargs -0 -P "$jobs" -I {} clang-tidy-22 --quiet --extra-arg=-fno-caret-diagnostics \
    --extra-arg=-Wno-error {} "$@"
}

need_libclang() { need_modules clang.cindex:python3-clang-22; }

# read_headers --write|--check  renews or checks tools/bindings/model.json.
read_headers() {
  need_libclang
  need_programs g++:g++
  "$(system_python)" -B -m tools.bindings.clang_reader "$@"
}

# The sanitizer, tidy and fuzz stages share this build.
configure_sanitized() {
  need_test_toolchain
  need_clang
  configure build-sanitize -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_C_COMPILER=clang \
    -DCMAKE_BUILD_TYPE=Debug -DDENIZEN_SANITIZE=ON -DDENIZEN_TESTS=ON -DDENIZEN_FUZZ=ON \
    -DDENIZEN_WERROR=ON -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DDENIZEN_UNITY_BUILD=ON \
    --no-warn-unused-cli
}

# sources SUFFIX...  lists the project's own files, each ended by a NUL.
sources() {
  local suffix names=()
  for suffix; do names+=(-o -name "*.$suffix"); done
  find . \( -path './build*' -o -name node_modules -o -name '.?*' \) -prune -o \
    -type f \( "${names[@]:1}" \) -print0
}

# Puts the pinned Python linters on the PATH.
need_linters() {
  local venv=build-tools
  if ! cmp -s tools/requirements.txt "$venv/requirements.txt"; then
    need_programs python3:python3
    need_modules ensurepip:python3-venv
    "$(system_python)" -m venv "$venv"
    "$venv/bin/pip" install --quiet --disable-pip-version-check -r tools/requirements.txt
    cp tools/requirements.txt "$venv/requirements.txt"
  fi
  PATH=$PWD/$venv/bin:$PATH
}

# Installs the tools that web/package-lock.json pins.
need_node_modules() {
  need_programs node:nodejs npm:npm
  cmp -s web/package-lock.json web/node_modules/.installed && return
  # Under `npm pack --dry-run` or `npm install --global`, npm would hand its options down.
  (cd web && npm ci --include=dev --no-audit --no-fund --no-dry-run --no-global --loglevel=error)
  cp web/package-lock.json web/node_modules/.installed
}
