// Calls the functions of sample.td.
// lint-flags: -DLINTING
#include "../scalar/expect.h"

#include <hip/hip_bf16.h>

#ifndef LINTING // The library has them only in new_group.sh's copy.
#ifdef half_of
#error "a name that is not reserved must not be a macro"
#endif

__host__ __device__ bool swaps(float one) {
  const __hip_bfloat162 swapped = __swap_members(__float22bfloat162_rn(make_float2(one, 2)));
  return __low2float(swapped) == 2 && __high2float(hipintrin::swap_members(swapped)) == 2;
}

__global__ void calls() {
  EXPECT(half_of(unknown(0x12345678U), hipSide_high) == 0x1234);
  EXPECT(hipintrin::half_of(0x12345678U, unknown(hipSide_low)) == 0x5678);
  const uint4 mixed = make_uint4(unknown(1U), 2, 3, 4) ^ make_uint4(8, 8, 8, 8);
  EXPECT(mixed.x == 12 && mixed.w == 9);
  EXPECT(swaps(unknown(1.0F)));
}

int main() {
  calls<<<1, 1>>>();
  return swaps(1) ? device_verdict() : 1;
}
#endif
