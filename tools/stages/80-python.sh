#!/usr/bin/env bash
# The Python package as a user gets it: an sdist, a wheel from that, and a clean environment.
source tools/common.sh
need_test_toolchain
need_linters
has_python_header() {
  [[ -f $("$(system_python)" -c 'import sysconfig; print(sysconfig.get_path("include"))')/$1 ]]
}
need_with has_python_header Python.h:python3-dev
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
python=$scratch/venv/bin/python
install=("$python" -m pip install --quiet --disable-pip-version-check)
export PYTHONDONTWRITEBYTECODE=1

ruff format --no-cache --check python examples/roguelike
ruff check --no-cache python examples/roguelike

"$(system_python)" -m venv "$scratch/venv"
"${install[@]}" --constraint python/requirements.txt build
build_release --target denizen_program
# The sdist is unpacked here and not by `build`, so that the cache can be told where its root is.
build_package() {
  "$python" -m build --sdist --outdir "$scratch/dist" . &&
    tar -xf "$scratch"/dist/*.tar.gz -C "$scratch" &&
    CCACHE_BASEDIR=$(echo "$scratch"/denizen-*) CMAKE_BUILD_PARALLEL_LEVEL=$jobs \
    "$python" -m build --wheel --outdir "$scratch/dist" -Cbuild-dir=build \
      "${release_options[@]/#/-Ccmake.define.}" "$scratch"/denizen-*
}
build_package >"$scratch/log" 2>&1 || fail "the Python package did not build: $(cat "$scratch/log")"
"${install[@]}" --constraint python/requirements.txt "$scratch"/dist/*.whl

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
