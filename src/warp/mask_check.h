// The test behind HIPINTRIN_CHECK_MASKS.
#pragma once

#include "entry.h"
#include "warp/match.h"
#include <hip/hipintrin/detail/mask_fault.h>

namespace hipintrin {

inline MaskFault find_fault(u64 mask, int width, int existing_lanes, Warp warp) {
  const WarpMask named = warp.narrow(mask);
  const WarpMask members = warp.members(mask);
  const WarpMask agreeing = match_any(mask, named, warp);
  const WarpMask existing = ~WarpMask{0} >> (target::wave_size - existing_lanes);
  if (width < 1 || width > 64 || (width & (width - 1)) != 0)
    return MaskFault::bad_width;
  if ((named >> warp.lane() & 1) == 0)
    return MaskFault::caller_not_named;
  if (agreeing != members)
    return MaskFault::masks_differ;
  return (named & existing) != members ? MaskFault::named_lane_absent : MaskFault::none;
}

int entry::__find_mask_fault(u64 mask, int width, int block_size, int thread, int warp_size) {
  const Warp warp(warp_size);
  const int existing_lanes = min(block_size - (thread - warp.lane()), warp_size);
  const MaskFault fault = find_fault(mask, width, existing_lanes, warp);
  // One lane a wave reports, and the one with the worst fault.
  const bool is_fatal = fault != MaskFault::none && fault != MaskFault::named_lane_absent;
  const target::WaveMask fatal = target::ballot(is_fatal);
  const target::WaveMask faulty =
      select(fatal != 0, fatal, target::ballot(fault != MaskFault::none));
  const bool reports = ((faulty & -faulty) >> target::lane_id() & 1) != 0;
  return static_cast<int>(reports ? fault : MaskFault::none);
}

} // namespace hipintrin
