#!/usr/bin/env bash
# Replays the kept corpus through each fuzz target.
source tools/common.sh
configure_sanitized
compile build-sanitize --target fuzzers
log=build-sanitize/fuzz/replay.log
for source in fuzz/*_fuzzer.cpp; do
  corpus=fuzz/corpus/$(basename "$source" _fuzzer.cpp)
  [[ -d $corpus ]] || fail "$source has no inputs in $corpus"
  "build-sanitize/fuzz/${corpus##*/}_fuzzer" -timeout=120 "$corpus"/* 2>"$log" || {
    cat "$log" >&2
    exit 1
  }
  echo "$corpus: $(grep -c '^Executed' "$log") inputs"
done
