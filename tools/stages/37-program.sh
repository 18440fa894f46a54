#!/usr/bin/env bash
# The program in real terminals, and its pictures as other decoders see them.
source tools/common.sh
need_programs python3:python3 tmux:tmux rsvg-convert:librsvg2-bin
need_modules PIL:python3-pil
build_release --target denizen_program
DENIZEN=build-test/denizen "$(system_python)" -m unittest --quiet \
  tools/tests/test_terminal.py tools/tests/test_pictures.py
