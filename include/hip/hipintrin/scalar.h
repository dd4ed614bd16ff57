// Declares the catalogue's intrinsics. Names are parenthesised, so that a project's function-like
// macro of the same name leaves them alone.
#pragma once
#pragma clang system_header

#include "bfloat162.h"
#include "declare.h"
#include "hip_types.h"
#ifndef __HIPCC_RTC__
#include "dpx_host.h"
#endif

#define HIPINTRIN_ROWS_WITHOUT_BFLOAT162

// hipintrin::name and hipintrin::__name are always the library's, with CUDA's signature. The second
// also becomes the global name, as a using-declaration costs far less to compile than another one.
namespace hipintrin {
// Attributes by pragma are parsed once, and not for each of a thousand declarations.
#pragma clang attribute push(__attribute__((device)), apply_to = function)
#if HIPINTRIN_DEVICE_PASS
#pragma clang attribute(HIPINTRIN_UNLESS_LINKED, apply_to = function)
#endif
#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters)                              \
  Result(name) Parameters HIPINTRIN_LABEL(id);                                                     \
  Result(__##name) Parameters HIPINTRIN_LABEL(id) HIPINTRIN_PREFERRED;
#include "catalogue.def"
#pragma clang attribute pop
} // namespace hipintrin

#define HIPINTRIN_GLOBAL_hip(...)
#define HIPINTRIN_GLOBAL_adapted(...)
#define HIPINTRIN_GLOBAL_library(...) __VA_ARGS__
#define HIPINTRIN_ENABLED_ROWS_ONLY
#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters)                              \
  HIPINTRIN_GLOBAL_##provider(using hipintrin::__##name;)
#include "catalogue.def"
#undef HIPINTRIN_ENABLED_ROWS_ONLY
#undef HIPINTRIN_ROWS_WITHOUT_BFLOAT162

#ifndef HIPINTRIN_NO_INTEGER
namespace hipintrin {
namespace detail {
// These keep HIP's return types, which differ from CUDA's and between releases.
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
