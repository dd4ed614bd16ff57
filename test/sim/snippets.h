#pragma once
// What the tables of assembly snippets share. A snippet runs in one wave, and finds:
//   v[0:1]  its result, initially 0xdddddddd in each register
//   v[2:3], v[4:5], v[6:7]  its operands a, b and c
//   v[8:9], s[20:21]  the address of 256 bytes of global memory
// It may also use v10, v11, a0, s22, s23, VCC and 256 bytes of LDS.

#include <cstdint>

namespace hipintrin::test {

/// Sets of targets.
enum Targets : unsigned {
  gfx90a = 1,
  gfx942 = 2,
  gfx950 = 4,
  gfx1030 = 8,
  gfx1100 = 16,
  gfx1201 = 32,
  cdna3_on = gfx942 | gfx950,
  cdna = gfx90a | cdna3_on,
  gfx11_on = gfx1100 | gfx1201,
  rdna = gfx1030 | gfx11_on,
  before_gfx11 = cdna | gfx1030,
  before_gfx12 = before_gfx11 | gfx1100,
  all = cdna | rdna,
};

struct SnippetLane {
  std::uint64_t a, b, c, result;
};

} // namespace hipintrin::test

/// Runs `text` with MODE's rounding and denormal fields set to `fields`.
#define IN_MODE(fields, text)                                                                      \
  "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 8), " #fields "\n" text "\n s_nop 0\n"                 \
  "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 8), 0xf0"

/// Runs `text` with lanes 0 to 31 active only as `mask` says.
#define IN_LANES(mask, text) "s_mov_b32 exec_lo, " #mask "\n" text "\n s_mov_b32 exec_lo, -1"
