// Conversions to and from half, which is carried as its bits. A float holds every half exactly.
#pragma once

#include "conversion/float_to_any_integer.h"
#include "entry.h"
#include "support/lanes.h"

namespace hipintrin {

inline float widen_half(u16 x) { return bit_cast<_Float16>(x); }

// LLVM would merge the conversion into the product or sum that made x, which then rounds once and
// loses a -0. It would also merge it with a conversion from double, into a long sequence.
inline float as_rounded(float x) { return opaque_unless_constant(x); }

// The hardware can truncate with no MODE write. That is the answer unless it fell short in the
// direction asked for, and then the next half is, infinity included.
template <Rounding mode> u16 float_to_half(float x) {
  if constexpr (mode == Rounding::nearest) {
    return bit_cast<u16>(static_cast<_Float16>(as_rounded(x)));
  } else {
    const u32 truncated = bit_cast<u32>(__builtin_amdgcn_cvt_pkrtz(x, 0));
    if constexpr (mode == Rounding::zero)
      return static_cast<u16>(truncated);
    const float kept = widen_half(static_cast<u16>(truncated));
    const bool fell_short = mode == Rounding::up ? kept < x : kept > x;
    // Only a 32-bit add takes the comparison as its carry.
    return static_cast<u16>(opaque_unless_constant(truncated + fell_short));
  }
}

// Exact below 2^24, and beyond that any large float of the right sign will do.
template <class Integer> float to_float_if_small(Integer x) {
  if constexpr (sizeof(Integer) < sizeof(u64)) {
    return static_cast<float>(x);
  } else if constexpr (is_signed<Integer>) {
    const auto low = static_cast<i32>(low_word(x));
    const i32 excess = __builtin_elementwise_sub_sat(static_cast<i32>(high_word(x)), low >> 31);
    return fma(static_cast<float>(excess), 0x1p32F, static_cast<float>(low));
  } else {
    return static_cast<float>(high_word(x) == 0 ? low_word(x) : ~0U);
  }
}

template <Rounding mode, class Integer> u16 integer_to_half(Integer x) {
  if constexpr (mode == Rounding::nearest && sizeof(Integer) < sizeof(u64))
    return bit_cast<u16>(static_cast<_Float16>(x));
  else
    return float_to_half<mode>(to_float_if_small(x));
}

// A finite half fits one word, so only the infinities and NaN need the other. NaN gives the top
// bit.
template <class Integer, Rounding mode> Integer half_to_integer(u16 bits) {
  const float x = widen_half(bits);
  if constexpr (sizeof(Integer) < sizeof(u64)) {
    return to_integer<Integer, mode>(x);
  } else if constexpr (is_signed<Integer>) {
    const i32 whole = to_word<i32, mode>(__builtin_fmaxf(x, -0x1p31F));
    const i32 sign = whole >> 31;
    const bool is_finite = __builtin_fabsf(x) < 0x1p16F;
    return join_words<Integer>(static_cast<u32>(is_finite ? sign : whole),
                               static_cast<u32>(is_finite ? whole : ~sign));
  } else {
    const u32 whole = to_word<u32, mode>(x);
    return join_words(is_nan(x) ? top_bit : static_cast<u32>(static_cast<i32>(whole) >> 31), whole);
  }
}

// The high word has bits to spare, so its lowest can stand for the whole low word. The result is
// then a float exactly, or far outside the range of half.
u16 entry::__double2half(double x) {
  const auto shortened = join_words<double>(high_word(x) | min(low_word(x), 1U), 0);
  return __float2half(static_cast<float>(shortened));
}

float entry::__half2float(u16 x) { return widen_half(x); }
u16 entry::__float2half(float x) { return float_to_half<Rounding::nearest>(x); }
u16 entry::__float2half_rn(float x) { return float_to_half<Rounding::nearest>(x); }
u16 entry::__float2half_rz(float x) { return float_to_half<Rounding::zero>(x); }
u16 entry::__float2half_ru(float x) { return float_to_half<Rounding::up>(kept_from_flushing(x)); }
u16 entry::__float2half_rd(float x) { return float_to_half<Rounding::down>(kept_from_flushing(x)); }
u32 entry::__floats2half2_rn(float low, float high) {
  const FloatPair pair{as_rounded(low), as_rounded(high)};
  return bit_cast<u32>(__builtin_convertvector(pair, Halves<_Float16>));
}

i16 entry::__half2short_rn(u16 x) { return half_to_integer<i16, Rounding::nearest>(x); }
i16 entry::__half2short_rz(u16 x) { return half_to_integer<i16, Rounding::zero>(x); }
i16 entry::__half2short_ru(u16 x) { return half_to_integer<i16, Rounding::up>(x); }
i16 entry::__half2short_rd(u16 x) { return half_to_integer<i16, Rounding::down>(x); }

u16 entry::__short2half_rn(i16 x) { return integer_to_half<Rounding::nearest>(x); }
u16 entry::__short2half_rz(i16 x) { return integer_to_half<Rounding::zero>(x); }
u16 entry::__short2half_ru(i16 x) { return integer_to_half<Rounding::up>(x); }
u16 entry::__short2half_rd(i16 x) { return integer_to_half<Rounding::down>(x); }

u16 entry::__half2ushort_rn(u16 x) { return half_to_integer<u16, Rounding::nearest>(x); }
u16 entry::__half2ushort_rz(u16 x) { return half_to_integer<u16, Rounding::zero>(x); }
u16 entry::__half2ushort_ru(u16 x) { return half_to_integer<u16, Rounding::up>(x); }
u16 entry::__half2ushort_rd(u16 x) { return half_to_integer<u16, Rounding::down>(x); }

u16 entry::__ushort2half_rn(u16 x) { return integer_to_half<Rounding::nearest>(x); }
u16 entry::__ushort2half_rz(u16 x) { return integer_to_half<Rounding::zero>(x); }
u16 entry::__ushort2half_ru(u16 x) { return integer_to_half<Rounding::up>(x); }
u16 entry::__ushort2half_rd(u16 x) { return integer_to_half<Rounding::down>(x); }

i32 entry::__half2int_rn(u16 x) { return half_to_integer<i32, Rounding::nearest>(x); }
i32 entry::__half2int_rz(u16 x) { return half_to_integer<i32, Rounding::zero>(x); }
i32 entry::__half2int_ru(u16 x) { return half_to_integer<i32, Rounding::up>(x); }
i32 entry::__half2int_rd(u16 x) { return half_to_integer<i32, Rounding::down>(x); }

u16 entry::__int2half_rn(i32 x) { return integer_to_half<Rounding::nearest>(x); }
u16 entry::__int2half_rz(i32 x) { return integer_to_half<Rounding::zero>(x); }
u16 entry::__int2half_ru(i32 x) { return integer_to_half<Rounding::up>(x); }
u16 entry::__int2half_rd(i32 x) { return integer_to_half<Rounding::down>(x); }

u32 entry::__half2uint_rn(u16 x) { return half_to_integer<u32, Rounding::nearest>(x); }
u32 entry::__half2uint_rz(u16 x) { return half_to_integer<u32, Rounding::zero>(x); }
u32 entry::__half2uint_ru(u16 x) { return half_to_integer<u32, Rounding::up>(x); }
u32 entry::__half2uint_rd(u16 x) { return half_to_integer<u32, Rounding::down>(x); }

u16 entry::__uint2half_rn(u32 x) { return integer_to_half<Rounding::nearest>(x); }
u16 entry::__uint2half_rz(u32 x) { return integer_to_half<Rounding::zero>(x); }
u16 entry::__uint2half_ru(u32 x) { return integer_to_half<Rounding::up>(x); }
u16 entry::__uint2half_rd(u32 x) { return integer_to_half<Rounding::down>(x); }

i64 entry::__half2ll_rn(u16 x) { return half_to_integer<i64, Rounding::nearest>(x); }
i64 entry::__half2ll_rz(u16 x) { return half_to_integer<i64, Rounding::zero>(x); }
i64 entry::__half2ll_ru(u16 x) { return half_to_integer<i64, Rounding::up>(x); }
i64 entry::__half2ll_rd(u16 x) { return half_to_integer<i64, Rounding::down>(x); }

u16 entry::__ll2half_rn(i64 x) { return integer_to_half<Rounding::nearest>(x); }
u16 entry::__ll2half_rz(i64 x) { return integer_to_half<Rounding::zero>(x); }
u16 entry::__ll2half_ru(i64 x) { return integer_to_half<Rounding::up>(x); }
u16 entry::__ll2half_rd(i64 x) { return integer_to_half<Rounding::down>(x); }

u64 entry::__half2ull_rn(u16 x) { return half_to_integer<u64, Rounding::nearest>(x); }
u64 entry::__half2ull_rz(u16 x) { return half_to_integer<u64, Rounding::zero>(x); }
u64 entry::__half2ull_ru(u16 x) { return half_to_integer<u64, Rounding::up>(x); }
u64 entry::__half2ull_rd(u16 x) { return half_to_integer<u64, Rounding::down>(x); }

u16 entry::__ull2half_rn(u64 x) { return integer_to_half<Rounding::nearest>(x); }
u16 entry::__ull2half_rz(u64 x) { return integer_to_half<Rounding::zero>(x); }
u16 entry::__ull2half_ru(u64 x) { return integer_to_half<Rounding::up>(x); }
u16 entry::__ull2half_rd(u64 x) { return integer_to_half<Rounding::down>(x); }

i8 entry::__half2char_rz(u16 x) { return half_to_integer<i8, Rounding::zero>(x); }
u8 entry::__half2uchar_rz(u16 x) { return half_to_integer<u8, Rounding::zero>(x); }

i16 entry::__half_as_short(u16 x) { return bit_cast<i16>(x); }
u16 entry::__half_as_ushort(u16 x) { return x; }
u16 entry::__short_as_half(i16 x) { return bit_cast<u16>(x); }
u16 entry::__ushort_as_half(u16 x) { return x; }

u32 entry::__float2half2_rn(float x) { return __floats2half2_rn(x, x); }
u32 entry::__float22half2_rn(hipintrin_float2 x) { return __floats2half2_rn(x.x, x.y); }
float entry::__low2float_half2(u32 x) { return __half2float(halves<u16>(x)[0]); }
float entry::__high2float_half2(u32 x) { return __half2float(halves<u16>(x)[1]); }
hipintrin_float2 entry::__half22float2(u32 x) {
  return {__low2float_half2(x), __high2float_half2(x)};
}

} // namespace hipintrin
