// Arithmetic instructions under a rounding mode.
#pragma once

#include "rounding_mode.h"

// Between these, floats keep their subnormals in a kernel that otherwise flushes them.
#if defined(__GFX9__)
#define HIPINTRIN_KEEPING_SUBNORMALS(instructions)                                                 \
  "s_nop 1\n\ts_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 3\n\t" instructions                     \
  "\n\ts_nop 0\n\ts_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 0\n\ts_nop 0"
#else
#define HIPINTRIN_KEEPING_SUBNORMALS(instructions)                                                 \
  "s_denorm_mode 15\n\t" instructions "\n\ts_denorm_mode 12"
#endif

#define HIPINTRIN_DIRECTED_2(name, Float, instruction)                                             \
  template <Rounding mode> Float name(Float a, Float b) {                                          \
    Float result = reserve_result(a, b, b);                                                        \
    HIPINTRIN_WITH_ROUNDING(mode, instruction, result, "v"(a), "v"(b));                            \
    return result;                                                                                 \
  }
#define HIPINTRIN_DIRECTED_3(name, Float, instruction)                                             \
  template <Rounding mode> Float name(Float a, Float b, Float c) {                                 \
    Float result = reserve_result(a, b, c);                                                        \
    HIPINTRIN_WITH_ROUNDING(mode, instruction, result, "v"(a), "v"(b), "v"(c));                    \
    return result;                                                                                 \
  }

namespace hipintrin::target {

HIPINTRIN_DIRECTED_2(add, float, "v_add_f32 %0, %1, %2")
HIPINTRIN_DIRECTED_2(add, double, "v_add_f64 %0, %1, %2")
HIPINTRIN_DIRECTED_2(subtract, float, "v_sub_f32 %0, %1, %2")
HIPINTRIN_DIRECTED_2(subtract, double, "v_add_f64 %0, %1, -%2")
HIPINTRIN_DIRECTED_2(multiply, float, "v_mul_f32 %0, %1, %2")
HIPINTRIN_DIRECTED_2(multiply, double, "v_mul_f64 %0, %1, %2")
HIPINTRIN_DIRECTED_3(multiply_add, float, "v_fma_f32 %0, %1, %2, %3")
HIPINTRIN_DIRECTED_3(multiply_add, double, "v_fma_f64 %0, %1, %2, %3")
HIPINTRIN_DIRECTED_3(multiply_add_in_flushing_kernel, float,
                     HIPINTRIN_KEEPING_SUBNORMALS("v_fma_f32 %0, %1, %2, %3"))

// These need has_packed_f32.
HIPINTRIN_DIRECTED_2(add, FloatPair, "v_pk_add_f32 %0, %1, %2")
HIPINTRIN_DIRECTED_2(multiply, FloatPair, "v_pk_mul_f32 %0, %1, %2")
HIPINTRIN_DIRECTED_3(multiply_add, FloatPair, "v_pk_fma_f32 %0, %1, %2, %3")

#define HIPINTRIN_FINISH_QUOTIENT(format)                                                          \
  HIPINTRIN_ROUNDING_ASM(mode,                                                                     \
                         "v_fma_" format " %0, %1, %2, %0\n\t"                                     \
                         "v_div_fixup_" format " %0, %0, %4, %3\n\t"                               \
                         "v_ldexp_" format " %0, %0, %5",                                          \
                         "+&v"(quotient), "v"(remainder), "v"(reciprocal), "v"(n), "v"(d),         \
                         "v"(power))

// scale(fix_quotient(remainder * reciprocal + quotient, n, d), power). No operand may come straight
// from a matrix instruction, as nothing is reserved.
template <Rounding mode, class Float>
Float finish_quotient(Float quotient, Float remainder, Float reciprocal, Float n, Float d,
                      i32 power) {
  if constexpr (sizeof(Float) == sizeof(float)) // NOLINT(bugprone-branch-clone): the asm differs.
    HIPINTRIN_FINISH_QUOTIENT("f32");
  else
    HIPINTRIN_FINISH_QUOTIENT("f64");
  return quotient;
}

} // namespace hipintrin::target
