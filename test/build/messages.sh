#!/usr/bin/env bash
# Each mistake gets a message that names the fix, on every route.
# shellcheck source=test/build/common.sh
source "$(dirname "$0")/common.sh"
source=$here/project/second.cpp
probe=$here/probe
not_linked='hipintrin.bc is not linked, or is from another version.*-mlink-builtin-bitcode'
header_only=("$cc" --stock "--offload-arch=$TARGET" "-I$PREFIX/include" -include hip/hipintrin.h)

step "The bitcode is not linked: HIP"
expect_error "$not_linked" "${header_only[@]}" -c "$source"
expect_error "$not_linked" "${header_only[@]}" -O0 -c "$source"
expect_error "$not_linked" "${header_only[@]}" -fgpu-rdc -fPIC -shared "$source"

step "The bitcode is not linked: C"
amdgcn=("$llvm/clang" --target=amdgcn-amd-amdhsa -nogpulib -fmath-errno -O2 "$probe/probe.c"
  -I"$PREFIX"/include{,/hip/hipintrin/libm})
expect_error "$not_linked" "${amdgcn[@]}" "-mcpu=$TARGET" -c
expect_error "$not_linked" "${amdgcn[@]}" "-mcpu=$TARGET" -flto

step "The bitcode is not linked, or the host would call it: OpenMP"
openmp=("$clang" -fopenmp "--offload-arch=$TARGET" -nogpulib -nogpuinc -O2 -fPIC -shared -nostdlib
  "-I$PREFIX/include" "$probe/probe_openmp.cpp" -fmath-errno
  -Xoffload-linker "$PREFIX/lib/hipintrin/libm.bc")
expect_error "$not_linked" "${openmp[@]}" -fopenmp-offload-mandatory
expect_error 'is_device_only.add_fopenmp_offload_mandatory' "${openmp[@]}" \
  -Xclang -mlink-builtin-bitcode -Xclang "$bitcode" -Wl,--no-undefined

step "The header is from another version"
cp -rL "$PREFIX/include" other
sed -i -E 's/(define HIPINTRIN_VERSION) [0-9]+/\1 999/' other/hip/hipintrin/version.h
expect_error "$not_linked" "$cc" --stock "--offload-arch=$TARGET" -Iother -include hip/hipintrin.h \
  -Xclang -mlink-builtin-bitcode -Xclang "$bitcode" -c "$source"

step "The target is not supported"
expect_error 'does not support this target: give' "$cc" --offload-arch=gfx803 -c "$source"
expect_error 'does not support this target: give' "${amdgcn[@]}" -c
expect_error 'remove -mwavefrontsize64' "$cc" --offload-arch=gfx1030 -mwavefrontsize64 -c "$source"

step "The bitcode is missing from the installation"
mkdir bin
cp "$cc" bin
expect_error 'hipintrin.bc is missing. Build or reinstall' bin/hipintrin-cc -c "$source"
