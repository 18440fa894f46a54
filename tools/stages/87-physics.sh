#!/usr/bin/env bash
# The tests of solid bodies again, with Godot's move_and_slide in place of Box2D.
source tools/godot.sh
need_godot
build_release --target physics_tests
DENIZEN_GODOT=godot ctest --test-dir build-test --parallel "$jobs" --output-on-failure \
  --no-tests=error --timeout 900 --tests-regex '^(CrowdSoak\.)?Solid'
