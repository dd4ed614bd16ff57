#!/usr/bin/env bash
# Processors that share an ISA with a simulated one, or that only the compiler knows, compile too.
# shellcheck source=test/build/common.sh
source "$(dirname "$0")/common.sh"
pkg_config "$PREFIX" --cflags hipintrin-amdgcn

targets=(gfx900 gfx906 gfx908 gfx1010 gfx1151)
if ((llvm_version >= 21)); then targets+=(gfx1200 gfx9-4-generic gfx11-generic); fi
if ((llvm_version >= 23)); then targets+=(gfx1154); fi
for target in "${targets[@]}"; do
  step "$target"
  "$llvm/clang" --target=amdgcn-amd-amdhsa "-mcpu=$target" -nogpulib -O1 \
    "${flags[@]}" -c "$here/every_function.c"
  # No ROCm that is tried has device libraries for it yet.
  output=(-c)
  [[ $target != gfx1154 ]] || output=(-S -nogpulib)
  "$cc" "--offload-arch=$target" --cuda-device-only "${output[@]}" "$here/project/main.cpp"
done
