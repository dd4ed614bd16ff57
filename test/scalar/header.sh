#!/usr/bin/env bash
# The scalar header with the ROCm that PREFIX was built for: whose overload wins, and how class
# types reach the bitcode.
tests=$(dirname "$(readlink -f "$0")")
# shellcheck source=test/build/common.sh
source "$tests/../build/common.sh"
options=("--offload-arch=$TARGET" -std=c++17)
to_ir=("${options[@]}" -w --cuda-device-only -S -emit-llvm -o - "$tests/every_row.hip")
header=("-I$PREFIX/include" -include hip/hipintrin.h)
hip_first=(-include hip/hip_runtime.h -include hip/hip_fp16.h -include hip/hip_bf16.h)

# Without the bitcode, each of the library's overloads leaves its symbol undefined.
symbols() { sed -n 's/^declare.*@"\?__hipintrin_\([a-z0-9_]*\)\..*/\1/p' | sort; }

ir=$("$cc" --stock "${header[@]}" -O0 "${to_ir[@]}")
sed -n 's/^define.*@call_\([a-z0-9_]*\)(.*/\1/p' <<<"$ir" | sort >rows
expect '\<float2half_rd\>' "$(<rows)"

step "The library's overload is chosen when its header comes first"
symbols <<<"$ir" | diff rows -

step "...and when HIP's come first"
"$cc" --stock "${hip_first[@]}" "${header[@]}" -O0 "${to_ir[@]}" | symbols | diff rows -

step "Each declaration has the type of its body, or the call could not be inlined"
"$cc" -O1 "${to_ir[@]}" >linked.ll
if grep 'call.*@"\?__hipintrin_' linked.ll; then fail "calls are left"; fi

step "A family can be switched off, and stays reachable in the namespace"
cat >own.hip <<'SOURCE'
#include <hip/hip_bf16.h>
int __fadd_ru, __vadd4, __vimax3_s32, __dp4a, __double2half, __floats2bfloat162_rn,
    __float2bfloat16_rd, __ldcv, __nanosleep;
__device__ double __tanhf(float);
__global__ void kernel(float* x) {
  static_assert(sizeof __tanhf(*x) == sizeof(double));
  *x = hipintrin::fadd_ru(hipintrin::ldcv(x), hipintrin::tanhf(*x));
}
SOURCE
"$cc" "${options[@]}" -DHIPINTRIN_NO_{ARITHMETIC,SIMD,DPX,DOT,HALF,BFLOAT16,FAST_MATH,SYSTEM} -c own.hip

step "A cache hint on a type that CUDA has none for"
echo '__global__ void kernel(float3* x) { x[0] = __ldcg(x + 1); }' >odd.hip
expect_error 'cache-hinted load or store' "$cc" "${options[@]}" -c odd.hip

step "Class types, shims and the host, in both orders"
"$cc" "${options[@]}" "$tests/interface.hip" -o interface
run ./interface
"$cc" --stock "${options[@]}" "${hip_first[@]}" "${header[@]}" -Wno-linker-warnings \
  -Xclang -mlink-builtin-bitcode -Xclang "$bitcode" "$tests/interface.hip" -o interface
run ./interface
