#!/usr/bin/env bash
# fuzz TARGET [S]  fuzz one reader for S seconds (600); the targets are the folders of fuzz/corpus
source tools/common.sh
target=${1:-}
[[ -n $target && -d fuzz/corpus/$target ]] || fail "name one of: $(cd fuzz/corpus && echo *)"
need_toolchain
need_clang
configure build-fuzz -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=Debug -DDENIZEN_CLI=OFF \
  -DDENIZEN_SANITIZE=ON -DDENIZEN_FUZZ=ON -DCMAKE_CXX_FLAGS="-O1 -fsanitize=fuzzer-no-link"
compile build-fuzz --target "${target}_fuzzer"
found=build-fuzz/corpus/$target
mkdir -p "$found"
exec "build-fuzz/fuzz/${target}_fuzzer" -max_total_time="${2:-600}" -timeout=20 \
  -dict=fuzz/words.dict -artifact_prefix="build-fuzz/$target-" "$found" "fuzz/corpus/$target"
