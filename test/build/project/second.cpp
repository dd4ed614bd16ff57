// lint-flags: -x hip
#include <hip/hip_runtime.h>

__global__ void saturate(long long* result, float x) { *result = __float2ll_rz(x); }

// With -fgpu-rdc, the other file calls this.
__device__ unsigned permute(unsigned selector) { return __byte_perm(0x80, 0, selector); }
