// Declares the rows of catalogue/bfloat162.def. In ROCm 6.4 and 7.2, __hip_bfloat162 has a copy
// constructor and is passed through memory, so these go through a word. They are templates because
// the type is complete only where they are called.
#pragma once
#pragma clang system_header

#include "copy_bits.h"
#include "hip_types.h"

namespace hipintrin {
namespace detail {

namespace pair_as_word {
using hipintrin_bfloat162 = unsigned;
#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters)                              \
  __device__ Result(name)                                                                          \
  Parameters HIPINTRIN_IN_BITCODE(id);
#define HIPINTRIN_FUNCTION(family, provider, name, ...) HIPINTRIN_ROW(, , name, name, __VA_ARGS__)
#include "catalogue/bfloat162.def"
#undef HIPINTRIN_FUNCTION
#undef HIPINTRIN_ROW
} // namespace pair_as_word

} // namespace detail

#define HIPINTRIN_TO_PAIR(declared, name, Parameters, arguments)                                   \
  template <class Pair = __hip_bfloat162> HIPINTRIN_WRAPPER Pair(declared)                         \
  Parameters HIPINTRIN_PREFERRED {                                                                 \
    return hipintrin::detail::copy_bits<Pair>((hipintrin::detail::pair_as_word::name)arguments);   \
  }
#define HIPINTRIN_FROM_PAIR(declared, name, Result)                                                \
  template <class Word = unsigned> HIPINTRIN_WRAPPER Result(declared)(const __hip_bfloat162& x) {  \
    return (detail::pair_as_word::name)(detail::copy_bits<Word>(x));                               \
  }
#define HIPINTRIN_BOTH_NAMES(DEFINE, name, ...)                                                    \
  DEFINE(name, name, __VA_ARGS__) DEFINE(__##name, name, __VA_ARGS__)

HIPINTRIN_BOTH_NAMES(HIPINTRIN_TO_PAIR, float2bfloat162_rn, (float x), (x))
HIPINTRIN_BOTH_NAMES(HIPINTRIN_TO_PAIR, floats2bfloat162_rn, (float low, float high), (low, high))
HIPINTRIN_BOTH_NAMES(HIPINTRIN_TO_PAIR, float22bfloat162_rn, (float2 x), (x))
HIPINTRIN_BOTH_NAMES(HIPINTRIN_FROM_PAIR, bfloat1622float2, float2)
HIPINTRIN_BOTH_NAMES(HIPINTRIN_FROM_PAIR, low2float, float)
HIPINTRIN_BOTH_NAMES(HIPINTRIN_FROM_PAIR, high2float, float)

} // namespace hipintrin

#ifndef HIPINTRIN_NO_BFLOAT16
HIPINTRIN_TO_PAIR(__float2bfloat162_rn, float2bfloat162_rn, (float x), (x))
HIPINTRIN_TO_PAIR(__floats2bfloat162_rn, floats2bfloat162_rn, (float low, float high), (low, high))
#endif

#undef HIPINTRIN_BOTH_NAMES
#undef HIPINTRIN_FROM_PAIR
#undef HIPINTRIN_TO_PAIR
