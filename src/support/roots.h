// Correctly rounded square roots. A root is never out of range, so no form needs a MODE write.
#pragma once

#include "support/exponent.h"
#include "support/rounding.h"
#include "support/subnormals.h"
#include "target/float_steps.h"

namespace hipintrin {

// x as radicand * 4^power, with the radicand in [0.5, 2), so that no remainder underflows.
template <class Float> struct Reduced {
  Float radicand;
  i32 power;
};

template <class Float> Reduced<Float> reduce(Float x) {
  const i32 power = exponent(x) >> 1;
  // A constant radicand would let -ffast-math regroup the products below.
  return {opaque(scale(flushed_if_folded(x), -2 * power)), power};
}

// The neighbour of a positive number, `steps` places up.
inline float step(float x, i32 steps) { return bit_cast<float>(bit_cast<i32>(x) + steps); }
inline double step(double x, i32 steps) { return bit_cast<double>(bit_cast<i64>(x) + steps); }

// Tuckerman's test: of two neighbours, the higher is nearer to the root of x exactly when x exceeds
// their product. For a zero, infinite or NaN x, both comparisons here fail.
inline float nearest_root(float x) {
  const float estimate = __builtin_amdgcn_sqrtf(x);
  const float below = step(estimate, -1);
  const float above = step(estimate, 1);
  const float root = select(fma(-below, estimate, x) <= 0, below, estimate);
  return select(fma(-above, estimate, x) > 0, above, root);
}

// The root of x is estimate + remainder * slope, to within 2^-12 ulp.
template <class Float> struct NewtonStep {
  Float estimate, remainder, slope;

  Float sum() const { return fma(remainder, slope, estimate); }
};

template <class Float> NewtonStep<Float> last_newton_step(Float x, Float reciprocal_root) {
  const auto from = [&](Float estimate) {
    return NewtonStep<Float>{estimate, fma(-estimate, estimate, x), reciprocal_root / 2};
  };
  const NewtonStep<Float> first = from(x * reciprocal_root);
  return sizeof(Float) == sizeof(float) ? first : from(first.sum());
}

// The root is x times its reciprocal. That has the special cases of x / |reciprocal|.
template <class Float> Float fix_root(Float root, Float x, Float reciprocal_root) {
  return target::fix_quotient(root, x, __builtin_elementwise_abs(reciprocal_root));
}

// Rounding the last step from just under and just over gives the root, or, near a tie, the two
// neighbours for Tuckerman's test. LLVM's own root is shorter because it lacks that test, and so
// rounds some near-ties the wrong way.
inline double nearest_root(double x) {
  const double margin = opaque_constant(0x1p-60);
  const double reciprocal_root = target::estimate_reciprocal_root(x);
  const NewtonStep<double> last = last_newton_step(x, reciprocal_root);
  const double low = last.estimate + fma(last.remainder, last.slope, -margin);
  const double high = last.estimate + fma(last.remainder, last.slope, margin);
  return fix_root(select(fma(-low, high, x) > 0, high, low), x, reciprocal_root);
}

// The rounded step is one of the root's two neighbours, or the root itself if that is a float. The
// sign of its remainder says which.
template <Rounding mode, class Float> Float directed_root(Float x) {
  const Float reciprocal_root = target::estimate_reciprocal_root(x);
  const Float near = last_newton_step(x, reciprocal_root).sum();
  const Float remainder = fma(-near, near, x);
  const i32 steps = mode == Rounding::up ? i32{remainder > 0} : -i32{remainder < 0};
  return fix_root(step(near, steps), x, reciprocal_root);
}

template <Rounding mode, class Float> Float square_root(Float x) {
  const auto [radicand, power] = reduce(x);
  if constexpr (mode != Rounding::nearest)
    return scale(directed_root<mode>(radicand), power);
  else if (can_fold(x) && x > 0 && x < __builtin_inff())
    return static_cast<Float>(
        __builtin_sqrt(x)); // A double has bits enough to round a float twice.
  else
    return scale(nearest_root(radicand), power);
}

} // namespace hipintrin
