# shellcheck shell=bash
# Godot for the stages and commands that run it.
source tools/common.sh

godot_home=$PWD/build-godot

# Puts Godot 4 on the PATH: the user's own, or else Debian's with its export templates.
need_godot() {
  command -v godot >/dev/null && return
  [[ -x $godot_home/bin/godot ]] || unpack_godot >&2
  PATH=$godot_home/bin:$PATH
}

# Only Debian unstable has Godot 4, and it wants that suite's C library. So its packages are unpacked
# into a folder, with an apt of their own, and nothing of them is installed.
unpack_godot() {
  local debian=/etc/apt/sources.list.d/debian.sources apt_home=$godot_home/apt
  [[ -f $debian && $(uname -m) == x86_64 ]] || lacking "please put Godot 4.6 or later on the PATH as godot"
  need_programs patchelf:patchelf
  rm -rf "$godot_home"
  mkdir -p "$apt_home"/{etc/apt/preferences.d,var/{lib/apt/lists,cache/apt/archives}/partial}
  mkdir -p "$apt_home/etc/apt/sources.list.d"
  awk '/^URIs:/ { print "Types: deb\n" $0 "\nSuites: sid\nComponents: main"; exit }' $debian >"$apt_home$debian"
  echo "Signed-By: /usr/share/keyrings/debian-archive-keyring.gpg" >>"$apt_home$debian"
  local apt=(apt-get -qq -o "Dir=$apt_home" -o Dir::State::status=/dev/null -o "APT::Sandbox::User=$(id -un)")
  local programs=(godot godot-template-{debug,release})
  echo "dev: unpacking Godot into $godot_home"
  # With libgl1 comes a software renderer, for pictures.
  { "${apt[@]}" update && "${apt[@]}" install -y --download-only --no-install-recommends \
    "${programs[@]}" libgl1; } || lacking "please put Godot 4.6 or later on the PATH as godot"
  find "$apt_home" -name '*.deb' -exec dpkg-deb --extract {} "$godot_home" \;
  rm -r "$apt_home"

  local libraries=$godot_home/usr/lib/x86_64-linux-gnu program
  # These two have search paths of their own, which would lead out of the folder.
  find "$libraries" -maxdepth 1 -type f \( -name 'libpulse*' -o -name 'libLLVM*' \) \
    -exec patchelf --remove-rpath {} \;
  for program in "${programs[@]}"; do
    patchelf --set-interpreter "$libraries/ld-linux-x86-64.so.2" --force-rpath \
      --set-rpath "$libraries:$libraries/pulseaudio" "$godot_home/usr/bin/$program"
  done
  # Last, so that a folder that was left half done is not taken for whole.
  ln -s usr/bin "$godot_home/bin"
}

# quiet_godot ARGS...  runs it headless, and fails if it prints an error or a warning, as its exit
# status does not say.
quiet_godot() {
  local said status=0
  said=$(timeout 600 godot --headless "$@" 2>&1) || status=$?
  # Jolt warns when its threads are starved of processors, and then waits for them.
  if ((status)) || grep -qE 'ERROR|WARNING' <<<"${said//WARNING: Jolt Physics job system/}"; then
    echo "$said" >&2
    fail "godot $* did not end cleanly"
  fi
}

# install_addon PROJECT  unpacks the zip of `./dev pack godot` into a project, and imports that.
install_addon() {
  local unpacked
  unpacked=$(mktemp -d)
  python3 -m zipfile --extract dist/godot/denizen-godot-*.zip "$unpacked"
  rm -rf "$1/addons/denizen"
  cp -r "$unpacked"/*/addons "$1"
  rm -r "$unpacked"
  import_project "$1"
}

# import_project PROJECT  imports one that has the add-on.
import_project() {
  # Without this, Godot 4.6 aborts at the end of a project's first headless import.
  mkdir -p "$1/.godot"
  echo res://addons/denizen/denizen.gdextension >"$1/.godot/extension_list.cfg"
  quiet_godot --path "$1" --import
}

# use_physics PROJECT ENGINE  chooses one of `physics_engines` for the runs that follow.
# shellcheck disable=SC2034
physics_engines=(GodotPhysics3D "Jolt Physics")
use_physics() { printf '[physics]\n3d/physics_engine="%s"\n' "$2" >"$1/override.cfg"; }

# export_for_linux PROJECT PROGRAM  exports all of a project's resources, with the release template
# that is beside godot, or else the one that the editor has installed.
export_for_linux() {
  cat >"$1/export_presets.cfg" <<PRESET
[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
custom_template/release="$(command -v godot-template-release || true)"
binary_format/architecture="x86_64"
PRESET
  mkdir -p "$(dirname "$2")"
  quiet_godot --path "$1" --export-release Linux "$2"
}
