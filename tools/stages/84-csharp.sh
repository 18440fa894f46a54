#!/usr/bin/env bash
# The NuGet package on .NET and the Unity package's files on Mono, outside the checkout.
source tools/packing.sh
need_programs python3:python3 mono:mono-runtime
need_with ls /usr/lib/mono/4.5/Facades/netstandard.dll:mono-devel
need_modules yaml:python3-yaml
need_dotnet
(cd csharp && dotnet format whitespace --folder --verify-no-changes --exclude '*/generated' '*/obj')
build_release --target denizen_program
./dev pack csharp

root=$PWD
export DENIZEN=$root/build-test/denizen
make_scratch
use_nuget_package
cp -r examples/data dist/unity "$scratch"
"$(system_python)" -m unittest --quiet tools/tests/test_unity_package.py
build_dotnet "$scratch/tests"
cp -r "$scratch/tests/bin/Release/net8.0" "$scratch/net"
mkdir "$scratch/mono"
cp "$scratch"/tests/bin/Release/netstandard2.1/Tests.dll "$scratch"/unity/*/Runtime/Denizen.dll \
  "$scratch"/unity/*/Runtime/Plugins/x86_64/libdenizen.so "$scratch/mono"

for runner in "dotnet $scratch/net" "mono $scratch/mono"; do
  (cd "$scratch/data" && "${runner%% *}" "${runner#* }/Tests.dll")
  find "${runner#* }" -name libdenizen.so -delete
  "${runner%% *}" "${runner#* }/Tests.dll" --without-library
done

# The benchmark is only compiled, so that it is linted and cannot rot.
build_dotnet "$scratch/bench"
while IFS= read -r sample; do
  cp "$sample" "$scratch/sample/Program.cs"
  build_dotnet "$scratch/sample"
  cp -r "$scratch/sample/bin/Release" "${sample%.cs}"
  cp "$scratch"/unity/*/Runtime/{Denizen.dll,Plugins/x86_64/libdenizen.so} "${sample%.cs}/netstandard2.1"
done <<<"$(python3 tools/doc_samples.py csharp "$scratch/samples")"
for runner in dotnet:net8.0 mono:netstandard2.1; do
  python3 tools/doc_samples.py csharp "$scratch/samples" \
    --run "${runner%:*}" "$scratch/samples/{name}/${runner#*:}/Sample.dll"
done
