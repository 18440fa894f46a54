#!/usr/bin/env bash
# build.sh wasm      writes src/generated/, and compiles the library to src/*.wasm
# build.sh package   does that, and then fills dist/
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/common.sh

build_wasm() {
  need_programs wasm-split:binaryen llvm-nm:llvm
  need_programs python3:python3 emcc:emscripten cmake:cmake ninja:ninja-build "${CXX:-c++}:g++"
  need_headers nlohmann/json.hpp:nlohmann-json3-dev
  python3 -B -m tools.bindings javascript web/src/generated
  # Debian's Emscripten keeps its own Node modules here.
  export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
  export EM_COMPILER_WRAPPER=${CMAKE_CXX_COMPILER_LAUNCHER:-}
  [[ -n $EM_COMPILER_WRAPPER ]] || unset EM_COMPILER_WRAPPER
  CMAKE_CXX_COMPILER_LAUNCHER='' emcmake cmake -S web -B build-web -G Ninja --log-level=WARNING
  compile build-web
  python3 tools/split_wasm.py split build-web/denizen.wasm web/src
}

build_package() {
  need_node_modules
  rm -rf web/dist
  web/node_modules/.bin/tsc -p web/tsconfig.build.json --emitDeclarationOnly
  # The declarations keep the comments, so a page need not download them.
  web/node_modules/.bin/tsc -p web/tsconfig.build.json --removeComments --declaration false --noCheck
  (cd web && node_modules/.bin/vite build --config readers.config.ts --logLevel warn)
  cp web/src/*.wasm web/dist/
  printf 'export const %s = "%s";\n' wasm "$(base64 <web/src/denizen.wasm | tr -d '\n')" \
    tools "$(base64 <web/src/denizen-tools.wasm | tr -d '\n')" >web/dist/embedded.js
  cp LICENSE web/
}

# `npm pack` prints the name of the package, and nothing else may.
exec >&2
build_wasm
if [[ ${1:-} == package ]]; then build_package; fi
