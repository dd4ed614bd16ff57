#!/usr/bin/env bash
# ISAs that the catalogue gives one copy of a function must each have compiled it to the same code.
# shellcheck source=test/build/common.sh
source "$(dirname "$0")/common.sh"

# One line for each function of each ISA, without the names of values or the numbers of types and attributes.
for part in "$PREFIX"/bitcode/part-*.bc; do
  "$llvm/opt" -S --discard-value-names "$part" | awk '
    /^define / { match($0, /@[^(]+/); name = substr($0, RSTART, RLENGTH); text = "" }
    name { gsub(/[#!][0-9]+|\.[0-9]+"/, ""); text = text $0 }
    name && /^}/ { print name, text; name = "" }'
done | sort -u | cut -d ' ' -f 1 >functions
expect __hipintrin_vadd4 "$(<functions)"
differing=$(uniq -d functions)
[[ -z $differing ]] || fail "these differ between ISAs, and need a finer sharing: $differing"
