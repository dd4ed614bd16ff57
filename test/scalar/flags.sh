#!/usr/bin/env bash
# flags.sh [FUNCTION...]: the library under each set of compiler flags that it promises to withstand.
# Functions are hipintrin-check's patterns. The default is one function for each way that a flag could do harm.
# With SHIFT set to a number, each set of flags takes another share of the functions, starting there.
tests=$(dirname "$(readlink -f "$0")")
# shellcheck source=test/build/common.sh
source "$tests/../build/common.sh"
flush=-fgpu-flush-denormals-to-zero

if (($#)); then
  functions=("$@")
  sets=('-O0 -g' '-O1 -ffp-contract=fast' '-O2 -g -fgpu-rdc' -ffast-math "$flush"
    "$flush -ffast-math")
else
  functions=(fadd_rn fmul_rn fmaf_rn fmaf_ieee_ru fdiv_rn fdiv_rd fsqrt_rn dsqrt_rn saturatef
    float2int_ru double2float_rd float2half_ru float2bfloat16_rn bfloat162int_ru double2bfloat16
    vsubss4 expf)
  sets=(-ffast-math "$flush" "$flush -O0 -ffp-contract=fast")
fi

status=0
for index in "${!sets[@]}"; do
  set=${sets[index]} share=1/1
  [[ -z ${SHIFT:-} ]] || share=$(((index + SHIFT) % ${#sets[@]} + 1))/${#sets[@]}
  step "$TARGET, clang $llvm_version: $set"
  read -ra flags <<<"$set"
  "$TEST_PROGRAMS/hipintrin-check" --cc "$cc" --arch "$TARGET" "${flags[@]/#/--flag=}" \
    --shard "$share" "${functions[@]}" || status=1
  "$cc" "--offload-arch=$TARGET" -std=c++17 "${flags[@]}" "$tests/neighbours.hip" -o neighbours
  run ./neighbours
done
exit $status
