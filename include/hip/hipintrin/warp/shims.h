// The overloads of overloads.h, for the warp functions.
#pragma once
#pragma clang system_header

#include "../overloads.h"
#include "dispatch.h"

#define HIPINTRIN_BOTH_TO_SHIM(...)                                                                \
  HIPINTRIN_TO_SHIM(__device__, __VA_ARGS__)                                                       \
  HIPINTRIN_FOR_THE_HOST(HIPINTRIN_TO_SHIM(__host__, __VA_ARGS__))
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

HIPINTRIN_SHUFFLE_TO_SHIM(__shfl_sync)
HIPINTRIN_SHUFFLE_TO_SHIM(__shfl_up_sync)
HIPINTRIN_SHUFFLE_TO_SHIM(__shfl_down_sync)
HIPINTRIN_SHUFFLE_TO_SHIM(__shfl_xor_sync)
HIPINTRIN_VOTE_TO_SHIM(__ballot_sync)
HIPINTRIN_VOTE_TO_SHIM(__any_sync)
HIPINTRIN_VOTE_TO_SHIM(__all_sync)
HIPINTRIN_VOTE_TO_SHIM(__uni_sync)

HIPINTRIN_YIELDING_WITHOUT_ARGUMENTS(__syncwarp)
HIPINTRIN_YIELDING(__syncwarp, void(detail::Mask))
HIPINTRIN_YIELDING_VALUE(detail::MaskResult, __match_any_sync)
HIPINTRIN_YIELDING_VALUE(detail::MaskResult, __match_all_sync, int*)
HIPINTRIN_YIELDING_VALUE(detail::ReducedNumber<T>, __reduce_add_sync)
HIPINTRIN_YIELDING_VALUE(detail::ReducedNumber<T>, __reduce_min_sync)
HIPINTRIN_YIELDING_VALUE(detail::ReducedNumber<T>, __reduce_max_sync)
HIPINTRIN_YIELDING_VALUE(detail::ReducedBits<T>, __reduce_and_sync)
HIPINTRIN_YIELDING_VALUE(detail::ReducedBits<T>, __reduce_or_sync)
HIPINTRIN_YIELDING_VALUE(detail::ReducedBits<T>, __reduce_xor_sync)
} // namespace hipintrin
