// The global names of the integer functions whose results have other types in HIP than in CUDA.
// Each model keeps its own.
#pragma once
#pragma clang system_header

#include "declare.h"

#if defined(HIPINTRIN_NO_INTEGER)
#elif defined(HIPINTRIN_WARP32)
using hipintrin::__ffs;
using hipintrin::__ffsll;
using hipintrin::__fns;
using hipintrin::__popc;
using hipintrin::__popcll;
using hipintrin::__umul24;
#else
namespace hipintrin {
namespace detail {
// They differ between releases too.
using FfsResult = decltype((::__ffs)(0));
#if HIP_VERSION_MAJOR >= 6
using FnsResult = int;
#else
using FnsResult = unsigned;
#endif
} // namespace detail
} // namespace hipintrin

// HIP overloads these on signedness, which leaves a long ambiguous; CUDA takes any integer.
#define HIPINTRIN_FIND_FIRST_SET(name, Type)                                                       \
  __device__ hipintrin::detail::FfsResult(__##name)(Type) HIPINTRIN_IN_BITCODE(name)               \
      HIPINTRIN_PREFERRED;
HIPINTRIN_FIND_FIRST_SET(ffs, int)
HIPINTRIN_FIND_FIRST_SET(ffs, unsigned)
HIPINTRIN_FIND_FIRST_SET(ffsll, long long)
HIPINTRIN_FIND_FIRST_SET(ffsll, unsigned long long)
#undef HIPINTRIN_FIND_FIRST_SET

template <class Integer> HIPINTRIN_WRAPPER hipintrin::detail::FfsResult(__ffs)(Integer x) {
  return (hipintrin::ffs)(x);
}
template <class Integer> HIPINTRIN_WRAPPER hipintrin::detail::FfsResult(__ffsll)(Integer x) {
  return (hipintrin::ffsll)(x);
}

__device__ hipintrin::detail::FnsResult(__fns)(unsigned, unsigned, int)
    HIPINTRIN_IN_BITCODE(fns) HIPINTRIN_PREFERRED;
#endif
