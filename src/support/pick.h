// Turns a late constant into a template argument, for operands that must be immediates.
#pragma once

#include "support/types.h"

namespace hipintrin {

template <int n> struct Constant {
  static constexpr int value = n;
};

template <class Int, Int... offsets> struct Offsets {};

template <int first, class Make, int... offsets>
u32 pick(int index, Make make, Offsets<int, offsets...> /*unused*/) {
  return Vector<u32, sizeof...(offsets)>{make(Constant<first + offsets>{})...}[index - first];
}

// make(Constant<index>), for an index from `first` to `last` that is_constant.
//
// Often it is unrolling the caller's loop that makes the index constant, so this must not stand in
// its way. A switch is too large for that. Instead, a few candidates at a time are all made, and
// all but one deleted; and each branch between those groups raises LLVM's allowance for the loop.
template <int first, int last, class Make> u32 pick(int index, Make make) {
  constexpr int middle = (first + last + 1) / 2;
  if constexpr (last - first < 8)
    return pick<first>(index, make, __make_integer_seq<Offsets, int, last - first + 1>{});
  else
    return index < middle ? pick<first, middle - 1>(index, make) : pick<middle, last>(index, make);
}

} // namespace hipintrin
