// Halving adds, distances and partial products.
#pragma once

#include "entry.h"
#include "support/optimiser.h"

namespace hipintrin {

// a + b is 2 (a & b) + (a ^ b), and also 2 (a | b) - (a ^ b), so neither halving can overflow. In
// plain sight, LLVM would rewrite them into 64-bit arithmetic, which is shorter only for a
// constant.
template <bool rounds_up, class Word> Word average(Word a, Word b) {
  if (is_constant(a) || is_constant(b))
    return static_cast<Word>((i64{a} + b + rounds_up) >> 1);
  const Word half_of_difference = opaque((a ^ b) >> 1);
  return rounds_up ? (a | b) - half_of_difference : (a & b) + half_of_difference;
}

i32 entry::__hadd(i32 a, i32 b) { return average<false>(a, b); }
i32 entry::__rhadd(i32 a, i32 b) { return average<true>(a, b); }
u32 entry::__urhadd(u32 a, u32 b) { return average<true>(a, b); }

// The carry is the 33rd bit of the sum.
u32 entry::__uhadd(u32 a, u32 b) {
  u32 sum = 0;
  const bool carry = __builtin_add_overflow(a, b, &sum);
  return __builtin_amdgcn_alignbit(carry ? 1 : 0, sum, 1);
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
