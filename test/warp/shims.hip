// What ported projects define for themselves, beside the header.
#define WARP_SUITE "Shims"
#include "device_case.h"

#ifndef __CUDA_ARCH__
#define __CUDA_ARCH__ 1300
#endif
#define WARP_SIZE 32
#define FULL_MASK 0xffffffff

[[maybe_unused]] static __device__ void __syncwarp() {}
[[maybe_unused]] static __device__ void __syncwarp(unsigned /*mask*/) {}

// Wrong on purpose: the library's is the one to be called.
[[maybe_unused]] static __device__ unsigned __nv_bswap32(unsigned /*x*/) { return 0; }

template <class T> static __device__ T __shfl_up_sync(unsigned /*mask*/, T value, unsigned delta) {
  return __shfl_up(value, delta, WARP_SIZE);
}

static __global__ void __byte_perm(Outcome* outcome) {
  const int t = 0;
  EXPECT(__byte_perm(0x33221100, 0x77665544, at_run_time(0x7531)), 0x77553311);
}

HOST_CASE(AKernelNamedAfterAnIntrinsic) { return hipintrin::warp_test::launch(__byte_perm, {}); }

DEVICE_CASE(Functions, 64) {
  static __shared__ int slots[64];
  slots[t] = t;
  __syncwarp();
  EXPECT(slots[t ^ 1], t ^ 1);
  __syncwarp(FULL_MASK);
  EXPECT(__nv_bswap32(0x01020304), 0x04030201);
  EXPECT(__shfl_up_sync(FULL_MASK, t, 1), t % 32 == 0 ? t : t - 1);
  EXPECT(__shfl_sync(FULL_MASK, t, 0, WARP_SIZE), t / 32 * 32);
}

#define __shfl_xor_sync(mask, value, lanes, width) __shfl_xor(value, lanes, width)
#define __syncwarp(...) __builtin_amdgcn_wave_barrier()

DEVICE_CASE(Macros, 64) {
  __syncwarp();
  EXPECT(__shfl_xor_sync(FULL_MASK, t, 4, WARP_SIZE), t ^ 4);
  EXPECT(hipintrin::shfl_xor_sync(FULL_MASK, t, 4, WARP_SIZE), t ^ 4);
}
