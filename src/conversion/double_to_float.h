#pragma once

#include "entry.h"
#include "target/rounding_mode.h"

namespace hipintrin {

// LLVM cannot fold the asm, so a constant is rounded to nearest and stepped to its neighbour if
// that went the wrong way. Neighbours differ by one in their bits, zero and infinity included.
template <Rounding mode> float narrow_constant(double x) {
  const auto nearest = static_cast<float>(x);
  const bool away_from_zero = mode == Rounding::up ? x > 0 : mode == Rounding::down && x < 0;
  const double excess = __builtin_fabs(double{nearest}) - __builtin_fabs(x);
  const int step = away_from_zero ? (excess < 0 ? 1 : 0) : (excess > 0 ? -1 : 0);
  return bit_cast<float>(bit_cast<i32>(nearest) + step);
}

template <Rounding mode> float narrow(double x) {
  // Only the hardware knows which results to flush: it judges them before they become subnormal.
  const bool folds = is_constant(x) && (!flushes_subnormals() || __builtin_fabs(x) >= 0x1p-126);
  if constexpr (mode == Rounding::nearest)
    return static_cast<float>(flushes_subnormals() && !folds ? opaque(x) : x);
  else
    return folds ? narrow_constant<mode>(x) : target::narrow<mode>(x);
}

float entry::__double2float_rn(double x) { return narrow<Rounding::nearest>(x); }
float entry::__double2float_rz(double x) { return narrow<Rounding::zero>(x); }
float entry::__double2float_ru(double x) { return narrow<Rounding::up>(x); }
float entry::__double2float_rd(double x) { return narrow<Rounding::down>(x); }

} // namespace hipintrin
