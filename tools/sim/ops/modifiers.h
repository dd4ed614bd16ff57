#pragma once
// The parts of an operand, and its sign. Each of these takes and gives slots.

#include "ops/vector_op.h"

namespace hipintrin::sim {

struct Field {
  u32 offset = 0, width = 32;

  static Field half(bool is_high) { return {is_high ? 16U : 0U, 16}; }
  u32 mask() const { return low_bits(width) << offset; }
};

/// What becomes of a register's other bits when a field of it is written.
enum class Unused { zeroed, sign_extended, kept };

Slot extracted(Builder& builder, Slot source, Field field, bool extends_sign = false);
Slot with_sign(Builder& builder, Slot source, Type type, bool absolute, bool negate);
/// Writes `old`, with `value` in `field`, to `result`.
void insert(Builder& builder, Slot result, Slot old, Slot value, Field field, Unused unused);
void copy(Builder& builder, Slot result, Slot source, unsigned slots);
Slot clamped(Builder& builder, Slot source, Type type);

/// "f16", "f32" or "f64".
std::string float_name(Type type);

} // namespace hipintrin::sim
