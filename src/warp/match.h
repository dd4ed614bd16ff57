// __match_any_sync and __match_all_sync. Both compare bits.
#pragma once

#include "entry.h"
#include "support/optimiser.h"
#include "warp/warp.h"

namespace hipintrin {

// One round for each distinct value in the wave. The loop is uniform, so no lane leaves it early
// and EXEC is never written.
template <class Bits> WarpMask match_any(u64 mask, Bits value, Warp warp) {
  const Warp wave(target::wave_size);
  WarpMask matches = 0;
  target::WaveMask unmatched = target::active_lanes();
#pragma clang loop unroll(disable)
  do {
    const int leader = wave.lowest(unmatched);
    const bool equal = value == read_lane_words(value, leader);
    const target::WaveMask lanes = target::ballot(equal);
    matches = select(equal, warp.own_bits(lanes), matches);
    unmatched &= ~lanes;
  } while (unmatched != 0);
  return matches & warp.narrow(mask);
}

// The members if all are equal, and otherwise 0.
template <class Bits> WarpMask match_all(u64 mask, Bits value, Warp warp) {
  const WarpMask members = warp.members(mask);
  const Bits first = warp.is_always_full(mask) && !warp.is_half_wave()
                         ? by_words(target::read_first_lane, value)
                         : permute_words(value, warp.address_of(frozen(warp.lowest(members))));
  return (warp.ballot(value != first) & members) == 0 ? members : 0;
}

u64 entry::__match_any_sync_32(u64 mask, u32 value, int warp_size) {
  return match_any(mask, value, Warp(warp_size));
}
u64 entry::__match_any_sync_64(u64 mask, u64 value, int warp_size) {
  return match_any(mask, value, Warp(warp_size));
}
u64 entry::__match_all_sync_32(u64 mask, u32 value, int warp_size) {
  return match_all(mask, value, Warp(warp_size));
}
u64 entry::__match_all_sync_64(u64 mask, u64 value, int warp_size) {
  return match_all(mask, value, Warp(warp_size));
}

} // namespace hipintrin
