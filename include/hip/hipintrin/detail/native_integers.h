// The global names of the library's functions that keep HIP's result types in the native model.
#pragma once
#pragma clang system_header

#include "declare.h"

#if !defined(HIPINTRIN_NO_INTEGER) && !defined(HIPINTRIN_WARP32)
// HIP overloads these on signedness, which leaves a long ambiguous; CUDA takes any integer.
#define HIPINTRIN_FIND_FIRST_SET(name, Type)                                                       \
  __device__ hipintrin::detail::FfsResult(__##name)(Type) HIPINTRIN_IN_BITCODE(name, ByAll)        \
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
    HIPINTRIN_IN_BITCODE(fns, ByAll) HIPINTRIN_PREFERRED;
#endif
