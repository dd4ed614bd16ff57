# shellcheck shell=bash
# Other Debian systems, in chroots under .toolchain/. They need root, and `system` names the one in use.
# shellcheck source=tools/toolchain/debian.sh
source "$(dirname "${BASH_SOURCE[0]}")/debian.sh"

# copy_checkout FOLDER: as a fresh clone would be, with the edits that are not yet committed.
copy_checkout() {
  rm -rf "$1" && mkdir -p "$1"
  git ls-files -z --cached --others --exclude-standard |
    tar -c --null --ignore-failed-read -T - 2>/dev/null | tar -x -C "$1"
}

# bootstrap SUITE PACKAGES: with an ordinary user, and this machine's settings for reaching its mirror.
bootstrap() {
  system=$PWD/.toolchain/$1
  install_packages debootstrap
  rm -rf "$system"
  debootstrap --variant=minbase "--include=passwd,$2" "$1" "$system" "$(debian_mirror)" >/dev/null
  apt-config dump Acquire | grep -v '^Acquire::IndexTargets' >"$system/etc/apt/apt.conf.d/mirror"
  echo 'Dpkg::Use-Pty false;' >>"$system/etc/apt/apt.conf.d/mirror"
  chroot "$system" useradd --create-home owner
}

# inside USER [NAME=VALUE...] <SCRIPT. The mount ends with the script.
inside() {
  # shellcheck disable=SC2016 # the child shell expands them
  unshare --mount bash -c 'mount -t proc proc "$0/proc" && exec chroot "--userspec=$1:$1" "$0" "${@:2}"' \
    "$system" "$1" env -i PATH=/usr/bin:/usr/sbin HOME=/home/owner DEBIAN_FRONTEND=noninteractive \
    "${@:2}" bash -euo pipefail -c "cd && $(cat)" </dev/null
}

# Puts the simulator in /opt/sim, with those of its libraries that the system lacks.
add_simulator() {
  local library folder=$system/opt/sim/lib/hipintrin/sim
  rm -rf "$system/opt/sim" && mkdir -p "$folder" "$system/opt/sim/bin"
  cp -P build/lib/hipintrin/sim/* "$folder"
  cp build/bin/hipintrin-sim "$system/opt/sim/bin"
  for library in $(ldd "$folder/libamdhip64.so" | grep -o '=> /[^ ]*' | cut -c4-); do
    compgen -G "$system/usr/lib/*/${library##*/}" >/dev/null || cp "$library" "$folder"
  done
}

add_checkout() {
  copy_checkout "$system/home/owner/hipintrin"
  chroot "$system" chown -R owner: /home/owner
}
