# shellcheck shell=bash
# Builds the site of the manual, for `./dev docs` and its stage.
source tools/common.sh

site=build-docs/site

need_sphinx() {
  local venv=build-docs/venv
  if ! cmp -s tools/docs/requirements.txt "$venv/requirements.txt"; then
    need_programs python3:python3
    need_modules ensurepip:python3-venv
    "$(system_python)" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
      lacking "Sphinx needs Python 3.11 or later"
    "$(system_python)" -m venv "$venv"
    "$venv/bin/pip" install --quiet --disable-pip-version-check --no-compile \
      -r tools/docs/requirements.txt
    cp tools/docs/requirements.txt "$venv/requirements.txt"
  fi
  PATH=$PWD/$venv/bin:$PATH
}

# Every warning is an error, a broken link or anchor among them.
# The designer and the playground go beside the manual if they have been built.
build_site() {
  need_sphinx
  python3 -B -m tools.doc_site build-docs/source
  rm -rf "$site" build-docs/cache
  mkdir -p "$site"
  local options=()
  if [[ -f web/site/dist/index.html ]]; then
    cp -r web/site/dist "$site/tools"
    options+=(--html-define with_tools=1)
  fi
  sphinx-build --quiet --fail-on-warning --conf-dir tools/docs --doctree-dir build-docs/cache \
    --jobs "$jobs" ${options[@]+"${options[@]}"} build-docs/source "$site"
}
