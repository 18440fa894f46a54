#!/usr/bin/env bash
# The Python package as a user gets it: an sdist, a wheel from that, and a clean environment.
source tools/packing.sh
need_linters
root=$PWD
make_scratch
python=$scratch/venv/bin/python
install=("$python" -m pip install --quiet --disable-pip-version-check)
export PYTHONDONTWRITEBYTECODE=1

ruff format --no-cache --check python examples/roguelike
ruff check --no-cache python examples/roguelike

"$(system_python)" -m venv "$scratch/venv"
build_release --target denizen_program
./dev pack wheel
"${install[@]}" --constraint python/requirements.txt "$dist"/denizen-*-manylinux*.whl

# It takes from the system only what the manylinux tag promises.
if ldd "$scratch"/venv/lib/python*/site-packages/denizen/_core*.so | grep -v "$scratch" |
  grep -Ev '^\s*(linux-vdso|/lib64/ld-linux-x86-64|lib(c|m|z|gcc_s|stdc\+\+))\.so'; then
  fail "the wheel does not carry those libraries"
fi
grep -q '==== libgif' "$scratch"/venv/lib/python*/site-packages/denizen/THIRD-PARTY.txt

# These run first, while the environment holds no more than the package asks for.
"$python" tools/doc_samples.py python "$scratch/samples" --run "$python" '{file}'
"$python" examples/roguelike --bot --seed 1 | tail -n 1
"$python" -m tools.api_listing python "$python"

"${install[@]}" --requirement python/requirements.txt
cd "$scratch" || exit
DENIZEN=$root/build-test/denizen "$python" -m pytest --quiet -rs -p no:cacheprovider \
  "$root/python/tests" "$root/examples/roguelike"

# mypy passes over what is installed, and only that copy has the extension's stub.
mkdir typed
cp -r venv/lib/python*/site-packages/denizen typed
check_types=(mypy --config-file "$root/python/mypy.ini" --python-executable "$python")
"${check_types[@]}" typed/denizen "$root"/python/{list_api.py,bench}
"${check_types[@]}" --exclude 'test_' "$root/examples/roguelike"
