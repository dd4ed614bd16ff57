// One stable pass of a radix sort, on the low four bits. Each warp ranks a tile of 32 keys.
#include "device_array.h"

#include <algorithm>

constexpr int digit_bits = 4;
constexpr int digits = 1 << digit_bits;

// The lanes whose key has this lane's digit, found one bit at a time.
__device__ unsigned lanes_with_digit(unsigned digit, bool has_key) {
  unsigned peers = __ballot_sync(0xffffffff, has_key);
  for (int bit = 0; bit < digit_bits; ++bit) {
    const bool is_set = (digit >> bit & 1) != 0;
    const unsigned votes = __ballot_sync(0xffffffff, is_set);
    peers &= is_set ? votes : ~votes;
  }
  return peers;
}

__global__ void count(const unsigned* keys, unsigned size, unsigned* counts, unsigned tiles) {
  const unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
  const unsigned valid = __ballot_sync(0xffffffff, index < size);
  if (index >= size)
    return;
  const unsigned digit = keys[index] % digits;
  const unsigned peers = __match_any_sync(valid, digit);
  if (static_cast<int>(threadIdx.x & 31) == __ffs(static_cast<int>(peers)) - 1)
    counts[digit * tiles + index / 32] = __popc(peers);
}

// An exclusive scan by one warp.
__global__ void scan(unsigned* counts, unsigned size) {
  unsigned carry = 0;
  for (unsigned start = 0; start < size; start += warpSize) {
    const unsigned index = start + threadIdx.x;
    const unsigned own = index < size ? counts[index] : 0;
    unsigned sum = own;
    for (unsigned offset = 1; offset < warpSize; offset *= 2) {
      const unsigned below = __shfl_up_sync(0xffffffff, sum, offset);
      if (threadIdx.x >= offset)
        sum += below;
    }
    if (index < size)
      counts[index] = carry + sum - own;
    carry += __shfl_sync(0xffffffff, sum, 31);
  }
}

__global__ void scatter(const unsigned* keys, unsigned size, const unsigned* starts, unsigned tiles,
                        unsigned* sorted) {
  const unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
  const unsigned key = index < size ? keys[index] : 0;
  const unsigned peers = lanes_with_digit(key % digits, index < size);
  const unsigned rank = __popc(peers & ((1U << (threadIdx.x & 31)) - 1));
  if (index < size)
    sorted[starts[key % digits * tiles + index / 32] + rank] = key;
}

int main() {
  constexpr unsigned size = 5003;
  constexpr unsigned tiles = (size + 31) / 32;
  constexpr unsigned block = 128;
  constexpr unsigned grid = (size + block - 1) / block;

  std::vector<unsigned> input = random_words(size);
  const DeviceArray<unsigned> keys(input);
  const DeviceArray<unsigned> counts(size_t{digits} * tiles);
  const DeviceArray<unsigned> sorted(size);
  count<<<grid, block>>>(keys.data(), size, counts.data(), tiles);
  scan<<<1, 32>>>(counts.data(), digits * tiles);
  scatter<<<grid, block>>>(keys.data(), size, counts.data(), tiles, sorted.data());

  const std::vector<unsigned> starts = counts.read();
  const std::vector<unsigned> output = sorted.read();
  std::printf("digits start at");
  for (size_t digit = 0; digit < digits; ++digit)
    std::printf(" %u", starts[digit * tiles]);
  std::stable_sort(input.begin(), input.end(),
                   [](unsigned a, unsigned b) { return a % digits < b % digits; });
  std::printf("\nchecksum %08x, %s\n", checksum(output), output == input ? "stable" : "WRONG");
  return output == input ? EXIT_SUCCESS : EXIT_FAILURE;
}
