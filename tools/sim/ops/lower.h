#pragma once

#include "translate/builder.h"

namespace hipintrin::sim {

// Each of these emits the ops of one family of instructions, or returns false for any other.
bool lower_control(Builder& builder, const Operation& operation);
bool lower_scalar_alu(Builder& builder, const Operation& operation);
bool lower_memory(Builder& builder, const Operation& operation);
bool lower_cross_lane(Builder& builder, const Operation& operation);
bool lower_packed(Builder& builder, const Operation& operation);
bool lower_vector_alu(Builder& builder, const Operation& operation);

void lower_dual(Builder& builder, const Operation& x, const Operation& y);

} // namespace hipintrin::sim
