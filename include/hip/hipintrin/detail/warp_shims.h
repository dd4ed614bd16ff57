// The overloads of overloads.h, for the warp functions.
#pragma once
#pragma clang system_header

#include "overloads.h"

// The library's templates, and HIP's, cannot deduce a mask from braces.
#define HIPINTRIN_SHUFFLE_TO_SHIM(name)                                                            \
  HIPINTRIN_BOTH_TO_SHIM(                                                                          \
      name, (class MaskT, class T, class Operand, class... Width),                                 \
      (MaskT mask, HIPINTRIN_MAYBE_UNDEF T value, Operand operand, Width... width),                \
      ({detail::neutral(mask)}, value, detail::neutral(operand), width...))
#define HIPINTRIN_VOTE_TO_SHIM(name)                                                               \
  HIPINTRIN_BOTH_TO_SHIM(name, (class MaskT, class Predicate), (MaskT mask, Predicate predicate),  \
                         ({detail::neutral(mask)}, detail::neutral(predicate)))
#define HIPINTRIN_YIELDING_VALUE(Result, name, ...)                                                \
  HIPINTRIN_YIELD_TO_HOST(template <class T>                                                       \
                          Result(name)(detail::Reluctant<detail::Mask>, T, ##__VA_ARGS__))

namespace hipintrin {
namespace detail {
template <class T> using ReducedNumber = Choose<fits<int, T>, int, T>;
template <class T> using ReducedBits = Choose<fits<int, T>, IntBitsResult, T>;
} // namespace detail
} // namespace hipintrin
