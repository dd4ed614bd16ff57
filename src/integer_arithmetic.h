// Halving adds, distances and partial products.
#pragma once

#include "entry.h"
#include "support/types.h"

namespace hipintrin {

// Halves a 33-bit sum, given its low word and its top bit. LLVM would rewrite the usual
// (a & b) + ((a ^ b) >> 1) into dearer 64-bit arithmetic.
inline u32 halve(u32 sum, bool top) { return __builtin_amdgcn_alignbit(top ? 1 : 0, sum, 1); }

// A saturated sum has the sign of the true one. a + b + 1 is a - ~b.
i32 entry::__hadd(i32 a, i32 b) {
  const u32 sum = static_cast<u32>(a) + static_cast<u32>(b);
  return static_cast<i32>(halve(sum, __builtin_elementwise_add_sat(a, b) < 0));
}
i32 entry::__rhadd(i32 a, i32 b) {
  const u32 sum = static_cast<u32>(a) - static_cast<u32>(~b);
  return static_cast<i32>(halve(sum, __builtin_elementwise_sub_sat(a, ~b) < 0));
}
u32 entry::__uhadd(u32 a, u32 b) {
  u32 sum = 0;
  const bool carry = __builtin_add_overflow(a, b, &sum);
  return halve(sum, carry);
}
u32 entry::__urhadd(u32 a, u32 b) {
  u32 sum = 0;
  const bool borrow = __builtin_sub_overflow(a, ~b, &sum);
  return halve(sum, !borrow);
}

template <class Word> u32 distance(Word a, Word b) {
  return static_cast<u32>(__builtin_elementwise_max(a, b)) -
         static_cast<u32>(__builtin_elementwise_min(a, b));
}

u32 entry::__sad(i32 a, i32 b, u32 addend) { return distance(a, b) + addend; }
u32 entry::__usad(u32 a, u32 b, u32 addend) { return distance(a, b) + addend; }

template <class Word> u32 low_24_bits(Word x) {
  return static_cast<u32>(static_cast<Word>(static_cast<u32>(x) << 8) >> 8);
}

i32 entry::__mul24(i32 a, i32 b) { return static_cast<i32>(low_24_bits(a) * low_24_bits(b)); }
u32 entry::__umul24(u32 a, u32 b) { return low_24_bits(a) * low_24_bits(b); }
i32 entry::__mulhi(i32 a, i32 b) { return static_cast<i32>(i64{a} * b >> 32); }
u32 entry::__umulhi(u32 a, u32 b) { return high_word(u64{a} * b); }
i64 entry::__mul64hi(i64 a, i64 b) { return static_cast<i64>(__int128_t{a} * b >> 64); }
u64 entry::__umul64hi(u64 a, u64 b) { return static_cast<u64>(__uint128_t{a} * b >> 64); }

} // namespace hipintrin
