#pragma once
// The parts of an operand, and its sign. Each of these takes and gives rows.

#include "ops/vector_op.h"

namespace hipintrin::sim {

struct Field {
  u32 offset = 0, width = 32;

  static Field half(bool is_high) { return {is_high ? 16U : 0U, 16}; }
  u32 mask() const { return low_bits(width) << offset; }
};

/// What becomes of a register's other bits when a field of it is written.
enum class Unused { zeroed, sign_extended, kept };

Row extracted(Builder& builder, Row source, Field field, bool extends_sign = false);
Row with_sign(Builder& builder, Row source, Type type, bool absolute, bool negate);
/// Writes `old`, with `value` in `field`, to `result`.
void insert(Builder& builder, Row result, Row old, Row value, Field field, Unused unused);
void copy(Builder& builder, Row result, Row source, unsigned rows);
Row clamped(Builder& builder, Row source, Type type);

/// "f16", "f32" or "f64".
std::string float_name(Type type);

} // namespace hipintrin::sim
