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

#include "test/conformance/common/signature.h"

#define CONFORMANCE_QUOTE_TOKENS(text) #text
#define CONFORMANCE_QUOTE(text) CONFORMANCE_QUOTE_TOKENS(text)

// Reports read this from the code object. Each has one translation unit.
// NOLINTNEXTLINE(misc-definitions-in-headers)
extern "C" __device__ __attribute__((used)) const char conformance_toolchain[] =
#ifdef __HIP__
    "HIP " CONFORMANCE_QUOTE(HIP_VERSION_MAJOR) "." CONFORMANCE_QUOTE(
        HIP_VERSION_MINOR) ", clang " CONFORMANCE_QUOTE(__clang_major__) "." CONFORMANCE_QUOTE(__clang_minor__);
#else
    "CUDA";
#endif

#define CONFORMANCE_KERNEL(name, ...)                                                              \
  extern "C" __global__ void __launch_bounds__(conformance::group_size) name(                      \
      const conformance::Input* __restrict__ inputs, conformance::Word* __restrict__ results) {    \
    __VA_ARGS__(inputs, results);                                                                  \
  }

namespace conformance {

// HIP's threadIdx calls into the device library, which costs compile time in every kernel.
CONFORMANCE_INLINE unsigned thread_index() {
#ifdef __HIP__
  return __builtin_amdgcn_workgroup_id_x() * group_size + __builtin_amdgcn_workitem_id_x();
#else
  return blockIdx.x * group_size + threadIdx.x;
#endif
}

// Makes the front end, not just the optimiser, see a constant.
template <auto Value> inline constexpr auto constant = Value;

} // namespace conformance
