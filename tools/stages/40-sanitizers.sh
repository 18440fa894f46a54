#!/usr/bin/env bash
# Every test again with Clang, assertions, ASan and UBSan. Golden hashes meet their second
# compiler here.
source tools/common.sh
configure_sanitized
compile build-sanitize
run_ctest build-sanitize
