// What hipintrin-bench's generated sources include. They then name the kernels that they want.
// lint-flags: -DBENCH_RIVAL -DBENCH_TRIPS=8

#include <hip/hip_runtime.h>

#ifdef BENCH_RIVAL
#include "tools/bench/kernels/rivals.h"
#endif

#include "tools/bench/kernels/scalar.h"
#include "tools/bench/kernels/workloads.h"

BENCH_KERNEL(single, baseline, bench::Nothing)
BENCH_KERNEL(constant, baseline, bench::Nothing)
BENCH_KERNEL(uniform, baseline, bench::Nothing)
BENCH_KERNEL(loop, baseline, bench::Nothing)
