#!/usr/bin/env bash
# Where the global name is left to HIP, the library's body still serves hipintrin::name and the C ABI.
tests=$(dirname "$(readlink -f "$0")")
# shellcheck source=test/build/common.sh
source "$tests/../build/common.sh"

mapfile -t names < <(catalogue | awk -F'|' '$3 == "hip" { print $2 }')
expect __ull2double_rn "${names[*]}"
"$TEST_PROGRAMS/hipintrin-check" --arch "$TARGET" --flag=-include "--flag=$tests/library_bodies.h" \
  "${names[@]}"
