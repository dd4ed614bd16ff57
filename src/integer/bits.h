// Counting, finding and moving bits.
#pragma once

#include "entry.h"
#include "support/bit_search.h"
#include "target/instructions.h"

namespace hipintrin {

i32 entry::__popc(u32 x) { return __builtin_popcount(x); }
i32 entry::__popcll(u64 x) { return __builtin_popcountll(x); }
i32 entry::__clz(i32 x) { return static_cast<i32>(leading_zeros(static_cast<u32>(x))); }
i32 entry::__clzll(i64 x) { return x == 0 ? 64 : __builtin_clzll(static_cast<u64>(x)); }
u32 entry::__brev(u32 x) { return __builtin_bitreverse32(x); }
u64 entry::__brevll(u64 x) { return __builtin_bitreverse64(x); }

u16 entry::__nv_bswap16(u16 x) { return __builtin_bswap16(x); }
u32 entry::__nv_bswap32(u32 x) { return __builtin_bswap32(x); }
// By words: at -O0 on gfx11, LLVM 22's own 64-bit swap loses half of each.
u64 entry::__nv_bswap64(u64 x) {
  return join_words(__builtin_bswap32(low_word(x)), __builtin_bswap32(high_word(x)));
}

i32 entry::__ffs(i32 x) {
  return static_cast<i32>(zeros_below_lowest_bit(static_cast<u32>(x)) + 1);
}

i32 entry::__ffsll(i64 x) { return x == 0 ? 0 : __builtin_ctzll(static_cast<u64>(x)) + 1; }

inline u32 count_bits_below(u32 mask, u32 position) {
  return static_cast<u32>(__builtin_popcount(__builtin_amdgcn_ubfe(mask, 0, position)));
}

// The position of the set bit that has `rank` set bits below it, found from its highest bit down.
inline u32 select_set_bit(u32 mask, u32 rank) {
  u32 found = 0;
#pragma clang loop unroll(full)
  for (int bit = 4; bit >= 0; --bit) {
    const u32 candidate = found << (bit + 1) | 1U << bit;
    // Negative when at most `rank` bits lie below the candidate; its sign is shifted in.
    const u32 surplus = count_bits_below(mask, candidate) + ~rank;
    found = __builtin_amdgcn_alignbit(found, surplus, 31);
  }
  return found;
}

u32 entry::__fns(u32 mask, u32 base, i32 offset) {
  const auto at_base = static_cast<i32>(__builtin_amdgcn_ubfe(mask, base, 1));
  // The base bit is the first of either direction. Upwards that makes the step one less; downwards
  // it is one less only if that bit is set.
  const auto backwards = static_cast<i32>(-static_cast<u32>(offset));
  const auto correction = static_cast<u32>(max(min(backwards, at_base), -1));
  const u32 rank = count_bits_below(mask, base) + static_cast<u32>(offset) + correction;
  const bool exists = rank < static_cast<u32>(__builtin_popcount(mask)) && (offset | at_base) != 0;
  const u32 position = select_set_bit(mask, rank);
  // An NVIDIA GPU answers 0 to the one offset that cannot be negated.
  const u32 missing = offset == -0x7fff'ffff - 1 ? 0 : ~0U;
  return exists ? position : missing;
}

u32 entry::__byte_perm(u32 x, u32 y, u32 selectors) {
  // CUDA packs a selector into each nibble, and reads three bits of it; v_perm takes one a byte.
  constexpr u32 interleave_low_bytes = 0x05'01'04'00;
  const u32 spread = target::v_perm(selectors >> 4, selectors, interleave_low_bytes);
  return target::v_perm(y, x, spread & 0x07'07'07'07);
}

// For a shift from 0 to 32. v_alignbit shifts right, and so cannot leave the high word whole.
inline u32 funnel_left(u32 low, u32 high, u32 shift) {
  if (is_constant(shift) && shift != 0)
    return __builtin_amdgcn_alignbit(high, low, 32 - shift);
  return high_word(join_words(high, low) << shift);
}

u32 entry::__funnelshift_l(u32 low, u32 high, u32 shift) {
  return funnel_left(low, high, shift & 31);
}
u32 entry::__funnelshift_lc(u32 low, u32 high, u32 shift) {
  return funnel_left(low, high, min(shift, 32U));
}
u32 entry::__funnelshift_r(u32 low, u32 high, u32 shift) {
  return __builtin_amdgcn_alignbit(high, low, shift);
}
u32 entry::__funnelshift_rc(u32 low, u32 high, u32 shift) {
  return low_word(join_words(high, low) >> min(shift, 32U));
}

} // namespace hipintrin
