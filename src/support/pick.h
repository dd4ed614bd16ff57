// Turns a late constant into a template argument, for operands that must be immediates.
#pragma once

#include "types.h"

namespace hipintrin {

template <int n> struct Constant {
  static constexpr int value = n;
};

template <class Int, Int... offsets> struct Offsets {};

template <int first, class Make, int... offsets>
u32 pick(int index, Make make, Offsets<int, offsets...> /*unused*/) {
  return Vector<u32, sizeof...(offsets)>{make(Constant<first + offsets>{})...}[index - first];
}

// make(Constant<index>), for an index from `first` to `last` that is_constant. Every candidate is
// made and all but one are deleted: unlike a switch, that stays small enough for the caller's loop
// to be unrolled, which is often what makes the index constant.
template <int first, int last, class Make> u32 pick(int index, Make make) {
  return pick<first>(index, make, __make_integer_seq<Offsets, int, last - first + 1>{});
}

} // namespace hipintrin
