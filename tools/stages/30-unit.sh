#!/usr/bin/env bash
# Every test, with GCC, optimised, and with warnings as errors.
source tools/common.sh
build_release --target all
run_ctest build-test
