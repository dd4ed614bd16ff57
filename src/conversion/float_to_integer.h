// Float and double to integer. CUDA saturates; a NaN gives 0 from float to a 32-bit integer, and
// only the top bit otherwise.
#pragma once

#include "entry.h"
#include "support/rounding.h"

namespace hipintrin {

constexpr u32 top_bit = 0x8000'0000;

// The hardware's conversion to 32 bits: it truncates, saturates, and gives 0 for a NaN.
template <class Word, class Float> Word truncate_saturating(Float x) {
  if (is_constant(x)) {
    constexpr double lowest = is_signed<Word> ? -0x1p31 : 0;
    constexpr double highest = lowest + (0x1p32 - 1);
    return is_nan(x) ? 0 : static_cast<Word>(min(max(double{x}, lowest), highest));
  }
  // Out of range the cast is undefined. With nothing known about its operand and its result frozen,
  // LLVM can only emit the instruction, and, unlike with asm, it still pads that one's hazards.
  return frozen(static_cast<Word>(opaque(x)));
}

// Rounds x only where truncating it would not do. Downwards, an unsigned result differs from the
// truncated one for negative numbers alone, and they all give 0.
template <class Integer, Rounding mode, class Float> Float round_for_truncation(Float x) {
  const bool truncates = mode == Rounding::zero || (mode == Rounding::down && !is_signed<Integer>);
  return truncates ? x : round_to_whole<mode>(x);
}

template <class Word, Rounding mode, class Float> Word to_word(Float x) {
  const Float whole = round_for_truncation<Word, mode>(x);
  if constexpr (sizeof(Float) == sizeof(float))
    return truncate_saturating<Word>(whole);
  else
    return select(is_nan(x), static_cast<Word>(top_bit), truncate_saturating<Word>(whole));
}

// Splits a whole number at 2^32. Scaling by a power of two is exact, and so is the remainder, whose
// bits are among the number's own. The quotient is capped at the largest float in range, so that
// on overflow the remainder saturates too.
template <class Wide, Rounding mode> Wide to_wide(float x) {
  constexpr float largest_quotient = is_signed<Wide> ? 0x1.fffffep30F : 0x1.fffffep31F;
  const float whole = round_to_whole<mode>(x);
  const float scaled = whole * 0x1p-32F;
  const float quotient = __builtin_truncf(__builtin_fminf(scaled, largest_quotient));
  const float remainder = __builtin_fmaf(quotient, -0x1p32F, whole);
  if constexpr (is_signed<Wide>) {
    // The maximum drops a NaN for the lowest integer, which is CUDA's answer.
    const i32 high = truncate_saturating<i32>(__builtin_floorf(__builtin_fmaxf(scaled, -0x1p31F)));
    // Of the remainder and its negation, the negative one converts to 0.
    const u32 low = truncate_saturating<u32>(remainder) - truncate_saturating<u32>(-remainder);
    return join_words<Wide>(static_cast<u32>(high), low);
  } else {
    const u32 high = select(is_nan(whole), top_bit, truncate_saturating<u32>(scaled));
    return join_words(high, truncate_saturating<u32>(remainder));
  }
}

// A double holds the saturated high word exactly, so the remainder is exact when the number is in
// range, and otherwise saturates on the same side.
template <class Wide, Rounding mode> Wide to_wide(double x) {
  const double whole = round_to_whole<mode>(x);
  const double scaled = __builtin_ldexp(whole, -32);
  const auto high = [&] {
    if constexpr (is_signed<Wide>)
      return truncate_saturating<i32>(__builtin_floor(scaled));
    else
      return truncate_saturating<u32>(scaled);
  }();
  const u32 low = truncate_saturating<u32>(__builtin_fma(high, -0x1p32, whole));
  return join_words<Wide>(is_nan(whole) ? top_bit : static_cast<u32>(high), low);
}

i32 entry::__float2int_rn(float x) { return to_word<i32, Rounding::nearest>(x); }
i32 entry::__float2int_rz(float x) { return to_word<i32, Rounding::zero>(x); }
i32 entry::__float2int_ru(float x) { return to_word<i32, Rounding::up>(x); }
i32 entry::__float2int_rd(float x) { return to_word<i32, Rounding::down>(x); }

u32 entry::__float2uint_rn(float x) { return to_word<u32, Rounding::nearest>(x); }
u32 entry::__float2uint_rz(float x) { return to_word<u32, Rounding::zero>(x); }
u32 entry::__float2uint_ru(float x) { return to_word<u32, Rounding::up>(x); }
u32 entry::__float2uint_rd(float x) { return to_word<u32, Rounding::down>(x); }

i64 entry::__float2ll_rn(float x) { return to_wide<i64, Rounding::nearest>(x); }
i64 entry::__float2ll_rz(float x) { return to_wide<i64, Rounding::zero>(x); }
i64 entry::__float2ll_ru(float x) { return to_wide<i64, Rounding::up>(x); }
i64 entry::__float2ll_rd(float x) { return to_wide<i64, Rounding::down>(x); }

u64 entry::__float2ull_rn(float x) { return to_wide<u64, Rounding::nearest>(x); }
u64 entry::__float2ull_rz(float x) { return to_wide<u64, Rounding::zero>(x); }
u64 entry::__float2ull_ru(float x) { return to_wide<u64, Rounding::up>(x); }
u64 entry::__float2ull_rd(float x) { return to_wide<u64, Rounding::down>(x); }

i32 entry::__double2int_rn(double x) { return to_word<i32, Rounding::nearest>(x); }
i32 entry::__double2int_rz(double x) { return to_word<i32, Rounding::zero>(x); }
i32 entry::__double2int_ru(double x) { return to_word<i32, Rounding::up>(x); }
i32 entry::__double2int_rd(double x) { return to_word<i32, Rounding::down>(x); }

u32 entry::__double2uint_rn(double x) { return to_word<u32, Rounding::nearest>(x); }
u32 entry::__double2uint_rz(double x) { return to_word<u32, Rounding::zero>(x); }
u32 entry::__double2uint_ru(double x) { return to_word<u32, Rounding::up>(x); }
u32 entry::__double2uint_rd(double x) { return to_word<u32, Rounding::down>(x); }

i64 entry::__double2ll_rn(double x) { return to_wide<i64, Rounding::nearest>(x); }
i64 entry::__double2ll_rz(double x) { return to_wide<i64, Rounding::zero>(x); }
i64 entry::__double2ll_ru(double x) { return to_wide<i64, Rounding::up>(x); }
i64 entry::__double2ll_rd(double x) { return to_wide<i64, Rounding::down>(x); }

u64 entry::__double2ull_rn(double x) { return to_wide<u64, Rounding::nearest>(x); }
u64 entry::__double2ull_rz(double x) { return to_wide<u64, Rounding::zero>(x); }
u64 entry::__double2ull_ru(double x) { return to_wide<u64, Rounding::up>(x); }
u64 entry::__double2ull_rd(double x) { return to_wide<u64, Rounding::down>(x); }

} // namespace hipintrin
