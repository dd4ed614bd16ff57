// What hipintrin-bench's generated sources include. They then name the kernels that they want.
// lint-flags: -DBENCH_ALTERNATIVE -DBENCH_TRIPS=8

#include <hip/hip_runtime.h>

#ifdef BENCH_ALTERNATIVE
#include "tools/bench/kernels/alternatives.h"
#endif

#include "tools/bench/kernels/scalar.h"
#if HIP_VERSION_MAJOR >= 7
#include "tools/bench/kernels/workloads.h"
#endif

BENCH_KERNEL(single, empty, bench::Nothing)
BENCH_KERNEL(constant, empty, bench::Nothing)
BENCH_KERNEL(uniform, empty, bench::Nothing)
BENCH_KERNEL(loop, empty, bench::Nothing)
