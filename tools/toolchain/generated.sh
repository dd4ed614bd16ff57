# shellcheck shell=bash
# What the scripts that write files from the catalogues share. They run in the project's root.

# One line for each scalar row: family|provider|name|result|parameters
catalogue_rows() {
  "${CXX:-c++}" -E -P -x c++ -Iinclude/hip/hipintrin - <<'SOURCE' | grep .
#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters) family|provider|name|Result|Parameters
#include "catalogue.def"
SOURCE
}

# update FILE TEXT [--check]
update() {
  if (($# == 2)); then
    printf '%s\n' "$2" >"$1"
  elif [[ ${*:3} != --check ]]; then
    echo "usage: tools/${0##*/} [--check]" >&2 && exit 2
  elif ! diff "$1" - <<<"$2"; then
    echo "$1 is out of date: run tools/${0##*/}" >&2 && exit 1
  fi
}
