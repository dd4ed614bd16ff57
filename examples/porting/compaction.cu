// Stream compaction, with one atomic a warp instead of one an element.
#include "device_array.h"

#include <algorithm>

__host__ __device__ inline bool is_kept(unsigned value) { return value % 7 < 3; }

// Reserves a slot for each lane that calls it.
__device__ unsigned reserve_slot(unsigned* counter, unsigned* atomics) {
  const unsigned callers = __activemask();
  const int lane = static_cast<int>((threadIdx.y * blockDim.x + threadIdx.x) % warpSize);
  const int leader = __ffs(static_cast<int>(callers)) - 1;
  unsigned first = 0;
  if (lane == leader) {
    first = atomicAdd(counter, __popc(callers));
    atomicAdd(atomics, 1U);
  }
  return __shfl_sync(callers, first, leader) + __popc(callers & ((1U << lane) - 1));
}

__global__ void compact(const unsigned* input, unsigned size, unsigned* output,
                        unsigned* counters) {
  const unsigned index = (blockIdx.x * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  if (index < size && is_kept(input[index]))
    output[reserve_slot(&counters[0], &counters[1])] = input[index];
}

int main() {
  constexpr unsigned size = 10'000;
  // 80 threads: two and a half warps.
  const dim3 block(16, 5);

  std::vector<unsigned> expected = random_words(size);
  const DeviceArray<unsigned> input(expected);
  const DeviceArray<unsigned> output(size);
  const DeviceArray<unsigned> counters(2);
  compact<<<(size + 79) / 80, block>>>(input.data(), size, output.data(), counters.data());

  // Warps finish in any order.
  const std::vector<unsigned> totals = counters.read();
  std::vector<unsigned> kept = output.read();
  kept.resize(totals[0]);
  std::sort(kept.begin(), kept.end());
  expected.erase(std::partition(expected.begin(), expected.end(), is_kept), expected.end());
  std::sort(expected.begin(), expected.end());

  std::printf("kept %u of %u with %u atomics\n", totals[0], size, totals[1]);
  std::printf("checksum %08x, %s\n", checksum(kept), kept == expected ? "complete" : "WRONG");
  return kept == expected ? EXIT_SUCCESS : EXIT_FAILURE;
}
