// Votes, and __syncwarp.
#pragma once

#include "entry.h"
#include "warp/warp.h"

namespace hipintrin {

inline WarpMask votes(u64 mask, bool predicate, int warp_size) {
  const Warp warp(warp_size);
  return warp.ballot(predicate) & warp.narrow(mask);
}

int entry::__lane_id(int warp_size) { return Warp(warp_size).lane(); }

u64 entry::__activemask(int warp_size) { return Warp(warp_size).ballot(true); }

u64 entry::__ballot_sync(u64 mask, int predicate, int warp_size) {
  return votes(mask, predicate != 0, warp_size);
}

int entry::__any_sync(u64 mask, int predicate, int warp_size) {
  return votes(mask, predicate != 0, warp_size) != 0;
}

int entry::__all_sync(u64 mask, int predicate, int warp_size) {
  return votes(mask, predicate == 0, warp_size) == 0;
}

int entry::__uni_sync(u64 mask, int predicate, int warp_size) {
  return __all_sync(mask, predicate, warp_size) | (1 - __any_sync(mask, predicate, warp_size));
}

// A wave runs in lockstep, so only the compiler needs telling that memory is ordered here.
void entry::__syncwarp() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

} // namespace hipintrin
