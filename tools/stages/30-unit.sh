#!/usr/bin/env bash
# Every test, with GCC, optimised, and with warnings as errors.
source tools/common.sh
need_test_toolchain
need_programs g++:g++
configure build-test -DCMAKE_CXX_COMPILER=g++ -DCMAKE_BUILD_TYPE=Release -DDENIZEN_TESTS=ON \
  -DDENIZEN_WERROR=ON
compile build-test
run_ctest build-test
