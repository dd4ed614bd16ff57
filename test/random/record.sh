#!/usr/bin/env bash
# record.sh RECORDER COUNT: compiles that many random kernels with nvcc, and records this machine's GPU.
set -euo pipefail
tests=$(dirname "$(readlink -f "$0")")
recorder=$1 count=$2 batch=100
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Without contraction, ordinary arithmetic rounds each step. With CUDA 13.0, ptxas's optimiser changes
# what about one kernel in 400 computes, most often a DPX function's predicate.
compile() {
  nvcc -std=c++20 --expt-relaxed-constexpr -w -cubin -arch=native -fmad=false -Xptxas -O0 \
    "-I$tests/../.." "-I$tests/../../include" "$@"
}
for ((first = 0; first < count; first += batch)); do
  "$recorder" source $first $batch >"$work/$first.cu"
  while (($(jobs -r | wc -l) >= $(nproc))); do wait -n; done
  compile "$work/$first.cu" -o "$work/$first.co" &
  compile -ftz=true -DCONFORMANCE_FTZ "$work/$first.cu" -o "$work/$first-ftz.co" &
done
wait

for ((first = 0; first < count; first += batch)); do
  "$recorder" record $first $batch "$work/$first.co" "$work/records.json"
  "$recorder" record $first $batch "$work/$first-ftz.co" "$work/records.json" --flush
done
mv "$work/records.json" "$tests"
