// With linked_cuda.hip: files of both models, linked under -fgpu-rdc.
#define WARP_SUITE "Linked"
#include "device_case.h"

__device__ int sum_of_32(int value);
__device__ int first_of_32(int value);

DEVICE_CASE(EachFileKeepsItsModel, 64) {
  const int wave = warpSize;
  EXPECT(__reduce_add_sync(~0ULL, 1), wave);
  EXPECT(sum_of_32(1), 32);
  EXPECT(__shfl_sync(~0ULL, t, 0), t / wave * wave);
  EXPECT(first_of_32(t), t / 32 * 32);
}
