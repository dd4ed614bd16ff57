// With a group switched off, its names are the project's own again.
// lint-flags: -DHIPINTRIN_NO_INTEGER -DHIPINTRIN_NO_WARP
#define WARP_SUITE "SwitchedOff"
#include "device_case.h"

static __device__ unsigned __nv_bswap32(unsigned /*x*/) { return 1; }
template <class Mask> static __device__ int __uni_sync(Mask /*mask*/, int /*predicate*/) {
  return 2;
}

DEVICE_CASE(TheProjectsOwnAreCalled, 32) {
  EXPECT(__nv_bswap32(0x01020304), 1);
  EXPECT(__uni_sync(~0ULL, 0), 2);
  EXPECT(hipintrin::nv_bswap32(0x01020304), 0x04030201);
  EXPECT(hipintrin::uni_sync(~0ULL, 0), 1);
  EXPECT(__float2int_rd(3e9F), 0x7fffffff);
}
