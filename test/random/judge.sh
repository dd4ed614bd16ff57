#!/usr/bin/env bash
# judge.sh FIRST COUNT [ROUND]: judges these random kernels on TARGET, in batches. Each batch takes the
# next set of flags, and the round shifts which.
tests=$(dirname "$(readlink -f "$0")")
# shellcheck source=test/build/common.sh
source "$tests/../build/common.sh"
end=$(($1 + $2)) round=${3:-0} batch=20 status=0
flush=-fgpu-flush-denormals-to-zero
sets=('--warp32 -O3' "-O3 $flush" '-O2 -g -ffp-contract=fast' "--warp32 -O1 $flush"
  '--warp32 -O3 -fgpu-rdc' "--warp32 -O2 $flush -ffp-contract=fast" '-O0 -g')

for ((first = $1; first < end; first += batch)); do
  count=$((end - first < batch ? end - first : batch))
  set=${sets[(first / batch + round) % ${#sets[@]}]}
  read -ra flags <<<"$set"
  "$TEST_PROGRAMS/random-kernels" source $first $count >kernels.hip
  "$cc" "--offload-arch=$TARGET" -std=c++20 "-I$root" --cuda-device-only --no-gpu-bundle-output \
    "${flags[@]}" kernels.hip -o kernels.co
  mode=()
  [[ $set != *$flush* ]] || mode=(--flush)
  ${SIMULATOR:+"$SIMULATOR" --quiet --arch "$TARGET" --max-steps 10000000} \
    "$TEST_PROGRAMS/random-kernels" judge $first $count kernels.co "$tests/records.json" "${mode[@]}" ||
    { status=1 && echo "FAILED: $count from $first on $TARGET, clang $llvm_version, with $set"; }
done
exit $status
