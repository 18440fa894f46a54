#!/usr/bin/env bash
# web [--build]    build the designer and the playground into web/site/dist, and serve them
source tools/common.sh
bash web/build.sh wasm
need_node_modules
cd web || exit
npm run --silent site
[[ ${1:-} == --build ]] || exec node_modules/.bin/vite preview site "$@"
