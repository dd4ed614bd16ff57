// CUDA has the float2 arithmetic from sm_100 on, and defines it lane by lane. So an older GPU
// records it from the scalar intrinsics.
#pragma once

#if defined(__CUDA_ARCH__) && !defined(__HIP__) && __CUDA_ARCH__ < 1000
namespace conformance {

#define CONFORMANCE_PAIR_SHIM(pair, scalar)                                                        \
  template <class... Pairs> __device__ float2 pair(Pairs... pairs) {                               \
    return {scalar(pairs.x...), scalar(pairs.y...)};                                               \
  }
#define CONFORMANCE_PAIR_SHIMS(mode)                                                               \
  CONFORMANCE_PAIR_SHIM(__fadd2_##mode, __fadd_##mode)                                             \
  CONFORMANCE_PAIR_SHIM(__fmul2_##mode, __fmul_##mode)                                             \
  CONFORMANCE_PAIR_SHIM(__ffma2_##mode, __fmaf_##mode)

CONFORMANCE_PAIR_SHIMS(rn)
CONFORMANCE_PAIR_SHIMS(rz)
CONFORMANCE_PAIR_SHIMS(ru)
CONFORMANCE_PAIR_SHIMS(rd)

} // namespace conformance
#endif
