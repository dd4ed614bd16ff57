#pragma once

#include "translate/builder.h"

namespace hipintrin::sim {

/// Data-parallel primitives: a fixed permutation of the lanes of one source operand.
class Dpp {
public:
  /// Empty if the operation has no DPP control.
  static std::optional<Dpp> of(Builder& builder, const Operation& operation);

  Slot permuted(Builder& builder, Slot source, unsigned slots) const;

  /// Whether it may leave active lanes unwritten. If so, the result goes through commit().
  bool may_skip_lanes() const { return written_ != ~u64{0} || !zero_fills_; }
  void commit(Builder& builder, Slot result, Slot value, unsigned slots) const;

private:
  std::array<u8, max_wave_size> sources_ = {};
  u64 in_range_ = 0;       ///< Lanes that have a source.
  u64 written_ = ~u64{0};  ///< From the row and bank masks.
  bool zero_fills_ = true; ///< bound_ctrl
  bool fetches_inactive_ = false;
};

} // namespace hipintrin::sim
