// The hardware's bit searches, each one instruction, which give -1 for 0.
#pragma once

#include "support/types.h"

namespace hipintrin {

template <class Search> u32 search_bits(u32 x, Search search) {
  const u32 index = x == 0 ? ~0U : static_cast<u32>(search());
  // Always true. A second use of the index keeps LLVM from moving the caller's arithmetic into the
  // select, where it no longer finds the instruction.
  __builtin_assume((index & x) != ~0U);
  return index;
}

inline u32 zeros_below_lowest_bit(u32 x) {
  return search_bits(x, [=] { return __builtin_ctz(x); });
}
inline u32 zeros_above_highest_bit(u32 x) {
  return search_bits(x, [=] { return __builtin_clz(x); });
}

} // namespace hipintrin
