// A word as two 16-bit lanes, for the packed instructions.
#pragma once

#include "support/optimiser.h"

namespace hipintrin {

template <class Half> using Halves = Vector<Half, 2>;

template <class Half> Halves<Half> halves(u32 word) { return bit_cast<Halves<Half>>(word); }
template <class Half> u32 word(Halves<Half> lanes) { return bit_cast<u32>(lanes); }

// Half is i16 or u16. Each of these is one instruction.
namespace packed {

inline u32 add(u32 a, u32 b) { return word(halves<u16>(a) + halves<u16>(b)); }
inline u32 subtract(u32 a, u32 b) { return word(halves<u16>(a) - halves<u16>(b)); }
inline u32 multiply(u32 a, u32 b) { return word(halves<u16>(a) * halves<u16>(b)); }
inline u32 shift_left(u32 x, u16 count) { return word(halves<u16>(x) << count); }

template <class Half> u32 shift_right(u32 x, Half count) { return word(halves<Half>(x) >> count); }
template <class Half> u32 add_saturating(u32 a, u32 b) {
  return word(__builtin_elementwise_add_sat(halves<Half>(a), halves<Half>(b)));
}
template <class Half> u32 subtract_saturating(u32 a, u32 b) {
  return word(__builtin_elementwise_sub_sat(halves<Half>(a), halves<Half>(b)));
}
template <class Half> u32 max(u32 a, u32 b) {
  return word(__builtin_elementwise_max(halves<Half>(a), halves<Half>(b)));
}
template <class Half> u32 min(u32 a, u32 b) {
  return word(__builtin_elementwise_min(halves<Half>(a), halves<Half>(b)));
}

} // namespace packed
} // namespace hipintrin
