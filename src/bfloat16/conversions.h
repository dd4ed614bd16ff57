// Conversions to and from bfloat16, which is carried as its bits: the high half of a float's.
#pragma once

#include "conversion/float_to_any_integer.h"
#include "conversion/integer_to_float.h"
#include "entry.h"
#include "support/lanes.h"

namespace hipintrin {

inline float widen_bfloat16(u16 x) { return bit_cast<float>(u32{x} << 16); }
inline u16 high_half(u32 word) { return static_cast<u16>(word >> 16); }

// Leaves the answer in the high half. A carry into the exponent is right too, up to infinity, but
// not beyond, so x must not be NaN.
template <Rounding mode> u32 round_high_half(float x) {
  const u32 bits = bit_cast<u32>(x);
  const auto negative = static_cast<u32>(bit_cast<i32>(x) >> 31);
  if constexpr (mode == Rounding::nearest)
    return bits + 0x7fff + (bits >> 16 & 1);
  else if constexpr (mode == Rounding::zero)
    return bits;
  else
    return bits + ((mode == Rounding::up ? ~negative : negative) & 0xffff);
}

// To nearest. It is short only with has_bfloat16_conversion, and then it may flush.
template <class Float> u16 narrow_natively(Float x) {
  return bit_cast<u16>(static_cast<__bf16>(x));
}

template <Rounding mode> u16 number_to_bfloat16(float x) {
  if constexpr (mode == Rounding::nearest && target::has_bfloat16_conversion)
    return narrow_natively(x);
  else
    return high_half(round_high_half<mode>(x));
}

template <Rounding mode> u16 float_to_bfloat16(float x) {
  if (!flushes_subnormals()) {
    // Truncating keeps a NaN once it is quiet.
    if constexpr (mode == Rounding::zero)
      return number_to_bfloat16<mode>(__builtin_canonicalizef(x));
    else if constexpr (mode == Rounding::nearest && target::has_bfloat16_conversion)
      return number_to_bfloat16<mode>(x);
  }
  // Left as a whole word, two of these pack with one permute.
  return high_half(opaque_unless_constant(is_nan(x) ? ~0U : round_high_half<mode>(x)));
}

// A float that lies between the same two bfloat16 ties as x, or on the same one.
template <class Integer> float to_float_keeping_ties(Integer x) {
  if constexpr (sizeof(Integer) == sizeof(u16)) {
    return x;
  } else if constexpr (sizeof(Integer) == sizeof(u32)) {
    // From 2^24 on, ties are multiples of 2^16. The lowest byte can then be merged into the next.
    const auto bits = static_cast<u32>(x);
    const bool fits =
        (is_signed<Integer> ? bits + (1U << 24) : bits) < (1U << (24 + is_signed<Integer>));
    return static_cast<float>(
        static_cast<Integer>(fits ? bits : (bits & ~0xffU) | (bits & 0xff) << 8));
  } else {
    // Of two different neighbours one is odd, and no tie is.
    const float below = wide_to_float<Rounding::down>(x);
    return select((bit_cast<u32>(below) & 1) != 0, below, wide_to_float<Rounding::up>(x));
  }
}

// Rounding twice in one direction is harmless.
template <Rounding mode, class Integer> u16 integer_to_bfloat16(Integer x) {
  if constexpr (mode == Rounding::nearest || sizeof(Integer) == sizeof(u16))
    return number_to_bfloat16<mode>(to_float_keeping_ties(x));
  else if constexpr (sizeof(Integer) == sizeof(u32))
    return number_to_bfloat16<mode>(word_to_float<mode>(x));
  else
    return number_to_bfloat16<mode>(wide_to_float<mode>(x));
}

template <class Integer, Rounding mode> Integer bfloat16_to_integer(u16 bits) {
  const bool is_directed = mode == Rounding::up || mode == Rounding::down;
  const float x = is_directed ? kept_from_flushing(widen_bfloat16(bits)) : widen_bfloat16(bits);
  return to_integer<Integer, mode>(x);
}

// Adding 2^45 times the leading bit rounds the magnitude to 8 bits, and leaves them lowest in the
// sum. The addend's own low word supplies the exponent field above them, less the leading bit.
u16 entry::__double2bfloat16(double x) {
  if constexpr (target::has_bfloat16_conversion && !fast_math_reaches_bitcode)
    if (!flushes_subnormals())
      return narrow_natively(x);
  constexpr u32 bias = 1023;
  constexpr u32 lowest_exponent = bias - 126;
  const u32 high = min(high_word(x) & ~top_bit, (bias + 128) << 20);
  const u32 field = max(high >> 20, lowest_exponent);
  const auto addend = join_words<double>((field + 45) << 20, (field - lowest_exponent) << 7);
  const u32 rounded = low_word(join_words<double>(high, low_word(x)) + addend);
  return static_cast<u16>(is_nan(x) ? ~0U : rounded | (high_word(x) & top_bit) >> 16);
}

float entry::__bfloat162float(u16 x) { return widen_bfloat16(x); }
u16 entry::__float2bfloat16(float x) { return float_to_bfloat16<Rounding::nearest>(x); }
u16 entry::__float2bfloat16_rn(float x) { return float_to_bfloat16<Rounding::nearest>(x); }
u16 entry::__float2bfloat16_rz(float x) { return float_to_bfloat16<Rounding::zero>(x); }
u16 entry::__float2bfloat16_ru(float x) { return float_to_bfloat16<Rounding::up>(x); }
u16 entry::__float2bfloat16_rd(float x) { return float_to_bfloat16<Rounding::down>(x); }
u32 entry::__floats2bfloat162_rn(float low, float high) {
  return word(Halves<u16>{__float2bfloat16(low), __float2bfloat16(high)});
}

i16 entry::__bfloat162short_rn(u16 x) { return bfloat16_to_integer<i16, Rounding::nearest>(x); }
i16 entry::__bfloat162short_rz(u16 x) { return bfloat16_to_integer<i16, Rounding::zero>(x); }
i16 entry::__bfloat162short_ru(u16 x) { return bfloat16_to_integer<i16, Rounding::up>(x); }
i16 entry::__bfloat162short_rd(u16 x) { return bfloat16_to_integer<i16, Rounding::down>(x); }

u16 entry::__short2bfloat16_rn(i16 x) { return integer_to_bfloat16<Rounding::nearest>(x); }
u16 entry::__short2bfloat16_rz(i16 x) { return integer_to_bfloat16<Rounding::zero>(x); }
u16 entry::__short2bfloat16_ru(i16 x) { return integer_to_bfloat16<Rounding::up>(x); }
u16 entry::__short2bfloat16_rd(i16 x) { return integer_to_bfloat16<Rounding::down>(x); }

u16 entry::__bfloat162ushort_rn(u16 x) { return bfloat16_to_integer<u16, Rounding::nearest>(x); }
u16 entry::__bfloat162ushort_rz(u16 x) { return bfloat16_to_integer<u16, Rounding::zero>(x); }
u16 entry::__bfloat162ushort_ru(u16 x) { return bfloat16_to_integer<u16, Rounding::up>(x); }
u16 entry::__bfloat162ushort_rd(u16 x) { return bfloat16_to_integer<u16, Rounding::down>(x); }

u16 entry::__ushort2bfloat16_rn(u16 x) { return integer_to_bfloat16<Rounding::nearest>(x); }
u16 entry::__ushort2bfloat16_rz(u16 x) { return integer_to_bfloat16<Rounding::zero>(x); }
u16 entry::__ushort2bfloat16_ru(u16 x) { return integer_to_bfloat16<Rounding::up>(x); }
u16 entry::__ushort2bfloat16_rd(u16 x) { return integer_to_bfloat16<Rounding::down>(x); }

i32 entry::__bfloat162int_rn(u16 x) { return bfloat16_to_integer<i32, Rounding::nearest>(x); }
i32 entry::__bfloat162int_rz(u16 x) { return bfloat16_to_integer<i32, Rounding::zero>(x); }
i32 entry::__bfloat162int_ru(u16 x) { return bfloat16_to_integer<i32, Rounding::up>(x); }
i32 entry::__bfloat162int_rd(u16 x) { return bfloat16_to_integer<i32, Rounding::down>(x); }

u16 entry::__int2bfloat16_rn(i32 x) { return integer_to_bfloat16<Rounding::nearest>(x); }
u16 entry::__int2bfloat16_rz(i32 x) { return integer_to_bfloat16<Rounding::zero>(x); }
u16 entry::__int2bfloat16_ru(i32 x) { return integer_to_bfloat16<Rounding::up>(x); }
u16 entry::__int2bfloat16_rd(i32 x) { return integer_to_bfloat16<Rounding::down>(x); }

u32 entry::__bfloat162uint_rn(u16 x) { return bfloat16_to_integer<u32, Rounding::nearest>(x); }
u32 entry::__bfloat162uint_rz(u16 x) { return bfloat16_to_integer<u32, Rounding::zero>(x); }
u32 entry::__bfloat162uint_ru(u16 x) { return bfloat16_to_integer<u32, Rounding::up>(x); }
u32 entry::__bfloat162uint_rd(u16 x) { return bfloat16_to_integer<u32, Rounding::down>(x); }

u16 entry::__uint2bfloat16_rn(u32 x) { return integer_to_bfloat16<Rounding::nearest>(x); }
u16 entry::__uint2bfloat16_rz(u32 x) { return integer_to_bfloat16<Rounding::zero>(x); }
u16 entry::__uint2bfloat16_ru(u32 x) { return integer_to_bfloat16<Rounding::up>(x); }
u16 entry::__uint2bfloat16_rd(u32 x) { return integer_to_bfloat16<Rounding::down>(x); }

i64 entry::__bfloat162ll_rn(u16 x) { return bfloat16_to_integer<i64, Rounding::nearest>(x); }
i64 entry::__bfloat162ll_rz(u16 x) { return bfloat16_to_integer<i64, Rounding::zero>(x); }
i64 entry::__bfloat162ll_ru(u16 x) { return bfloat16_to_integer<i64, Rounding::up>(x); }
i64 entry::__bfloat162ll_rd(u16 x) { return bfloat16_to_integer<i64, Rounding::down>(x); }

u16 entry::__ll2bfloat16_rn(i64 x) { return integer_to_bfloat16<Rounding::nearest>(x); }
u16 entry::__ll2bfloat16_rz(i64 x) { return integer_to_bfloat16<Rounding::zero>(x); }
u16 entry::__ll2bfloat16_ru(i64 x) { return integer_to_bfloat16<Rounding::up>(x); }
u16 entry::__ll2bfloat16_rd(i64 x) { return integer_to_bfloat16<Rounding::down>(x); }

u64 entry::__bfloat162ull_rn(u16 x) { return bfloat16_to_integer<u64, Rounding::nearest>(x); }
u64 entry::__bfloat162ull_rz(u16 x) { return bfloat16_to_integer<u64, Rounding::zero>(x); }
u64 entry::__bfloat162ull_ru(u16 x) { return bfloat16_to_integer<u64, Rounding::up>(x); }
u64 entry::__bfloat162ull_rd(u16 x) { return bfloat16_to_integer<u64, Rounding::down>(x); }

u16 entry::__ull2bfloat16_rn(u64 x) { return integer_to_bfloat16<Rounding::nearest>(x); }
u16 entry::__ull2bfloat16_rz(u64 x) { return integer_to_bfloat16<Rounding::zero>(x); }
u16 entry::__ull2bfloat16_ru(u64 x) { return integer_to_bfloat16<Rounding::up>(x); }
u16 entry::__ull2bfloat16_rd(u64 x) { return integer_to_bfloat16<Rounding::down>(x); }

i8 entry::__bfloat162char_rz(u16 x) { return bfloat16_to_integer<i8, Rounding::zero>(x); }
u8 entry::__bfloat162uchar_rz(u16 x) { return bfloat16_to_integer<u8, Rounding::zero>(x); }

i16 entry::__bfloat16_as_short(u16 x) { return bit_cast<i16>(x); }
u16 entry::__bfloat16_as_ushort(u16 x) { return x; }
u16 entry::__short_as_bfloat16(i16 x) { return bit_cast<u16>(x); }
u16 entry::__ushort_as_bfloat16(u16 x) { return x; }

u32 entry::__float2bfloat162_rn(float x) { return __floats2bfloat162_rn(x, x); }
u32 entry::__float22bfloat162_rn(hipintrin_float2 x) { return __floats2bfloat162_rn(x.x, x.y); }
float entry::__low2float_bfloat162(u32 x) { return __bfloat162float(halves<u16>(x)[0]); }
float entry::__high2float_bfloat162(u32 x) { return __bfloat162float(halves<u16>(x)[1]); }
hipintrin_float2 entry::__bfloat1622float2(u32 x) {
  return {__low2float_bfloat162(x), __high2float_bfloat162(x)};
}

} // namespace hipintrin
