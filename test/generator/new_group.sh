#!/usr/bin/env bash
# A new group, in three files, with each shape that the catalogue takes. It needs what tools/generate does.
sample=$(dirname "$(readlink -f "$0")")
# shellcheck source=test/build/common.sh
source "$sample/../build/common.sh"
copy_sources copy
cp -r "$root"/{.clang-format,catalogue,docs} copy
cp -r "$root"/tools/{generate,generator} copy/tools
mkdir copy/src/sample
cp "$sample/sample.td" copy/catalogue/groups
cp "$sample/bodies.h" copy/src/sample
cp "$sample/portable.h" copy/include/hip/hipintrin/portable/sample.h
cp "$sample/side.h" copy/include/hip/hipintrin/detail

step "What is stale is named"
expect_error 'hipintrin/sample.h is out of date' copy/tools/generate --check
copy/tools/generate
copy/tools/generate --check
expect 'One of the two halves' "$(<copy/docs/reference.md)"
expect 'CATALOGUE_FUNCTION\(half_of_high, .* half_of\(x, hipSide_high\)' "$(<copy/conformance/generated/catalogue.def)"

step "A program calls it, on both sides"
configure_project copy built -DHIPINTRIN_BUILD_TOOLS=OFF "-DHIPINTRIN_ROCM_PATH=$rocm"
quietly cmake --build built --target hipintrin-bitcode
ln -s "$HIPINTRIN_SIM_DIR" built/lib/hipintrin
built/bin/hipintrin-cc "--offload-arch=$TARGET" -Wall -Wextra -Werror "$sample/program.hip" -o program
run ./program

step "A mistake in the catalogue is named"
sed -i 's/let id = "xor_uint4";//' copy/catalogue/groups/sample.td
expect_error "'operator\^' cannot name a symbol" copy/tools/generate

step "A group that is gone leaves no header"
rm copy/catalogue/groups/sample.td
copy/tools/generate
reject sample "$(cd copy/include/hip/hipintrin && echo ./*.h generated/*)"
