// A fused multiply-add to nearest that the user's flags cannot take apart.
#pragma once

#include "support/subnormals.h"

namespace hipintrin {

// Under -ffast-math, LLVM drops a term for a 0 whatever its sign, and turns a factor of 1 into an
// add that it can fuse. Older versions also regroup any constant factors.
template <class Float> Float guard_factor(Float x) {
  if (!is_constant(x))
    return never_a_constant(x);
  const bool is_harmless = !fast_math_reaches_bitcode && x != 0 && x != 1 && x != -1;
  return is_harmless ? x : opaque_constant(x);
}
template <class Float> Float guard_addend(Float x) {
  if (!is_constant(x))
    return never_a_constant(x);
  return x == 0 ? opaque_constant(x) : x;
}
inline FloatPair guard_factor(FloatPair x) { return {guard_factor(x[0]), guard_factor(x[1])}; }
inline FloatPair guard_addend(FloatPair x) { return {guard_addend(x[0]), guard_addend(x[1])}; }

template <class Float> Float guarded_fma(Float a, Float b, Float c) {
  if (can_fold(a) && can_fold(b) && can_fold(c))
    return fma(a, b, c);
  return opaque(fma(guard_factor(a), guard_factor(b), guard_addend(c)));
}

} // namespace hipintrin
