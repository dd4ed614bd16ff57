// Arithmetic instructions under a rounding mode.
#pragma once

#include "target/rounding_mode.h"

#define HIPINTRIN_DIRECTED_2(name, Float, instruction)                                             \
  template <Rounding mode> Float name(Float a, Float b) {                                          \
    Float result = reserve_result(a, b, b);                                                        \
    HIPINTRIN_WITH_MODE(mode, usual_subnormals<Float>, instruction,                                \
                        result, [a] "v"(a), [b] "v"(b))                                            \
    return result;                                                                                 \
  }
#define HIPINTRIN_DIRECTED_FMA(Float, mnemonic)                                                    \
  template <Rounding mode, Subnormals subnormals = usual_subnormals<Float>>                        \
  Float multiply_add(Float a, Float b, Float c) {                                                  \
    Float result = reserve_result(a, b, c);                                                        \
    HIPINTRIN_WITH_MODE(mode, subnormals, mnemonic " %0, %[a], %[b], %[c]",                        \
                        result, [a] "v"(a), [b] "v"(b), [c] "v"(c))                                \
    return result;                                                                                 \
  }

namespace hipintrin::target {

HIPINTRIN_DIRECTED_2(add, float, "v_add_f32 %0, %[a], %[b]")
HIPINTRIN_DIRECTED_2(add, double, "v_add_f64 %0, %[a], %[b]")
HIPINTRIN_DIRECTED_2(subtract, float, "v_sub_f32 %0, %[a], %[b]")
HIPINTRIN_DIRECTED_2(subtract, double, "v_add_f64 %0, %[a], -%[b]")
HIPINTRIN_DIRECTED_2(multiply, float, "v_mul_f32 %0, %[a], %[b]")
HIPINTRIN_DIRECTED_2(multiply, double, "v_mul_f64 %0, %[a], %[b]")
HIPINTRIN_DIRECTED_FMA(float, "v_fma_f32")
HIPINTRIN_DIRECTED_FMA(double, "v_fma_f64")

// These need has_packed_f32.
HIPINTRIN_DIRECTED_2(add, FloatPair, "v_pk_add_f32 %0, %[a], %[b]")
HIPINTRIN_DIRECTED_2(multiply, FloatPair, "v_pk_mul_f32 %0, %[a], %[b]")
HIPINTRIN_DIRECTED_FMA(FloatPair, "v_pk_fma_f32")

#define HIPINTRIN_FINISH_QUOTIENT(format)                                                          \
  HIPINTRIN_MODE_ASM(mode, usual_subnormals<Float>,                                                \
                     "v_fma_" format " %0, %[remainder], %[reciprocal], %0\n\t"                    \
                     "v_div_fixup_" format " %0, %0, %[d], %[n]\n\t"                               \
                     "v_ldexp_" format " %0, %0, %[power]",                                        \
                     "+&v"(quotient), [remainder] "v"(remainder), [reciprocal] "v"(reciprocal),    \
                     [n] "v"(n), [d] "v"(d), [power] "v"(power))

// scale(fix_quotient(remainder * reciprocal + quotient, n, d), power). No operand may come straight
// from a matrix instruction, as nothing is reserved.
template <Rounding mode, class Float>
Float finish_quotient(Float quotient, Float remainder, Float reciprocal, Float n, Float d,
                      i32 power) {
  if constexpr (sizeof(Float) == sizeof(float)) { // NOLINT(bugprone-branch-clone): the asm differs.
    HIPINTRIN_FINISH_QUOTIENT("f32")
  } else {
    HIPINTRIN_FINISH_QUOTIENT("f64")
  }
  return quotient;
}

} // namespace hipintrin::target
