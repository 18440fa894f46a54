#!/usr/bin/env bash
# soak             play every random crowd, of which the tests play a sample
source tools/common.sh
build_release --target motion_tests mind_tests world_tests physics_tests
DENIZEN_SOAK=1 exec ctest --test-dir build-test --parallel "$jobs" --output-on-failure \
  --no-tests=error --timeout 7200 --tests-regex '^CrowdSoak\.'
