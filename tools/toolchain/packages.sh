# shellcheck shell=bash
# Gets what the build lacks: from the distribution if this user may install, else from conda-forge.

conda_folder=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
conda_folder=${conda_folder%/*/*}/.toolchain/conda
[[ :$PATH: == *:$conda_folder/bin:* ]] || PATH=$conda_folder/bin:$PATH

# packages_for SOURCE NEED...
packages_for() {
  local need apt dnf zypper conda
  # shellcheck disable=SC2034 # read by name
  while read -r need apt dnf zypper conda; do
    if [[ " ${*:2} " == *" $need "* ]]; then tr , '\n' <<<"${!1}"; fi
  done <<'TABLE'
cmake       cmake                      cmake                    cmake                cmake
ninja       ninja-build                ninja-build              ninja                ninja
git         git                        git                      git                  git
pkg-config  pkgconf                    pkgconf-pkg-config       pkgconf-pkg-config   pkg-config
cli11       libcli11-dev               cli11-devel              cli11-devel          cli11
json        nlohmann-json3-dev         json-devel               nlohmann_json-devel  nlohmann_json
mpfr        libmpfr-dev                mpfr-devel               mpfr-devel           mpfr
gtest       libgtest-dev,libgmock-dev  gtest-devel,gmock-devel  gtest,gmock          gtest,gmock
llvm        llvm-22-dev                llvm22-devel             llvm22-devel         llvmdev=22
TABLE
}

manager=
for candidate in zypper dnf apt; do
  if command -v "${candidate/apt/apt-get}" >/dev/null; then manager=$candidate; fi
done

is_offered() {
  case $manager in
    apt) apt-cache policy "$1" | grep 'Candidate: [0-9]' ;;
    dnf) dnf --quiet info "$1" ;;
    zypper) zypper --non-interactive search --match-exact "$1" ;;
    *) false ;;
  esac >/dev/null 2>&1
}

# Sets `install`, the command that takes packages.
case $manager in
  apt) install=(apt-get install -y --no-install-recommends) ;;
  dnf) install=(dnf install -y) ;;
  *) install=(zypper --non-interactive install) ;;
esac

# A password is asked for only at a terminal, and of a user whom sudo is likely to accept.
may_install() {
  ((EUID == 0)) || sudo -n true 2>/dev/null ||
    { [[ -t 0 && " $(id -nG) " =~ \ (sudo|wheel|admin)\  ]] && sudo -v; }
}

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi >&2; }
refresh_packages() { [[ $manager != apt ]] || as_root apt-get update -qq; }
install_now() {
  echo "Installing $*" >&2
  as_root env DEBIAN_FRONTEND=noninteractive "${install[@]}" --quiet "$@"
}

# offered NEED...: prints those that the distribution has.
offered() {
  local need package
  for need in "$@"; do
    for package in $(packages_for "${manager:-apt}" "$need"); do is_offered "$package" || continue 2; done
    echo "$need"
  done
}

from_distribution() {
  local needs packages
  [[ -n $manager ]] && may_install || return 0
  refresh_packages || true
  mapfile -t needs < <(offered "$@")
  mapfile -t packages < <(packages_for "$manager" "${needs[@]}")
  ((${#packages[@]} == 0)) || install_now "${packages[@]}" || true
}

find_conda() { type -P micromamba || type -P mamba || type -P conda || type -P "${CONDA_EXE:-conda}"; }

# conda_command FOLDER PACKAGE...: fills the array `command`.
conda_command() {
  local verb=create
  [[ ! -d $1/conda-meta ]] || verb=install
  command=("$(find_conda || echo micromamba)" "$verb" --quiet --yes --override-channels
    --channel conda-forge --prefix "$@")
}

from_conda() {
  local packages command
  find_conda >/dev/null || return 0
  mapfile -t packages < <(packages_for conda "$@")
  echo "Installing ${packages[*]} from conda-forge into $conda_folder" >&2
  conda_command "$conda_folder" "${packages[@]}"
  "${command[@]}" >&2 || true
}

ask_user() {
  local packages command
  if (($(offered "$@" | wc -l) == $#)) && ((EUID != 0)); then
    mapfile -t packages < <(packages_for "$manager" "$@")
    command=(sudo "${install[@]}" "${packages[@]}")
    echo "The build lacks: $*. Run this, or install micromamba, and try again:"
  else
    mapfile -t packages < <(packages_for conda "$@")
    conda_command "$conda_folder" "${packages[@]}"
    echo "The build lacks: $*. Run this, which needs micromamba but no root, and try again:"
  fi
  printf '  %s\n' "${command[*]@Q}" | sed -E "s/'([-[:alnum:]_=./]+)'/\1/g"
  exit 1
} >&2

# provide LIST-MISSING: that function fills the array `missing`. Getting CMake shows what else is.
provide() {
  local step missing
  "$1"
  for step in from_distribution from_conda from_distribution from_conda ask_user; do
    ((${#missing[@]})) || return 0
    "$step" "${missing[@]}"
    "$1"
  done
}
