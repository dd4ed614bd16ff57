// Integer to float and double.
//
// The hardware rounds to nearest unless MODE is switched. Where that is dear, and for constants,
// the bits that it will round away are first nudged to under half a unit, or over it, so that the
// nearest value is the one wanted.
#pragma once

#include "entry.h"
#include "support/bit_search.h"
#include "target/directed_conversion.h"

namespace hipintrin {

// `guard` has its highest bit where `word` has the first bit to be rounded away, and is 0 when
// nothing will be.
template <Rounding mode, class Word> Word nudge(Word word, u32 guard) {
  const auto bits = static_cast<u32>(word);
  if constexpr (mode == Rounding::nearest)
    return word;
  else if constexpr (mode == Rounding::up)
    // This is ((word - 1) | guard) + 1: over half a unit, unless the word was exact. A sum that
    // saturates stays within half a unit of its true value.
    return __builtin_elementwise_add_sat(word, static_cast<Word>(guard & -bits));
  else
    return static_cast<Word>(bits & ~guard);
}

// The bits that differ from the sign bit. The highest of them leads the significand.
template <class Word> u32 significant_bits(Word x) {
  return static_cast<u32>(is_signed<Word> ? x ^ (x >> 31) : x);
}

template <class Unsigned, class Signed> Unsigned magnitude(Signed x) {
  return x < 0 ? -static_cast<Unsigned>(x) : static_cast<Unsigned>(x);
}

inline float with_sign(float magnitude, u32 sign_word) {
  return __builtin_copysignf(magnitude, bit_cast<float>(sign_word));
}

// For a double in float's normal range, or zero. It is sign and magnitude, so clearing the bits
// that a float lacks rounds it toward zero.
inline float truncate_to_float(double x) {
  constexpr u64 excess = (u64{1} << (53 - 24)) - 1;
  return static_cast<float>(bit_cast<double>(bit_cast<u64>(x) & ~excess));
}

template <Rounding mode, class Word> float word_to_float(Word x) {
  constexpr int precision = 24;
  if constexpr (mode != Rounding::nearest && target::has_cheap_rounding_switch)
    if (!is_constant(x))
      return target::convert_word<mode>(x);
  if constexpr (mode != Rounding::zero || !is_signed<Word>) {
    return static_cast<float>(nudge<mode>(x, significant_bits(x) >> precision));
  } else if constexpr (target::has_fast_f64) {
    return truncate_to_float(x);
  } else {
    return with_sign(word_to_float<mode>(magnitude<u32>(x)), static_cast<u32>(x));
  }
}

// Both words convert exactly, so the fused sum rounds once.
template <class Wide> double join_to_double(u32 high, u32 low) {
  const double upper = is_signed<Wide> ? static_cast<double>(static_cast<i32>(high)) : high;
  return __builtin_fma(upper, 0x1p32, low);
}

template <Rounding mode, class Wide> double nudge_to_double(Wide x) {
  constexpr int precision = 53;
  const u32 high = high_word(x);
  const u32 low = low_word(x);
  const u32 guard =
      (is_signed<Wide> ? significant_bits(static_cast<i32>(high)) : high) >> (precision - 32);
  if constexpr (mode == Rounding::zero && is_signed<Wide>)
    return join_to_double<Wide>(
        high, select(x < 0, nudge<Rounding::up>(low, guard), nudge<Rounding::down>(low, guard)));
  else
    return join_to_double<Wide>(high, nudge<mode>(low, guard));
}

// Builds the double in integer arithmetic. Its leading bit adds one to the exponent's field, and so
// does a significand that rounding fills to the top.
template <Rounding mode, class Wide> double assemble_double(Wide x) {
  constexpr int dropped = 64 - 53;
  constexpr u32 top_exponent = 1023 + 63;
  const u32 sign = is_signed<Wide> ? high_word(x) : 0;
  const u64 size = is_signed<Wide> ? magnitude<u64>(x) : static_cast<u64>(x);
  // All ones for zero, which saturates its exponent to 0.
  const u32 shift =
      min(zeros_above_highest_bit(high_word(size)), zeros_above_highest_bit(low_word(size)) | 32);
  const u64 shifted = size << shift % 64;
  const u32 exponent = __builtin_elementwise_sub_sat(top_exponent - 1, shift);
  const u64 significand = shifted >> dropped;
  const u32 above = exponent << 20 | (sign & 0x8000'0000);
  if constexpr (mode == Rounding::zero || (mode == Rounding::down && !is_signed<Wide>))
    return join_words<double>(high_word(significand) + above, low_word(significand));
  // The negation of the dropped bits has its top bit set unless they are all 0.
  const u32 is_away = mode == Rounding::up ? ~sign : sign;
  const u32 step = (-__builtin_amdgcn_ubfe(low_word(shifted), 0, dropped) & is_away) >> 31;
  return bit_cast<double>(significand + join_words(above, step));
}

template <Rounding mode, class Wide> double wide_to_double(Wide x) {
  if constexpr (mode == Rounding::nearest || target::has_fast_f64)
    return nudge_to_double<mode>(x);
  else
    return assemble_double<mode>(x);
}

// Shifts the leading bits into one word, converts that, and scales back. Rounding up needs to know
// of any bit left behind. Their count serves: it fits in the seven or more bits that are rounded
// away.
template <Rounding mode, class Wide> float wide_to_float(Wide x) {
  constexpr bool may_round_up = mode == Rounding::up || (mode == Rounding::zero && is_signed<Wide>);
  if constexpr (mode == Rounding::nearest) {
    return static_cast<float>(x);
  } else if constexpr (!is_signed<Wide> && !may_round_up && target::has_fast_f64) {
    return truncate_to_float(nudge_to_double<mode>(x));
  } else {
    if constexpr (!is_signed<Wide> && !may_round_up && target::has_cheap_rounding_switch)
      if (!is_constant(x))
        return target::truncate_wide<mode>(x);
    // A signed number keeps its sign bit above the leading one.
    const u32 leading =
        is_signed<Wide> ? high_word(x) ^ high_word(static_cast<u64>(x) << 1) : high_word(x);
    const u32 shift = leading_zeros(leading);
    const u64 shifted = static_cast<u64>(x) << shift;
    const auto sticky = static_cast<u32>(may_round_up ? __builtin_popcount(low_word(shifted)) : 0);
    const u32 word = high_word(shifted) | sticky;
    const float rounded =
        is_signed<Wide> ? word_to_float<mode>(static_cast<i32>(word)) : word_to_float<mode>(word);
    return __builtin_ldexpf(rounded, static_cast<int>(32 - shift));
  }
}

float entry::__int2float_rn(i32 x) { return word_to_float<Rounding::nearest>(x); }
float entry::__int2float_rz(i32 x) { return word_to_float<Rounding::zero>(x); }
float entry::__int2float_ru(i32 x) { return word_to_float<Rounding::up>(x); }
float entry::__int2float_rd(i32 x) { return word_to_float<Rounding::down>(x); }

float entry::__uint2float_rn(u32 x) { return word_to_float<Rounding::nearest>(x); }
float entry::__uint2float_rz(u32 x) { return word_to_float<Rounding::zero>(x); }
float entry::__uint2float_ru(u32 x) { return word_to_float<Rounding::up>(x); }
float entry::__uint2float_rd(u32 x) { return word_to_float<Rounding::down>(x); }

float entry::__ll2float_rn(i64 x) { return wide_to_float<Rounding::nearest>(x); }
float entry::__ll2float_rz(i64 x) { return wide_to_float<Rounding::zero>(x); }
float entry::__ll2float_ru(i64 x) { return wide_to_float<Rounding::up>(x); }
float entry::__ll2float_rd(i64 x) { return wide_to_float<Rounding::down>(x); }

float entry::__ull2float_rn(u64 x) { return wide_to_float<Rounding::nearest>(x); }
float entry::__ull2float_rz(u64 x) { return wide_to_float<Rounding::zero>(x); }
float entry::__ull2float_ru(u64 x) { return wide_to_float<Rounding::up>(x); }
float entry::__ull2float_rd(u64 x) { return wide_to_float<Rounding::down>(x); }

double entry::__int2double_rn(i32 x) { return x; }
double entry::__uint2double_rn(u32 x) { return x; }

double entry::__ll2double_rn(i64 x) { return wide_to_double<Rounding::nearest>(x); }
double entry::__ll2double_rz(i64 x) { return wide_to_double<Rounding::zero>(x); }
double entry::__ll2double_ru(i64 x) { return wide_to_double<Rounding::up>(x); }
double entry::__ll2double_rd(i64 x) { return wide_to_double<Rounding::down>(x); }

double entry::__ull2double_rn(u64 x) { return wide_to_double<Rounding::nearest>(x); }
double entry::__ull2double_rz(u64 x) { return wide_to_double<Rounding::zero>(x); }
double entry::__ull2double_ru(u64 x) { return wide_to_double<Rounding::up>(x); }
double entry::__ull2double_rd(u64 x) { return wide_to_double<Rounding::down>(x); }

} // namespace hipintrin
