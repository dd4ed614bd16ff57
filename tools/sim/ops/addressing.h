#pragma once

#include "translate/builder.h"

namespace hipintrin::sim {

enum class Space : u8 { global, flat, scratch, buffer, lds };

/// Where each lane's data lies in host memory.
using LanePointers = std::array<std::byte*, max_wave_size>;

/// How a memory instruction finds its addresses.
struct Addressing {
  const Instruction* instruction = nullptr;
  Space space = Space::global;
  u32 bytes = 0;
  bool writes = false;
  bool is_atomic = false;
  bool delivers = false;         ///< Whether it writes a register.
  std::optional<Slot> low, high; ///< The per-lane part.
  Scalar base;                   ///< A buffer's soffset; otherwise saddr.
  Sgpr resource = Sgpr::zero;    ///< A buffer's descriptor.
  i64 offset = 0;

  /// Fills in the active lanes, and returns them. A stray access is a fault.
  u64 resolve(Wave& wave, LanePointers& pointers) const;
};

/// A scalar load's bytes. A stray access is a fault.
const std::byte* resolve_scalar_load(Wave& wave, const Instruction& at, u64 address, u32 bytes);

} // namespace hipintrin::sim
