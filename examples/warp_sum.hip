// Sums each 32 threads with a butterfly. The plain loop compiles to DPP and swizzles.
#include "check.h"

struct Sums {
  float of_thread[64];
};

__global__ void warp_sum(Sums* sums) {
  float sum = sums->of_thread[threadIdx.x];
  for (int offset = 16; offset > 0; offset /= 2)
    sum += __shfl_xor_sync(0xFFFFFFFF, sum, offset, 32);
  sums->of_thread[threadIdx.x] = sum;
}

int main() {
  Sums sums;
  for (int thread = 0; thread < 64; ++thread)
    sums.of_thread[thread] = static_cast<float>(thread);
  run_block(warp_sum, 64, sums);

  std::printf("0 + ... + 31 = %g, and 32 + ... + 63 = %g\n", sums.of_thread[0], sums.of_thread[32]);
  bool right = true;
  for (int thread = 0; thread < 64; ++thread)
    right = right && sums.of_thread[thread] == (thread < 32 ? 496.F : 1520.F);
  return verdict(right);
}
