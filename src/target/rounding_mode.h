// Runs instructions under a directed rounding mode.
//
// LLVM does not tie ordinary arithmetic to a write of MODE, so the write, the instructions and the
// restore are one asm statement. LLVM pads no hazard around one, so that is done here.
#pragma once

#include "../support/rounding.h"
#include "float_steps.h"
#include "isa.h"

#if defined(__GFX9__)
// Two writes of MODE must be two wait states apart, the compiler's own before and after included.
#define HIPINTRIN_SET_ROUNDING "s_nop 1\n\ts_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), %[mode]\n\t"
#define HIPINTRIN_RESTORE_ROUNDING                                                                 \
  "\n\ts_nop 0\n\ts_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), 0\n\ts_nop 1"
#else
#if defined(__GFX11__)
// An operand may be fresh from a transcendental.
#define HIPINTRIN_SET_ROUNDING "s_waitcnt_depctr 0xfff\n\ts_round_mode %[mode]\n\t"
#else
#define HIPINTRIN_SET_ROUNDING "s_round_mode %[mode]\n\t"
#endif
#define HIPINTRIN_RESTORE_ROUNDING "\n\ts_round_mode 0"
#endif

// Writes `result`, which starts as reserve_result(operands). Both of MODE's rounding fields are
// set, as sources differ on which one a conversion obeys.
// NOLINTBEGIN(bugprone-branch-clone): it does not look at an asm's constraints.
#define HIPINTRIN_WITH_ROUNDING(rounding, instructions, result, ...)                               \
  if constexpr (hipintrin::target::has_matrix_cores)                                               \
    HIPINTRIN_ROUNDING_ASM(rounding, instructions, "+v"(result), __VA_ARGS__);                     \
  else                                                                                             \
    HIPINTRIN_ROUNDING_ASM(rounding, instructions, "=v"(result), __VA_ARGS__)
// NOLINTEND(bugprone-branch-clone)
#define HIPINTRIN_ROUNDING_ASM(rounding, instructions, output, ...)                                \
  asm(HIPINTRIN_SET_ROUNDING instructions HIPINTRIN_RESTORE_ROUNDING                               \
      : output                                                                                     \
      : __VA_ARGS__, [mode] "n"(static_cast<int>(rounding) * 0b0101))

namespace hipintrin::target {

// A matrix instruction holds its registers for up to 20 wait states, and LLVM waits only before
// instructions that it can see. This is one: it reads the operands, writes the register that the
// result will take, and is never folded. Its value is unused, so elsewhere it disappears.
template <class Float> Float reserve_result(Float a, Float b, Float c) {
  return fix_quotient(a, b, c);
}
inline FloatPair reserve_result(FloatPair a, FloatPair b, FloatPair c) {
  return bit_cast<FloatPair>(
      reserve_result(bit_cast<double>(a), bit_cast<double>(b), bit_cast<double>(c)));
}

template <Rounding mode> float narrow(double x) {
  const auto high = bit_cast<float>(high_word(x));
  float result = reserve_result(bit_cast<float>(low_word(x)), high, high);
  HIPINTRIN_WITH_ROUNDING(mode, "v_cvt_f32_f64 %0, %1", result, "v"(x));
  return result;
}

} // namespace hipintrin::target
