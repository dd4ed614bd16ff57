// Correctly rounded division. It is spelled out in steps that -ffast-math cannot relax.
//
// Every form ends with quotient + remainder * reciprocal, where the quotient is within an ulp and
// the remainder is therefore exact. The product then has the sign of the error, and is 0 if there
// is none, so the sum rounds in any direction as the true quotient does. Rounding to nearest also
// needs the reciprocal to be within half an ulp.
#pragma once

#include "arithmetic/multiply_add.h"
#include "support/exponent.h"

namespace hipintrin {

// One Newton step, which doubles the bits that are right.
template <class Float> Float refine_reciprocal(Float reciprocal, Float d) {
  return fma(fma(-d, reciprocal, Float{1}), reciprocal, reciprocal);
}

template <class Float> Float refine_quotient(Float quotient, Float reciprocal, Float n, Float d) {
  return fma(fma(-d, quotient, n), reciprocal, quotient);
}

// The hardware's own recipe. Its remainders can be subnormal, and it has no directed form.
template <class Float> Float divide_scaled(Float numerator, Float denominator) {
  using target::DivisionOperand;
  bool rescaled = false;
  const Float d =
      target::scale_operand<DivisionOperand::denominator>(numerator, denominator, rescaled);
  const Float n =
      target::scale_operand<DivisionOperand::numerator>(numerator, denominator, rescaled);
  Float reciprocal = refine_reciprocal(target::estimate_reciprocal(d), d);
  if constexpr (sizeof(Float) == sizeof(double))
    reciprocal = refine_reciprocal(reciprocal, d);
  Float quotient = n * reciprocal;
  if constexpr (sizeof(Float) == sizeof(float))
    quotient = refine_quotient(quotient, reciprocal, n, d);
  return target::fix_quotient(
      target::fma_unscaling(fma(-d, quotient, n), reciprocal, quotient, rescaled), numerator,
      denominator);
}

// Divides the significands, where nothing can leave the range, and scales last. A subnormal result
// is rounded twice, which is harmless in one direction, or if it is then flushed.
template <Rounding mode, class Float>
Float divide_significands(Float numerator, Float denominator) {
  const Float n = significand(flushed(numerator));
  const Float d = significand(flushed(denominator));
  const i32 power = exponent(numerator) - exponent(denominator);
  Float reciprocal = target::estimate_reciprocal(d);
  if constexpr (mode == Rounding::nearest || sizeof(Float) == sizeof(double))
    reciprocal = refine_reciprocal(reciprocal, d);
  // With a constant d, the product could be regrouped with the next step's.
  const Float quotient = refine_quotient(opaque(n * reciprocal), reciprocal, n, d);
  if constexpr (mode == Rounding::nearest)
    return scale(target::fix_quotient(refine_quotient(quotient, reciprocal, n, d), n, d), power);
  else
    return target::finish_quotient<mode>(quotient, fma(-d, quotient, n), reciprocal, n, d, power);
}

// True for a constant power of two that is far from the ends of the range.
template <class Float> bool has_exact_reciprocal(Float d) {
  const Float size = __builtin_elementwise_abs(d);
  return is_constant(d) && size >= 0x1p-100F && size <= 0x1p100F && significand(size) == 0.5F;
}

template <Rounding mode, class Float> Float divide(Float n, Float d) {
  if (has_exact_reciprocal(d))
    return multiply<mode>(n, 1 / d);
  if constexpr (mode == Rounding::nearest) {
    if (can_fold(n) && can_fold(d))
      return n / d;
    if (!flushes_subnormals<Float>())
      return divide_scaled(n, d);
    // LLVM's own division turns subnormals on for a moment, which is shorter. Its result is hidden,
    // as a divisor may turn out to be 1 after all, and leave a product for the caller to fuse.
    if (!fast_math_reaches_bitcode && !is_constant(d))
      return opaque(guard_factor(n) / d);
  }
  return divide_significands<mode>(n, d);
}

float entry::__fdiv_rn(float n, float d) { return divide<Rounding::nearest>(n, d); }
float entry::__fdiv_rz(float n, float d) { return divide<Rounding::zero>(n, d); }
float entry::__fdiv_ru(float n, float d) { return divide<Rounding::up>(n, d); }
float entry::__fdiv_rd(float n, float d) { return divide<Rounding::down>(n, d); }

float entry::__frcp_rn(float d) { return divide<Rounding::nearest>(1.0F, d); }
float entry::__frcp_rz(float d) { return divide<Rounding::zero>(1.0F, d); }
float entry::__frcp_ru(float d) { return divide<Rounding::up>(1.0F, d); }
float entry::__frcp_rd(float d) { return divide<Rounding::down>(1.0F, d); }

double entry::__ddiv_rn(double n, double d) { return divide<Rounding::nearest>(n, d); }
double entry::__ddiv_rz(double n, double d) { return divide<Rounding::zero>(n, d); }
double entry::__ddiv_ru(double n, double d) { return divide<Rounding::up>(n, d); }
double entry::__ddiv_rd(double n, double d) { return divide<Rounding::down>(n, d); }

double entry::__drcp_rn(double d) { return divide<Rounding::nearest>(1.0, d); }
double entry::__drcp_rz(double d) { return divide<Rounding::zero>(1.0, d); }
double entry::__drcp_ru(double d) { return divide<Rounding::up>(1.0, d); }
double entry::__drcp_rd(double d) { return divide<Rounding::down>(1.0, d); }

} // namespace hipintrin
