// The warp functions, in the native model or, with HIPINTRIN_WARP32, in CUDA's.
#pragma once
#pragma clang system_header

#include "warp/dispatch.h"

#define HIPINTRIN_WARP_ATTRIBUTES
namespace hipintrin {
#define HIPINTRIN_WARP_NAME(name) (name)
#include "warp/functions.inc"
#undef HIPINTRIN_WARP_ATTRIBUTES
#define HIPINTRIN_WARP_ATTRIBUTES HIPINTRIN_PREFERRED
#define HIPINTRIN_WARP_NAME(name) (__##name)
#include "warp/functions.inc"

// This lane's number within its warp, in either model.
HIPINTRIN_WRAPPER int lane_id() { return (detail::lane_id)(detail::warp_size); }
} // namespace hipintrin
#undef HIPINTRIN_WARP_ATTRIBUTES

#ifndef HIPINTRIN_NO_WARP
using hipintrin::__activemask;
using hipintrin::__all_sync;
using hipintrin::__any_sync;
using hipintrin::__ballot_sync;
using hipintrin::__match_all_sync;
using hipintrin::__match_any_sync;
using hipintrin::__reduce_add_sync;
using hipintrin::__reduce_and_sync;
using hipintrin::__reduce_max_sync;
using hipintrin::__reduce_min_sync;
using hipintrin::__reduce_or_sync;
using hipintrin::__reduce_xor_sync;
using hipintrin::__shfl;
using hipintrin::__shfl_down;
using hipintrin::__shfl_down_sync;
using hipintrin::__shfl_sync;
using hipintrin::__shfl_up;
using hipintrin::__shfl_up_sync;
using hipintrin::__shfl_xor;
using hipintrin::__shfl_xor_sync;
using hipintrin::__syncwarp;
using hipintrin::__uni_sync;
#endif

#ifdef HIPINTRIN_WARP32
#include "warp/warp32.h"
#endif
