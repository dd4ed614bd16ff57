// What each ISA can do. Code outside src/target/ asks these questions, and never names a
// processor.
#pragma once

#include <hip/hipintrin/detail/target.h>

namespace hipintrin::target {

enum class Isa {
#include "generated/isas.inc"
};

constexpr Isa isa{HIPINTRIN_ISA};

constexpr int wave_size = HIPINTRIN_WAVE_SIZE;
constexpr bool is_rdna = isa >= Isa::gfx1010;

// Doubles run at half or full rate on CDNA 2 and later, and at 1/16 or less on RDNA.
constexpr bool has_fast_f64 = isa >= Isa::gfx90a && !is_rdna;

// s_round_mode needs no wait states, where gfx9's s_setreg needs five.
constexpr bool has_cheap_rounding_switch = is_rdna;

// v_pk_add_f32 and its kin.
constexpr bool has_packed_f32 = isa >= Isa::gfx90a && !is_rdna;

// v_cvt_pk_bf16_f32.
constexpr bool has_bfloat16_conversion = isa == Isa::gfx950;

// Integer dot products. From gfx11 on, the 8-bit one has a sign flag for each operand, and the
// 16-bit one is gone.
constexpr bool has_byte_dot = isa != Isa::gfx900 && isa != Isa::gfx1010;
constexpr bool has_mixed_sign_dot = isa >= Isa::gfx1100;
constexpr bool has_short_dot = has_byte_dot && !has_mixed_sign_dot;
// A dot product's result takes three wait states to arrive, except as the next one's addend.
constexpr bool has_dot_hazard = isa >= Isa::gfx90a && !is_rdna;

// gfx906 has none, but shares its ISA with gfx908.
constexpr bool has_matrix_cores = isa >= Isa::gfx906 && !is_rdna;

} // namespace hipintrin::target
