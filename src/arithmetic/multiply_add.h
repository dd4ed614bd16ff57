// Add, subtract, multiply and fused multiply-add, each rounded once in a given mode.
//
// Rounding to nearest needs no MODE write, but the user's flags reach into the bitcode, and would
// fuse a plain add or multiply with its neighbours. So each is a fused multiply-add already, with a
// third operand that changes nothing and that the compiler cannot see. Loading that is one scalar
// instruction a kernel, whereas hiding the real operands would copy each one that is used again.
#pragma once

#include "entry.h"
#include "support/guarded_fma.h"
#include "support/subnormals.h"
#include "target/directed_arithmetic.h"

namespace hipintrin {

// Float is float, double, or, with has_packed_f32, FloatPair.
template <Rounding mode, class Float> Float multiply_add(Float a, Float b, Float c) {
  if constexpr (mode != Rounding::nearest)
    return target::multiply_add<mode>(a, b, c);
  else
    return guarded_fma(a, b, c);
}

template <Rounding mode, class Float> Float add(Float a, Float b) {
  if constexpr (mode != Rounding::nearest)
    return target::add<mode>(a, b);
  else
    return multiply_add<mode>(a, static_cast<Float>(1), b);
}

template <Rounding mode, class Float> Float subtract(Float a, Float b) {
  if constexpr (mode != Rounding::nearest)
    return target::subtract<mode>(a, b);
  else
    return add<mode>(a, -b);
}

// To nearest, adding -0 changes no product, not even a zero.
template <Rounding mode, class Float> Float multiply(Float a, Float b) {
  if constexpr (mode != Rounding::nearest)
    return target::multiply<mode>(a, b);
  else
    return multiply_add<mode>(a, b, static_cast<Float>(-0.0F));
}

template <Rounding mode> float multiply_add_unflushed(float a, float b, float c) {
  return flushes_subnormals() ? target::multiply_add<mode, target::Subnormals::kept>(a, b, c)
                              : multiply_add<mode>(a, b, c);
}

using Float2 = hipintrin_float2;

template <class Operation, class... Pairs> Float2 on_pairs(Operation operation, Pairs... pairs) {
  if constexpr (target::has_packed_f32)
    return bit_cast<Float2>(operation(bit_cast<FloatPair>(pairs)...));
  else
    return {operation(pairs.x...), operation(pairs.y...)};
}

template <Rounding mode> Float2 add(Float2 a, Float2 b) {
  return on_pairs([](auto... x) { return add<mode>(x...); }, a, b);
}
template <Rounding mode> Float2 multiply(Float2 a, Float2 b) {
  return on_pairs([](auto... x) { return multiply<mode>(x...); }, a, b);
}
template <Rounding mode> Float2 multiply_add(Float2 a, Float2 b, Float2 c) {
  return on_pairs([](auto... x) { return multiply_add<mode>(x...); }, a, b, c);
}

// This becomes the clamp bit of the instruction that made x, which gives +0 for a NaN and for -0.
// LLVM folds those two otherwise.
float entry::__saturatef(float x) {
  const float quiet = __builtin_canonicalizef(x);
  if (is_constant(x))
    return quiet > 0 ? min(quiet, 1.0F) : 0;
  return __builtin_amdgcn_fmed3f(never_a_constant(quiet), 0, 1);
}

float entry::__fadd_rn(float a, float b) { return add<Rounding::nearest>(a, b); }
float entry::__fadd_rz(float a, float b) { return add<Rounding::zero>(a, b); }
float entry::__fadd_ru(float a, float b) { return add<Rounding::up>(a, b); }
float entry::__fadd_rd(float a, float b) { return add<Rounding::down>(a, b); }

float entry::__fsub_rn(float a, float b) { return subtract<Rounding::nearest>(a, b); }
float entry::__fsub_rz(float a, float b) { return subtract<Rounding::zero>(a, b); }
float entry::__fsub_ru(float a, float b) { return subtract<Rounding::up>(a, b); }
float entry::__fsub_rd(float a, float b) { return subtract<Rounding::down>(a, b); }

float entry::__fmul_rn(float a, float b) { return multiply<Rounding::nearest>(a, b); }
float entry::__fmul_rz(float a, float b) { return multiply<Rounding::zero>(a, b); }
float entry::__fmul_ru(float a, float b) { return multiply<Rounding::up>(a, b); }
float entry::__fmul_rd(float a, float b) { return multiply<Rounding::down>(a, b); }

double entry::__dadd_rn(double a, double b) { return add<Rounding::nearest>(a, b); }
double entry::__dadd_rz(double a, double b) { return add<Rounding::zero>(a, b); }
double entry::__dadd_ru(double a, double b) { return add<Rounding::up>(a, b); }
double entry::__dadd_rd(double a, double b) { return add<Rounding::down>(a, b); }

double entry::__dsub_rn(double a, double b) { return subtract<Rounding::nearest>(a, b); }
double entry::__dsub_rz(double a, double b) { return subtract<Rounding::zero>(a, b); }
double entry::__dsub_ru(double a, double b) { return subtract<Rounding::up>(a, b); }
double entry::__dsub_rd(double a, double b) { return subtract<Rounding::down>(a, b); }

double entry::__dmul_rn(double a, double b) { return multiply<Rounding::nearest>(a, b); }
double entry::__dmul_rz(double a, double b) { return multiply<Rounding::zero>(a, b); }
double entry::__dmul_ru(double a, double b) { return multiply<Rounding::up>(a, b); }
double entry::__dmul_rd(double a, double b) { return multiply<Rounding::down>(a, b); }

float entry::__fmaf_rn(float a, float b, float c) {
  return multiply_add<Rounding::nearest>(a, b, c);
}
float entry::__fmaf_rz(float a, float b, float c) { return multiply_add<Rounding::zero>(a, b, c); }
float entry::__fmaf_ru(float a, float b, float c) { return multiply_add<Rounding::up>(a, b, c); }
float entry::__fmaf_rd(float a, float b, float c) { return multiply_add<Rounding::down>(a, b, c); }

float entry::__fmaf_ieee_rn(float a, float b, float c) {
  return multiply_add_unflushed<Rounding::nearest>(a, b, c);
}
float entry::__fmaf_ieee_rz(float a, float b, float c) {
  return multiply_add_unflushed<Rounding::zero>(a, b, c);
}
float entry::__fmaf_ieee_ru(float a, float b, float c) {
  return multiply_add_unflushed<Rounding::up>(a, b, c);
}
float entry::__fmaf_ieee_rd(float a, float b, float c) {
  return multiply_add_unflushed<Rounding::down>(a, b, c);
}

double entry::__fma_rn(double a, double b, double c) {
  return multiply_add<Rounding::nearest>(a, b, c);
}
double entry::__fma_rz(double a, double b, double c) {
  return multiply_add<Rounding::zero>(a, b, c);
}
double entry::__fma_ru(double a, double b, double c) { return multiply_add<Rounding::up>(a, b, c); }
double entry::__fma_rd(double a, double b, double c) {
  return multiply_add<Rounding::down>(a, b, c);
}

Float2 entry::__fadd2_rn(Float2 a, Float2 b) { return add<Rounding::nearest>(a, b); }
Float2 entry::__fadd2_rz(Float2 a, Float2 b) { return add<Rounding::zero>(a, b); }
Float2 entry::__fadd2_ru(Float2 a, Float2 b) { return add<Rounding::up>(a, b); }
Float2 entry::__fadd2_rd(Float2 a, Float2 b) { return add<Rounding::down>(a, b); }

Float2 entry::__fmul2_rn(Float2 a, Float2 b) { return multiply<Rounding::nearest>(a, b); }
Float2 entry::__fmul2_rz(Float2 a, Float2 b) { return multiply<Rounding::zero>(a, b); }
Float2 entry::__fmul2_ru(Float2 a, Float2 b) { return multiply<Rounding::up>(a, b); }
Float2 entry::__fmul2_rd(Float2 a, Float2 b) { return multiply<Rounding::down>(a, b); }

Float2 entry::__ffma2_rn(Float2 a, Float2 b, Float2 c) {
  return multiply_add<Rounding::nearest>(a, b, c);
}
Float2 entry::__ffma2_rz(Float2 a, Float2 b, Float2 c) {
  return multiply_add<Rounding::zero>(a, b, c);
}
Float2 entry::__ffma2_ru(Float2 a, Float2 b, Float2 c) {
  return multiply_add<Rounding::up>(a, b, c);
}
Float2 entry::__ffma2_rd(Float2 a, Float2 b, Float2 c) {
  return multiply_add<Rounding::down>(a, b, c);
}

} // namespace hipintrin
