// DEVICE_CASE(Name, x, y, z) { EXPECT(actual, expected); } runs its body in one block of that
// shape, where `t` is the thread's index. Define WARP_SUITE first.
#pragma once

#include "cases.h"

#include <stdexcept>

namespace hipintrin::warp_test {

template <class T> __device__ unsigned long long bits_of(const T& value) {
  static_assert(sizeof(T) <= sizeof(unsigned long long));
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, static_cast<const void*>(&value), sizeof(T));
  return bits;
}

template <class T, class U>
__device__ void expect(Outcome* outcome, int line, int thread, const T& actual, const U& expected) {
  atomicAdd(&outcome->checks, 1U);
  // NOLINTNEXTLINE(bugprone-signed-char-misuse): a signed char is a number here.
  const T wanted = static_cast<T>(expected);
  if (bits_of(actual) != bits_of(wanted) && atomicAdd(&outcome->failures, 1U) == 0) {
    outcome->line = line;
    outcome->thread = thread;
    outcome->expected = bits_of(wanted);
    outcome->actual = bits_of(actual);
  }
}

// Hides a constant from the optimiser.
template <class T> __device__ T at_run_time(T value) {
  volatile T hidden = value;
  return hidden;
}

inline void require(hipError_t status) {
  if (status != hipSuccess)
    throw std::runtime_error(hipGetErrorString(status));
}

inline Outcome launch(void (*kernel)(Outcome*), Shape block) {
  Outcome outcome;
  Outcome* on_device = nullptr;
  require(hipMalloc(&on_device, sizeof outcome));
  require(hipMemcpy(on_device, &outcome, sizeof outcome, hipMemcpyHostToDevice));
  kernel<<<1, dim3(block.x, block.y, block.z)>>>(on_device);
  require(hipGetLastError());
  require(hipMemcpy(&outcome, on_device, sizeof outcome, hipMemcpyDeviceToHost));
  require(hipFree(on_device));
  return outcome;
}

inline Outcome compare_on_host(int line, unsigned long long actual, unsigned long long expected) {
  return {1, actual == expected ? 0U : 1U, line, 0, expected, actual};
}

inline bool add_case(Case test) {
  cases().push_back(test);
  return true;
}

} // namespace hipintrin::warp_test

using hipintrin::warp_test::at_run_time;
using hipintrin::warp_test::compare_on_host;
using hipintrin::warp_test::Outcome;

#define EXPECT(actual, expected)                                                                   \
  hipintrin::warp_test::expect(outcome, __LINE__, t, actual, expected)

// A case whose body runs on the host, and gives an Outcome.
#define HOST_CASE(name)                                                                            \
  static Outcome run_##name();                                                                     \
  static const bool added_##name =                                                                 \
      hipintrin::warp_test::add_case({WARP_SUITE, #name, __FILE__, run_##name});                   \
  static Outcome run_##name()

#define DEVICE_CASE(name, ...)                                                                     \
  static __device__ void body_##name(Outcome* outcome, int t);                                     \
  static __global__ void kernel_##name(Outcome* outcome) {                                         \
    body_##name(outcome, static_cast<int>(threadIdx.x +                                            \
                                          blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z))); \
  }                                                                                                \
  HOST_CASE(name) { return hipintrin::warp_test::launch(kernel_##name, {__VA_ARGS__}); }           \
  static __device__ void body_##name(Outcome* outcome, int t)
