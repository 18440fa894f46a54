#!/usr/bin/env bash
# The World's tests, and so the golden hash, on AArch64 under QEMU.
source tools/packing.sh
need_test_toolchain
need_programs aarch64-linux-gnu-g++:g++-aarch64-linux-gnu qemu-aarch64:qemu-user
cross_options Linux aarch64-linux-gnu-@ build-arm
cross+=(-DCMAKE_SYSTEM_PROCESSOR=aarch64)
cross_gtest build-arm
cmake -S . -B build-arm/denizen "${cross[@]}" -DCMAKE_BUILD_TYPE=Release -DDENIZEN_WERROR=ON \
  -DDENIZEN_IO=OFF -DDENIZEN_TESTS=ON -DCMAKE_CXX_FLAGS=-Wno-psabi
compile build-arm/denizen --target world_tests
# The soaks find nothing that depends on the processor, and take minutes when emulated.
timeout 900 qemu-aarch64 build-arm/denizen/tests/world_tests --gtest_brief=1 --gtest_filter='-Soak.*'
