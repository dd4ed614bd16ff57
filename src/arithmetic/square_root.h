#pragma once

#include "entry.h"
#include "support/roots.h"

namespace hipintrin {

// With e = 1 - x y^2, the answer is y (1 + e/2 + 3e^2/8). No bound proves that this rounds right:
// it does for every radicand, from each y within an ulp. Other groupings of the sum do not.
float entry::__frsqrt_rn(float x) {
  const auto [radicand, power] = reduce(x);
  const float y = target::estimate_reciprocal_root(radicand);
  const float root = radicand * y;
  const float e = fma(-fma(radicand, y, -root), y, fma(-root, y, 1.0F));
  const float result = fma(fma(0.375F, e, 0.5F), y * e, y);
  return scale(target::fix_quotient(result, __builtin_fabsf(y), radicand), -power);
}

float entry::__fsqrt_rn(float x) { return square_root<Rounding::nearest>(x); }
float entry::__fsqrt_rz(float x) { return square_root<Rounding::zero>(x); }
float entry::__fsqrt_ru(float x) { return square_root<Rounding::up>(x); }
float entry::__fsqrt_rd(float x) { return square_root<Rounding::down>(x); }

double entry::__dsqrt_rn(double x) { return square_root<Rounding::nearest>(x); }
double entry::__dsqrt_rz(double x) { return square_root<Rounding::zero>(x); }
double entry::__dsqrt_ru(double x) { return square_root<Rounding::up>(x); }
double entry::__dsqrt_rd(double x) { return square_root<Rounding::down>(x); }

} // namespace hipintrin
