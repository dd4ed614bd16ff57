// What every test kernel has in common, under HIP and under nvcc.
#pragma once

#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif

// Before a statement: its constants must reach the intrinsic, whatever the inliner thinks.
#if defined(__HIP__) && defined(__OPTIMIZE__)
#define CONFORMANCE_INLINE_CALLS [[clang::always_inline]]
#else
#define CONFORMANCE_INLINE_CALLS
#endif

#include "conformance/common/signature.h"

#define CONFORMANCE_QUOTE_TOKENS(text) #text
#define CONFORMANCE_QUOTE(text) CONFORMANCE_QUOTE_TOKENS(text)

// Reports read this from the code object. Each has one translation unit.
// NOLINTNEXTLINE(misc-definitions-in-headers)
extern "C" CONFORMANCE_SIDE __attribute__((used)) const char conformance_toolchain[] =
#ifdef __HIP__
    "HIP " CONFORMANCE_QUOTE(HIP_VERSION_MAJOR) "." CONFORMANCE_QUOTE(
        HIP_VERSION_MINOR) ", clang " CONFORMANCE_QUOTE(__clang_major__) "." CONFORMANCE_QUOTE(__clang_minor__);
#else
    "CUDA";
#endif

// With CONFORMANCE_ON_HOST, a kernel is a host function that takes each thread in turn.
#ifdef CONFORMANCE_ON_HOST
#define CONFORMANCE_KERNEL(name, ...)                                                              \
  extern "C" void name(const conformance::KernelInput* inputs, conformance::Word* results,         \
                       unsigned threads) {                                                         \
    for (conformance::host_thread = 0; conformance::host_thread < threads;                         \
         ++conformance::host_thread)                                                               \
      __VA_ARGS__(inputs, results);                                                                \
  }
#else
#define CONFORMANCE_KERNEL(name, ...)                                                              \
  extern "C" __global__ void __launch_bounds__(conformance::workgroup_size)                        \
      name(const conformance::KernelInput* __restrict__ inputs,                                    \
           conformance::Word* __restrict__ results) {                                              \
    __VA_ARGS__(inputs, results);                                                                  \
  }
#endif

namespace conformance {

inline unsigned host_thread = 0;

// HIP's threadIdx calls into the device library, which costs compile time in every kernel.
CONFORMANCE_INLINE unsigned thread_index() {
#ifdef CONFORMANCE_ON_HOST
  return host_thread;
#elif defined(__HIP__)
  return __builtin_amdgcn_workgroup_id_x() * workgroup_size + __builtin_amdgcn_workitem_id_x();
#else
    return blockIdx.x * workgroup_size + threadIdx.x;
#endif
}

template <unsigned Count>
CONFORMANCE_INLINE const Words<Count>& own_words(const KernelInput* inputs) {
  return reinterpret_cast<const Words<Count>*>(inputs)[thread_index()];
}

CONFORMANCE_INLINE void store_result(Word* results, std::size_t index, Word bits) {
  results[index] = bits;
}
CONFORMANCE_INLINE void store_result(Word* results, std::size_t index, Wide bits) {
  results[2 * index] = static_cast<Word>(bits);
  results[2 * index + 1] = static_cast<Word>(bits >> 64);
}

// Makes the front end, not just the optimiser, see a constant.
template <auto Value> inline constexpr auto constant = Value;

} // namespace conformance
