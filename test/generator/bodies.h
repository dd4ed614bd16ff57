#pragma once

#include "entry.h"
#include "support/types.h"

namespace hipintrin {

u16 entry::__half_of(u32 x, hipintrin_side side) { return static_cast<u16>(x >> 16 * side); }
hipintrin_uint4 entry::__xor_uint4(hipintrin_uint4 a, hipintrin_uint4 b) { return (a ^ b).wzyx; }

} // namespace hipintrin
