// Broadcasts lane 5 with CUDA's 32-bit mask, which stock HIP refuses to compile.
#include "check.h"

__global__ void broadcast(int* wrong_lanes) {
  const int value = 100 + static_cast<int>(threadIdx.x);
  const int with_mask = __shfl_sync(0xFFFFFFFF, value, 5, 32);
  const int without_mask = __shfl(value, 5, 32);
  if (threadIdx.x % 31 == 0)
    printf("thread %2u: __shfl_sync gives %d, __shfl gives %d\n", unsigned{threadIdx.x}, with_mask,
           without_mask);
  if (with_mask != 105 || without_mask != 105)
    atomicAdd(wrong_lanes, 1);
}

int main() {
  int wrong_lanes = 0;
  run_block(broadcast, 32, wrong_lanes);
  return verdict(wrong_lanes == 0);
}
