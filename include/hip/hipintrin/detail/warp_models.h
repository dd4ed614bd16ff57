// What depends on the warp model, besides the warp functions themselves.
#pragma once
#pragma clang system_header

namespace hipintrin {
/// This lane's number within its warp, in either model.
HIPINTRIN_WRAPPER int lane_id() { return (detail::lane_id)(detail::warp_size); }
} // namespace hipintrin

#ifdef HIPINTRIN_WARP32
#include "warp32.h"
#endif
