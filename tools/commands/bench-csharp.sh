#!/usr/bin/env bash
# bench-csharp     compare a frame's loop in C# with the same in C
source tools/packing.sh
need_dotnet
./dev pack csharp >&2
make_scratch
use_nuget_package
build_dotnet "$scratch/bench" >&2
cc -std=c11 -O2 -Wall -Wextra -Werror -Iinclude csharp/bench/frames.c -Lbuild-test/plugin -ldenizen \
  -Wl,-rpath,"$PWD/build-test/plugin" -o "$scratch/frames"
(cd "$scratch" && dotnet bench/bin/Release/net8.0/Bench.dll ./frames)
