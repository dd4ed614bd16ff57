# shellcheck shell=bash
# Gets Debian packages: installed from the machine's own release, or unpacked from another suite.

# shellcheck source=tools/toolchain/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"

# install_packages PACKAGE...: installs those that are missing.
install_packages() {
  local package missing=()
  if [[ $manager != apt ]]; then
    echo "This needs Debian, for its packages: $*" >&2
    return 1
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ! may_install; then
    printf 'Run this, and try again:\n  sudo %s\n' "${install[*]} ${missing[*]}" >&2
    return 1
  fi
  refresh_packages
  install_now "${missing[@]}"
}

# Prints the Debian mirror that this machine's own sources name.
debian_mirror() {
  local mirror query=(apt-get indextargets --no-release-info)
  # shellcheck disable=SC2016 # apt expands these fields
  mirror=$("${query[@]}" --format '$(RELEASE) $(REPO_URI)' |
    awk '$1 ~ /^(bookworm|trixie|forky|sid|(old|un)?stable|testing)$/ && !seen++ { print $2 }')
  [[ -n $mirror ]] || { echo "apt's sources name no Debian mirror; set ROCM_PATH." >&2 && return 1; }
  echo "$mirror"
}

# unpack_packages SUITE FOLDER PACKAGE...: apt runs on private state, with signatures checked, so
# the system's own set-up stays as it is.
unpack_packages() (
  local suite=$1 folder=$2 mirror state deb
  shift 2
  mirror=$(debian_mirror)
  state=$(mktemp -d)
  trap 'rm -rf "$state"' EXIT
  mkdir -p "$state/lists/partial" "$folder"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" \
    >"$state/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o Dir::State::status=/dev/null
    -o "APT::Sandbox::User=$(id -un)")
  cd "$state" || exit
  "${apt[@]}" update --error-on=any >&2
  "${apt[@]}" download "$@" >&2
  for deb in ./*.deb; do dpkg -x "$deb" "$folder"; done
)
