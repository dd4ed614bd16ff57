// Whole kernels. Each 32 threads work through one row of `items` values a thread, taken from the
// inputs, which are floats between -8 and 8. A thread has `items` words of results.
#pragma once

#include "tools/bench/kernels/warp.h"

namespace bench {

class MatrixRow {
public:
  __device__ MatrixRow(const Input* inputs, Word* results, int count)
      : items(count), lane(static_cast<int>(thread_index() % 32)), inputs_(inputs),
        results_(results + std::size_t{thread_index() - lane} * count) {}

  template <class T> __device__ T read(int item) const {
    // Rows overlap, so that the smallest launch has data enough.
    constexpr unsigned available = conformance::workgroup_size * sizeof(Input) / sizeof(T);
    return reinterpret_cast<const T*>(inputs_)[(thread_index() + item * 37U) % (available * 2 / 3)];
  }
  template <class T> __device__ T* output() const { return reinterpret_cast<T*>(results_); }
  template <class T> __device__ void write(int item, T value) const {
    output<T>()[item * 32 + lane] = value;
  }

  const int items;
  const int lane;

private:
  const Input* inputs_;
  Word* results_;
};

// The lanes of this row, as the model's mask, and such a mask as 32 bits.
CONFORMANCE_INLINE unsigned row_shift() { return thread_index() & (lanes - 1) & 32; }
CONFORMANCE_INLINE auto row_mask() { return to_wave(Mask{0xffffffff} << row_shift()); }
CONFORMANCE_INLINE unsigned row_bits(unsigned long long mask) {
  return static_cast<unsigned>(from_wave(mask) >> row_shift());
}

__device__ inline float row_max(float value) {
  for (int offset = 16; offset > 0; offset /= 2)
    value = fmaxf(value, BENCH_SHUFFLE(__shfl_xor, value, offset, 32));
  return value;
}

__device__ inline void softmax(const MatrixRow& row) {
  float largest = -8;
  for (int i = 0; i < row.items; ++i)
    largest = fmaxf(largest, row.read<float>(i));
  largest = row_max(largest);
  float sum = 0;
  for (int i = 0; i < row.items; ++i)
    sum += expf(row.read<float>(i) - largest);
  const float scale = 1 / butterfly_sum<32>(sum);
  for (int i = 0; i < row.items; ++i)
    row.write(i, expf(row.read<float>(i) - largest) * scale);
}

__device__ inline void layer_norm(const MatrixRow& row) {
  float sum = 0;
  float squares = 0;
  for (int i = 0; i < row.items; ++i) {
    const float x = row.read<float>(i);
    sum += x;
    squares = fmaf(x, x, squares);
  }
  const float share = 1.F / static_cast<float>(32 * row.items);
  const float mean = butterfly_sum<32>(sum) * share;
  const float scale = rsqrtf(fmaf(butterfly_sum<32>(squares), share, fmaf(-mean, mean, 1e-5F)));
  for (int i = 0; i < row.items; ++i)
    row.write(i, (row.read<float>(i) - mean) * scale);
}

__device__ inline void prefix_sum(const MatrixRow& row) {
  unsigned carry = 0;
  for (int i = 0; i < row.items; ++i) {
    const unsigned sum = inclusive_scan<32>(row.read<unsigned>(i), row.lane);
    row.write(i, carry + sum);
    carry += BENCH_SHUFFLE(__shfl, sum, 31, 32);
  }
}

// Orders each 32 keys by a four-bit digit. Lane d counts the digit d.
__device__ inline void radix_pass(const MatrixRow& row) {
  for (int i = 0; i < row.items; ++i) {
    const auto key = row.read<unsigned>(i);
    const unsigned digit = __byte_perm(key, 0, 0x4440 + i % 2) % 16;
    unsigned with_own_digit = 0xffffffff;
    unsigned with_lane_digit = row.lane < 16 ? 0xffffffff : 0;
    for (int bit = 0; bit < 4; ++bit) {
      const unsigned votes = row_bits(__ballot_sync(row_mask(), (digit >> bit & 1) != 0));
      with_own_digit &= (digit >> bit & 1) != 0 ? votes : ~votes;
      with_lane_digit &= (row.lane >> bit & 1) != 0 ? votes : ~votes;
    }
    const unsigned count = __popc(with_lane_digit);
    const unsigned start = inclusive_scan<32>(count, row.lane) - count;
    const unsigned rank = __popc(with_own_digit & ((1U << row.lane) - 1));
    row.output<unsigned>()[i * 32 + BENCH_SHUFFLE(__shfl, start, digit, 32) + rank] = key;
  }
}

// Eight weights of four bits, offset by 8, against eight bytes.
__device__ inline void quantised_dot(const MatrixRow& row) {
  float sum = 0;
  for (int i = 0; i < row.items; ++i) {
    const auto weights = row.read<unsigned>(i);
    const auto low = static_cast<int>(__vsubss4(weights & 0x0f0f0f0f, 0x08080808));
    const auto high = static_cast<int>(__vsubss4(weights >> 4 & 0x0f0f0f0f, 0x08080808));
    const int dot = __dp4a(high, row.read<int>(i + 2), __dp4a(low, row.read<int>(i + 1), 0));
    sum = fmaf(row.read<float>(i + 3), static_cast<float>(dot), sum);
  }
  row.write(0, butterfly_sum<32>(sum));
}

// One atomic for each distinct key in a row.
__device__ inline void histogram_by_key(const MatrixRow& row) {
  for (int i = 0; i < row.items; ++i) {
    const auto word = row.read<unsigned>(i);
    const auto peers = __match_any_sync(row_mask(), word % 8);
    const unsigned weight = __reduce_add_sync(peers, word >> 8 & 0xff);
    if (row.lane == __ffs(row_bits(peers)) - 1)
      atomicAdd(&row.output<unsigned>()[word % 8], weight);
  }
}

// Encloses the square root of a value between 1 and 9.
__device__ inline void interval_newton(const MatrixRow& row) {
  for (int i = 0; i < row.items; ++i) {
    const double square = 1 + fabs(static_cast<double>(row.read<float>(i)));
    double low = 1;
    double high = 3;
    for (int step = 0; step < 5; ++step) {
      const double middle = __dmul_rn(__dadd_rn(low, high), 0.5);
      const double least = __fma_rd(middle, middle, -square);
      const double most = __fma_ru(middle, middle, -square);
      const double longest = __ddiv_ru(most, 2 * (most < 0 ? high : low));
      const double shortest = __ddiv_rd(least, 2 * (least < 0 ? low : high));
      low = fmax(low, __dsub_rd(middle, longest));
      high = fmin(high, __dsub_ru(middle, shortest));
    }
    row.write(i, make_float2(__double2float_rd(low), __double2float_ru(high)));
  }
}

// Scales by a bound that is rounded up, then rounds down after adding a random fraction.
__device__ inline void stochastic_quantisation(const MatrixRow& row) {
  float largest = 0;
  for (int i = 0; i < row.items; ++i)
    largest = fmaxf(largest, fabsf(row.read<float>(i)));
  const float scale = __fdiv_rz(127, row_max(largest));
  unsigned state = thread_index();
  for (int i = 0; i < row.items; ++i) {
    state = state * 1664525 + 1013904223;
    const float fraction = __uint2float_rz(state) * 0x1p-32F;
    row.write(i,
              static_cast<signed char>(__float2int_rd(fmaf(row.read<float>(i), scale, fraction))));
  }
}

template <void (&workload)(const MatrixRow&), int items>
CONFORMANCE_INLINE void run_workload(const Input* inputs, Word* results) {
  int count = items;
  // Real kernels learn their size at run time.
  asm("" : "+s"(count));
  workload(MatrixRow(inputs, results, count));
}

} // namespace bench

#define BENCH_WORKLOAD(form, id, workload, items)                                                  \
  CONFORMANCE_KERNEL(form##_##id, bench::run_workload<bench::workload, items>)
