// Integer to float under a directed rounding mode, for targets that switch it cheaply.
#pragma once

#include "target/rounding_mode.h"

namespace hipintrin::target {

template <Rounding mode, class Word> float convert_word(Word x) {
  float result = 0;
  if constexpr (is_signed<Word>) // NOLINT(bugprone-branch-clone): it does not look into an asm.
    HIPINTRIN_ROUNDING_ASM(mode, "v_cvt_f32_i32 %0, %1", "=v"(result), "v"(x));
  else
    HIPINTRIN_ROUNDING_ASM(mode, "v_cvt_f32_u32 %0, %1", "=v"(result), "v"(x));
  return result;
}

// Each step truncates, and none drops a bit that the result keeps. An inexact high word has a unit
// of more than 2^32, so the low word cannot carry into it.
template <Rounding mode> float truncate_wide(u64 x) {
  static_assert(mode == Rounding::zero || mode == Rounding::down);
  float result = 0;
  float high = 0;
#define BOTH_OUTPUTS "=v"(result), "=&v"(high)
  HIPINTRIN_ROUNDING_ASM(
      mode, "v_cvt_f32_u32 %1, %2\n\tv_cvt_f32_u32 %0, %3\n\tv_fmac_f32 %0, 0x4f800000, %1",
      BOTH_OUTPUTS, "v"(high_word(x)), "v"(low_word(x)));
#undef BOTH_OUTPUTS
  return result;
}

} // namespace hipintrin::target
