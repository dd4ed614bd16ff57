// The instructions that division and square root are built from, for both formats.
#pragma once

#include "support/types.h"

namespace hipintrin::target {

// Both formats are within 2^-23 of the true value. The float forms flush subnormals.
inline float estimate_reciprocal(float x) { return __builtin_amdgcn_rcpf(x); }
inline double estimate_reciprocal(double x) { return __builtin_amdgcn_rcp(x); }
inline float estimate_reciprocal_root(float x) { return __builtin_amdgcn_rsqf(x); }
inline double estimate_reciprocal_root(double x) { return __builtin_amdgcn_rsq(x); }

// Gives `quotient` the sign of n / d, or replaces it where either is zero, infinite or NaN.
inline float fix_quotient(float quotient, float n, float d) {
  return __builtin_amdgcn_div_fixupf(quotient, d, n);
}
inline double fix_quotient(double quotient, double n, double d) {
  return __builtin_amdgcn_div_fixup(quotient, d, n);
}

enum class DivisionOperand : bool { denominator, numerator };

// One operand of n / d, moved away from the ends of the range. `rescaled` says whether that
// changed the quotient.
template <DivisionOperand operand> float scale_operand(float n, float d, bool& rescaled) {
  return __builtin_amdgcn_div_scalef(n, d, static_cast<bool>(operand), &rescaled);
}
template <DivisionOperand operand> double scale_operand(double n, double d, bool& rescaled) {
  return __builtin_amdgcn_div_scale(n, d, static_cast<bool>(operand), &rescaled);
}

// a * b + c, with scale_operand's change undone before the one rounding.
inline float fma_unscaling(float a, float b, float c, bool rescaled) {
  return __builtin_amdgcn_div_fmasf(a, b, c, rescaled);
}
inline double fma_unscaling(double a, double b, double c, bool rescaled) {
  return __builtin_amdgcn_div_fmas(a, b, c, rescaled);
}

} // namespace hipintrin::target
