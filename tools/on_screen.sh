#!/usr/bin/env bash
# Runs a command on a virtual screen, with Godot and the Blender application on its PATH:
#
#   bash tools/on_screen.sh godot --version
#
# Debian stable has neither in a version that is new enough, so the first run installs those of
# Debian unstable (2.3 GB) into a root file system of their own. DESKTOP_ROOT names its folder.
# The command sees only the current folder and the temporary folder. It needs root, on Debian.
set -euo pipefail

ROOT=${DESKTOP_ROOT:-${XDG_CACHE_HOME:-$HOME/.cache}/greensward-desktop}
SHARED_FOLDERS=("${TMPDIR:-/tmp}" "$PWD")
PROGRAMS=(godot blender python3-{numpy,requests,cattr,openimageio})
SCREEN=(xvfb xauth fontconfig libx{cursor1,inerama1,i6,randr2,kbcommon0})
DRIVERS=(mesa-vulkan-drivers libvulkan1 libgl1-mesa-dri libglx-mesa0 libgl1 libegl1)

# Must run in a mount namespace of its own, so that its mounts end with it.
enter_root() {
  for folder in "${SHARED_FOLDERS[@]}"; do
    mount --mkdir --bind "$folder" "$ROOT$folder"
  done
  mount --types proc --options ro proc "$ROOT/proc"
  mount --mkdir --types tmpfs shm "$ROOT/dev/shm"
  exec chroot "$ROOT" env --chdir="$PWD" PATH=/usr/sbin:/usr/bin XDG_RUNTIME_DIR=/run "$@"
}

in_root() {
  unshare --mount bash "$0" --in-namespace "$@"
}

apt_in_root() {
  # Unstable's index expires after a week, and a caching mirror may hold an older one.
  in_root DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Check-Valid-Until=false "$@"
}

install_root() {
  if ! command -v debootstrap >/dev/null; then
    apt-get -qq update
    apt-get -qq install debootstrap
  fi
  mkdir -p "$ROOT"
  debootstrap --variant=minbase unstable "$ROOT"
  # This keeps packages from starting their services.
  printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$ROOT/usr/sbin/policy-rc.d"
  apt_in_root update
  apt_in_root install --no-install-recommends "${PROGRAMS[@]}" "${SCREEN[@]}" "${DRIVERS[@]}"
  apt_in_root clean
  touch "$ROOT/.ready"
}

if [[ ${1:?Name a command to run} == --in-namespace ]]; then
  enter_root "${@:2}"
fi
[[ -e $ROOT/.ready ]] || install_root >&2
in_root xvfb-run --auto-servernum --server-args="-screen 0 1600x1000x24" "$@"
