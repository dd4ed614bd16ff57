#pragma once

#include "support/integers.h"

namespace hipintrin::sim {

/// A scalar register. Those from `scc` on are the simulator's own; all but `scc` are pairs.
enum class Sgpr : u8 {
  s0 = 0,
  flat_scratch = 102,
  xnack_mask = 104,
  vcc = 106,
  ttmp0 = 108,
  m0 = 124,
  exec = 126,
  scc = 128,
  zero = 130,
  discard = 132,
  all_lanes = 134,
  dpp_written = 136, ///< The lanes that the current DPP instruction writes.
  doubtful = 138,    ///< The lanes in which the current instruction has an unconfirmed result.
  count = 140,
};

constexpr Sgpr operator+(Sgpr first, unsigned offset) {
  return static_cast<Sgpr>(static_cast<unsigned>(first) + offset);
}

/// Accumulation registers follow the 256 ordinary VGPRs.
constexpr unsigned first_agpr = 256;
constexpr unsigned vgpr_count = 512;

/// Where LDS and scratch appear in the flat address space. Each window is 4 GiB.
constexpr u64 shared_aperture = u64{1} << 48;
constexpr u64 private_aperture = u64{2} << 48;

} // namespace hipintrin::sim
