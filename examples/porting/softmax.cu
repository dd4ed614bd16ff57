// Softmax, with one warp to a row.
#include "device_array.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numeric>

__device__ float warp_max(float value) {
  for (int offset = warpSize / 2; offset > 0; offset /= 2)
    value = fmaxf(value, __shfl_xor_sync(0xffffffff, value, offset));
  return value;
}

__device__ float warp_sum(float value) {
  for (int offset = 16; offset > 0; offset /= 2)
    value += __shfl_down_sync(0xffffffff, value, offset);
  return __shfl_sync(0xffffffff, value, 0);
}

__global__ void softmax(float* matrix, unsigned rows, unsigned columns) {
  const size_t row = (blockIdx.x * blockDim.x + threadIdx.x) / 32;
  if (row >= rows)
    return;
  float* values = matrix + row * columns;
  const unsigned lane = threadIdx.x % 32;

  float largest = -FLT_MAX;
  for (unsigned i = lane; i < columns; i += 32)
    largest = fmaxf(largest, values[i]);
  largest = warp_max(largest);

  float sum = 0;
  for (unsigned i = lane; i < columns; i += 32)
    sum += expf(values[i] - largest);
  sum = warp_sum(sum);

  for (unsigned i = lane; i < columns; i += 32)
    values[i] = expf(values[i] - largest) / sum;
}

int main() {
  constexpr unsigned rows = 7;
  constexpr unsigned columns = 333;

  // Rows differ in scale, so one that borrowed from its neighbour would show.
  std::vector<float> logits;
  for (const unsigned word : random_words(size_t{rows} * columns)) {
    const size_t row = logits.size() / columns;
    logits.push_back(static_cast<float>(word % 4096 * (row + 1)) / 256);
  }
  const DeviceArray<float> matrix(logits);
  softmax<<<2, 128>>>(matrix.data(), rows, columns);

  // expf is not bit-exact across vendors, so four decimals are printed.
  const std::vector<float> result = matrix.read();
  bool right = true;
  for (auto row = result.begin(); row != result.end(); row += columns) {
    const auto peak = std::max_element(row, row + columns);
    const double total = std::accumulate(row, row + columns, 0.0);
    std::printf("peak %.4f at column %3td, total %.4f\n", *peak, peak - row, total);
    right = right && std::fabs(total - 1) < 1e-5;
  }
  return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
