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
sed -i -E 's/\.[0-9]+"$/.999"/' other/hip/hipintrin/generated/isa.inc
expect_error "$not_linked" "$cc" --stock "--offload-arch=$TARGET" -Iother -include hip/hipintrin.h \
  -Xclang -mlink-builtin-bitcode -Xclang "$bitcode" -c "$source"

step "The target is not supported: an error at the call, and only there"
unsupported='does not support this target: give'
expect_error "$unsupported" "${amdgcn[@]}" -c
printf '#include <hip/hip_bf16.h>\n#include <hip/hip_fp16.h>\n__global__ void kernel(int* x) { CALL; }\n' >call.hip
# in_list TARGET MESSAGE FLAG...
in_list() {
  local compile=("$cc" "--offload-arch=$TARGET" "--offload-arch=$1" "${@:3}" -c call.hip)
  quietly "${compile[@]}" -DCALL=++*x
  expect_error "$2" "${compile[@]}" '-DCALL=*x = __vadd4(*x, 1)'
  expect_error "$2" "${compile[@]}" --warp32 '-DCALL=*x = __shfl_sync(-1, *x, 1)'
}
in_list gfx803 "$unsupported"
# Before ROCm 7, HIP's own header refuses it.
if ! grep -q 'wavefront size 64' "$rocm/include/hip/hip_runtime.h"; then
  in_list gfx1030 'remove -mwavefrontsize64' -mwavefrontsize64
fi
if ((llvm_version >= 22)); then
  in_list gfx1250 "$unsupported" -nogpulib
  in_list amdgcnspirv 'a-gfx-target-that-hipintrin-supports' --cuda-device-only -S -emit-llvm
fi
"$cc" --offload-arch=gfx803 -c call.hip '-DCALL=static_assert(HIPINTRIN_SUPPORTED != HIPINTRIN_DEVICE_PASS, "")'

step "The bitcode is missing from the installation"
mkdir bin
cp "$cc" bin
expect_error 'libexec/hipintrin is missing. Build or reinstall' bin/hipintrin-cc -c "$source"
cp -rL "$PREFIX"/{libexec,include} .
expect_error 'hipintrin.bc is missing. Build or reinstall' bin/hipintrin-cc -c "$source"
