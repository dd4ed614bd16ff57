// frexp and ldexp for both formats, one instruction each.
#pragma once

#include "support/types.h"

namespace hipintrin {

// In [0.5, 1), with the sign. Zero, infinity and NaN are returned as they are, with exponent 0.
inline float significand(float x) { return __builtin_amdgcn_frexp_mantf(x); }
inline double significand(double x) { return __builtin_amdgcn_frexp_mant(x); }
inline i32 exponent(float x) { return __builtin_amdgcn_frexp_expf(x); }
inline i32 exponent(double x) { return __builtin_amdgcn_frexp_exp(x); }

inline float scale(float x, i32 power) { return __builtin_ldexpf(x, power); }
inline double scale(double x, i32 power) { return __builtin_ldexp(x, power); }

} // namespace hipintrin
