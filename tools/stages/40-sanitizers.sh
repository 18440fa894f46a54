#!/usr/bin/env bash
# Every test again with Clang, a debug build, ASan and UBSan. Golden hashes meet their second
# compiler here.
source tools/common.sh
configure_sanitized
compile build-sanitize
run_ctest build-sanitize
