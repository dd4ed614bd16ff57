#pragma once
// Kernels that use the features of the HIP language. They are built at -O0 and at -O3.

#include <cstdint>
#include <hip/hip_runtime_api.h>

namespace hipintrin::test {

struct Totals {
  int sum, least, most;
  unsigned bits, wrapped, exchanges;
  unsigned long long wide;
  float single;
  double twice;
};

struct Mixed {
  std::int8_t byte;
  std::uint16_t half;
  std::int64_t wide;
  double real;
};

constexpr int arithmetic_results = 24;

/// Ordinary C++, for the host and the device to agree on.
__host__ __device__ inline void arithmetic(std::uint64_t a, std::uint64_t b, std::uint64_t* out) {
  const auto a32 = static_cast<std::uint32_t>(a), b32 = static_cast<std::uint32_t>(b) | 2;
  const auto sa = static_cast<std::int32_t>(a32) / 2, sb = static_cast<std::int32_t>(b32);
  const auto a16 = static_cast<std::int16_t>(a), b16 = static_cast<std::int16_t>(b32);
  const auto a8 = static_cast<std::uint8_t>(a), b8 = static_cast<std::uint8_t>(b32);
  const auto x = static_cast<float>(sa), y = static_cast<float>(b32);
  const auto p = static_cast<double>(static_cast<std::int64_t>(a)), q = static_cast<double>(b | 1);
  const auto half = static_cast<_Float16>(a8) / static_cast<_Float16>(b8);
  *out++ = a + b;
  *out++ = a - b;
  *out++ = a * b;
  *out++ = a / (b | 1);
  *out++ = static_cast<std::int64_t>(a) / 2 % static_cast<std::int64_t>(b | 1);
  *out++ = static_cast<unsigned __int128>(a) * b >> 64;
  *out++ = a << b % 64 ^ static_cast<std::int64_t>(b) >> a % 64;
  *out++ = a32 / b32 + (std::uint64_t{a32 % b32} << 32);
  *out++ = sa / sb;
  *out++ = sa % sb;
  *out++ = a16 / b16;
  *out++ = static_cast<std::uint16_t>(a16 * b16 + (a16 >> b8 % 16));
  *out++ = a8 / b8 + (a8 % b8 << 8);
  *out++ = (a16 < b16) + 2 * (a32 < b32) + 4 * (sa < sb) + 8 * (a < b) + 16 * (x < y);
  *out++ = __builtin_popcountll(a) + 256 * __builtin_clzll(b | 1) + 65536 * __builtin_ctz(b32);
  *out++ = __builtin_bswap32(a32) ^ __builtin_bitreverse32(b32) ^ __builtin_rotateleft32(a32, b8);
  *out++ = __builtin_bit_cast(std::uint32_t, x / y);
  *out++ = __builtin_bit_cast(std::uint32_t, static_cast<float>(a));
  *out++ = __builtin_bit_cast(std::uint32_t, static_cast<float>(p / 3));
  *out++ = __builtin_bit_cast(std::uint64_t, p / q);
  *out++ = static_cast<std::int64_t>(p / 7);
  *out++ = static_cast<std::int64_t>(x < y ? x : -y);
  *out++ = __builtin_bit_cast(std::uint16_t, half);
  *out = __builtin_bit_cast(std::uint16_t, static_cast<_Float16>(x / 16384));
}

__global__ void run_arithmetic(const std::uint64_t* pairs, std::uint64_t* out);
__global__ void run_uniform_arithmetic(std::uint64_t a, std::uint64_t b, std::uint64_t* out);
__global__ void write_coordinates(unsigned* out);
__global__ void take_arguments(char first, Mixed mixed, short last, double* out);
__global__ void reverse_in_shared_memory(int* values);
__global__ void accumulate(Totals* global, Totals* copy_of_shared);
__global__ void call_functions(int depth, int* out);
__global__ void index_private_arrays(const int* indices, int* out);
__global__ void classify_pointers(int* global, int* out);
__global__ void spin_between_waves(int* out);
__global__ void synchronise_grid(int* values, int* out);
__global__ void use_variables(int* out);
__global__ void use_heap(int* out);
__global__ void measure_sleep(long long* out);
__global__ void print_values(int number);
__global__ void assert_positive(int number);

hipError_t set_device_factor(int value);
hipError_t get_device_counter(int* value);
int& managed_value();

} // namespace hipintrin::test
