// Runs instructions under a directed rounding mode.
//
// LLVM does not tie ordinary arithmetic to a write of MODE, so the write, the instructions and the
// restore are one asm statement. LLVM pads no hazard around one, so that is done here.
#pragma once

#include "support/rounding.h"
#include "target/float_steps.h"
#include "target/isa.h"

// Around writes of MODE. docs/internals.md goes through LLVM's hazard rules against these.
#if HIPINTRIN_ISA < 0x1010
// Two accesses of MODE must be two wait states apart, the compiler's own before and after included.
// With the first write, the three wait states also cover a dot product or a transcendental.
#define HIPINTRIN_BEFORE_MODE "s_nop 1\n\t"
#define HIPINTRIN_BEFORE_RESTORE "\n\ts_nop 0"
#define HIPINTRIN_AFTER_MODE "\n\ts_nop 1"
#define HIPINTRIN_WRITE_ROUNDING(fields) "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), " fields
#else
#if HIPINTRIN_ISA == 0x1100
// An operand may be fresh from a transcendental.
#define HIPINTRIN_BEFORE_MODE "s_waitcnt_depctr 0xfff\n\t"
#else
#define HIPINTRIN_BEFORE_MODE ""
#endif
#define HIPINTRIN_BEFORE_RESTORE ""
#define HIPINTRIN_AFTER_MODE ""
#define HIPINTRIN_WRITE_ROUNDING(fields) "s_round_mode " fields
#endif

#define HIPINTRIN_FLOAT_FIELDS "hwreg(HW_REG_MODE, 0, 6)"
#define HIPINTRIN_READ_MODE "s_getreg_b32 %[saved], " HIPINTRIN_FLOAT_FIELDS
#if HIPINTRIN_ISA == 0x1010
// A memory instruction may still be reading the register.
#define HIPINTRIN_SAVE_MODE "s_waitcnt_depctr 0xffe3\n\t" HIPINTRIN_READ_MODE
#elif HIPINTRIN_ISA == 0x1200
// A scalar write is not interlocked once a vector instruction has read its register.
#define HIPINTRIN_SAVE_MODE HIPINTRIN_READ_MODE "\n\ts_wait_alu 0xfffe"
#else
#define HIPINTRIN_SAVE_MODE HIPINTRIN_READ_MODE
#endif

// For instructions that meet no subnormal float, or a kernel that keeps them. Both of MODE's
// rounding fields are set, as sources differ on which one a conversion obeys.
#define HIPINTRIN_ROUNDING_ASM(rounding, instructions, output, ...)                                \
  asm(HIPINTRIN_BEFORE_MODE HIPINTRIN_WRITE_ROUNDING(                                              \
          "%[mode]") "\n\t" instructions HIPINTRIN_BEFORE_RESTORE                                  \
                     "\n\t" HIPINTRIN_WRITE_ROUNDING("0") HIPINTRIN_AFTER_MODE                     \
      : output                                                                                     \
      : __VA_ARGS__, [mode] "n"(static_cast<int>(rounding) * 0b0101))

// In a kernel that flushes, LLVM's division keeps subnormals for a few instructions, and an asm
// statement may be scheduled among them. So there it assumes nothing about MODE: it saves it, sets
// the subnormal field too, and puts back what it found.
#define HIPINTRIN_MODE_ASM(rounding, subnormals, instructions, output, ...)                        \
  if (subnormals == Subnormals::unaffected || !flushes_subnormals()) {                             \
    HIPINTRIN_ROUNDING_ASM(rounding, instructions, output, __VA_ARGS__);                           \
  } else {                                                                                         \
    u32 saved = 0;                                                                                 \
    asm(HIPINTRIN_BEFORE_MODE HIPINTRIN_SAVE_MODE                                                  \
        "\n\ts_setreg_imm32_b32 " HIPINTRIN_FLOAT_FIELDS                                           \
        ", %[mode]\n\t" instructions HIPINTRIN_BEFORE_RESTORE                                      \
        "\n\ts_setreg_b32 " HIPINTRIN_FLOAT_FIELDS ", %[saved]" HIPINTRIN_AFTER_MODE               \
        : output, [saved] "=&s"(saved)                                                             \
        : __VA_ARGS__, [mode] "n"(static_cast<int>(rounding) * 0b0101 |                            \
                                  (subnormals == Subnormals::kept ? 0b11'0000 : 0)));              \
  }

// Writes `result`, which starts as reserve_result(operands).
// NOLINTBEGIN(bugprone-branch-clone): it does not look at an asm's constraints.
#define HIPINTRIN_WITH_MODE(rounding, subnormals, instructions, result, ...)                       \
  if constexpr (has_matrix_cores) {                                                                \
    HIPINTRIN_MODE_ASM(rounding, subnormals, instructions, "+v"(result), __VA_ARGS__)              \
  } else {                                                                                         \
    HIPINTRIN_MODE_ASM(rounding, subnormals, instructions, "=v"(result), __VA_ARGS__)              \
  }
// NOLINTEND(bugprone-branch-clone)

namespace hipintrin::target {

// What becomes of an instruction's subnormals in a kernel that flushes floats.
enum class Subnormals { unaffected, flushed, kept };

template <class Float>
constexpr Subnormals usual_subnormals =
    __is_same(Float, double) ? Subnormals::unaffected : Subnormals::flushed;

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
  HIPINTRIN_WITH_MODE(mode, Subnormals::flushed, "v_cvt_f32_f64 %0, %[x]", result, [x] "v"(x))
  return result;
}

} // namespace hipintrin::target
