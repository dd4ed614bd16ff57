#!/usr/bin/env bash
# The scalar header with the ROCm that PREFIX was built for: whose overload wins, and how class
# types reach the bitcode.
tests=$(dirname "$(readlink -f "$0")")
# shellcheck source=test/build/common.sh
source "$tests/../build/common.sh"
options=("--offload-arch=$TARGET" -std=c++17)
to_ir=("${options[@]}" -w --cuda-device-only -S -emit-llvm -o - "$tests/every_function.hip")
header_alone=("-I$PREFIX/include" -include hip/hipintrin.h)
header=("-I$PREFIX/include/hip/hipintrin/late" "${header_alone[@]}")
hip_first=(-DHIP_FIRST -include hip/hip_runtime.h -include hip/hip_fp16.h -include hip/hip_bf16.h)

# Without the bitcode, each of the library's overloads leaves its symbol undefined.
symbols() { sed -n 's/^declare.*@"\?__hipintrin_\([a-z0-9_]*\)\..*/\1/p' | sort; }

ir=$("$cc" --stock "${header[@]}" -O0 "${to_ir[@]}")
sed -n 's/^define.*@call_\([a-z0-9_]*\)(.*/\1/p' <<<"$ir" | sort >functions
expect '\<float2half_rd\>' "$(<functions)"

step "The library's overload is chosen when its header comes first"
symbols <<<"$ir" | diff functions -

step "...and when HIP's come first"
"$cc" --stock "${hip_first[@]}" "${header[@]}" -O0 "${to_ir[@]}" | symbols | diff functions -

step "...and without the late headers, or with them after ROCm's"
"$cc" --stock "${header_alone[@]}" -O0 "${to_ir[@]}" | symbols | diff functions -
"$cc" --stock "${header_alone[@]}" -idirafter "$PREFIX/include/hip/hipintrin/late" -O0 "${to_ir[@]}" |
  symbols | diff functions -

step "A file pays for half and bfloat16 only if it has their types, whichever header of HIP's brings them"
preprocess() { "$cc" "${options[@]}" -E -M --cuda-host-only "$@" -x hip /dev/null 2>/dev/null; }
reject '/(half|bfloat16)\.h' "$(preprocess)"
for file in "$rocm"/include/hip/hip_{fp*,bf*,ext_ocp,cooperative_groups}.h; do
  read_files=$(preprocess -include "hip/${file##*/}") || continue
  if matches amd_hip_fp16.h "$read_files"; then expect hipintrin/half.h "$read_files"; fi
  if matches amd_hip_bf16.h "$read_files"; then expect hipintrin/bfloat16.h "$read_files"; fi
done

step "The library's is chosen if a later HIP defines every one of them, for the host too"
cat >later.h <<SOURCE
#include "$tests/classes.h"
#define LATER(name, Result, Parameters) __host__ __device__ inline Result name Parameters { __builtin_trap(); }
SOURCE
"$cc" --stock "${options[@]}" -E --cuda-device-only -include later.h -x hip /dev/null -o stock.txt
catalogue | awk -F'|' 'NR == FNR { has[$1]; next }
    !($2 in has) { gsub(/hipintrin_/, "with_hip_classes::&", $4); sub(/\(/, ", (", $4); print "LATER(" $2 ", " $4 ")" }' \
  <(grep -oE '\<__\w+' stock.txt) - |
  grep -vE 'floats?2bfloat162_rn' >>later.h # These two are templates, which a plain function beats.
expect 'LATER.__vadd4,' "$(<later.h)"
"$cc" --stock "${header[@]}" -include later.h -O0 "${to_ir[@]}" | symbols | diff functions -

step "So is each warp and system function, in both models"
for options_of_model in '' -DHIP_ENABLE_EXTRA_WARP_SYNC_TYPES -DHIPINTRIN_WARP32; do
  "$cc" --stock "${header[@]}" "${options[@]}" -DHIP_ENABLE_WARP_SYNC_BUILTINS ${options_of_model:+"$options_of_model"} \
    -O1 -w --cuda-device-only -S -emit-llvm -o calls.ll "$tests/every_overload.hip"
  expect '^[0-9]{3} calls reach it $' "$(awk '
    /^define .*@call_/ { name = $0; sub(/^[^@]*@/, "", name); sub(/\(.*/, "", name); ours = theirs = 0 }
    name && /call .*@"?__hipintrin_/ { ours = 1 }
    name && /call .*@(llvm\.amdgcn|__ockl|_Z)/ { theirs = 1 }
    name && /^}/ { if (ours && !theirs) ++count; else print name, "reaches HIP"; name = "" }
    END { print count, "calls reach it" }' calls.ll)"
done

step "Each declaration has the type of its body, or the call could not be inlined"
"$cc" -O1 "${to_ir[@]}" >linked.ll
if grep 'call.*@"\?__hipintrin_' linked.ll; then fail "calls are left"; fi

step "CUDA's model has CUDA's result types"
"$cc" "${options[@]}" --warp32 -fsyntax-only "$tests/result_types.hip"
"$cc" "${options[@]}" --warp32 -fsyntax-only -DHIP_ENABLE_EXTRA_WARP_SYNC_TYPES "$tests/result_types.hip"

step "Each function that is not overloaded has an address, which is the library's"
overloaded='dp[24]a.*|hadd|ffs|ffsll|(low|high)2float.*|floats?2bfloat162_rn'
grep -vxE "$overloaded" functions >single
{
  echo '#include <hip/hip_bf16.h>'
  echo '#include <hip/hip_fp16.h>'
  echo '__global__ void kernel(void** out) {'
  sed 's/.*/{ auto f = __&; *out++ = reinterpret_cast<void*>(f); }/' single
  echo '}'
} >addresses.hip
"$cc" "${options[@]}" --warp32 -fsyntax-only addresses.hip
"$cc" "${options[@]}" -fsyntax-only addresses.hip
"$cc" --stock "${header[@]}" "${options[@]}" -O0 --cuda-device-only -S -emit-llvm -o - addresses.hip |
  symbols | diff single -

step "A group can be switched off, and stays reachable in the namespace"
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

step "The host cannot call what only the device has"
echo '__host__ __device__ int f(int x) { return __vabs4(x); } int main(int n, char**) { return f(n); }' >host.hip
expect_error 'the host cannot call a device function' "$cc" "${options[@]}" -c host.hip

step "Class types, shims and the host, in both orders"
for program in interface shims host; do
  "$cc" "${options[@]}" -Wall -Wextra -Werror "$tests/$program.hip" -o $program
  run ./$program
  "$cc" --stock "${options[@]}" "${hip_first[@]}" "${header[@]}" -Wno-linker-warnings \
    -Xclang -mlink-builtin-bitcode -Xclang "$bitcode" "$tests/$program.hip" -o $program
  run ./$program
done
"$cc" "${options[@]}" --warp32 "$tests/shims.hip" -o shims
run ./shims
