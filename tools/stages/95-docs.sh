#!/usr/bin/env bash
# The site of the manual builds with no broken link, and every public call has a comment.
source tools/docs/build.sh
build_site
need_libclang
"$(system_python)" -B -m unittest --quiet tools/tests/test_doc_site.py
