#!/usr/bin/env bash
# Where the global name is left to HIP, the library's body still serves hipintrin::name and the C ABI.
tests=$(dirname "$(readlink -f "$0")")
# shellcheck source=test/build/common.sh
source "$tests/../build/common.sh"
# shellcheck source=tools/toolchain/generated.sh
source "$root/tools/toolchain/generated.sh"

mapfile -t names < <(cd "$root" && CXX=$clang catalogue_rows | awk -F'|' '$2 == "hip" { print "__" $3 }')
expect __ull2double_rn "${names[*]}"
"$TEST_PROGRAMS/hipintrin-check" --arch "$TARGET" --flag=-include "--flag=$tests/library_bodies.h" \
  "${names[@]}"
