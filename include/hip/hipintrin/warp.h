// The warp functions, in the native model or, with HIPINTRIN_WARP32, in CUDA's.
#pragma once
#pragma clang system_header

#include "warp/dispatch.h"

#define HIPINTRIN_WARP_ATTRIBUTES
namespace hipintrin {
#define HIPINTRIN_WARP_NAME(name) (name)
#include "warp/functions.inc"
#define HIPINTRIN_WARP_NAME(name) (__##name)
#include "warp/functions.inc"

// This lane's number within its warp, in either model.
HIPINTRIN_WRAPPER int lane_id() { return (detail::lane_id)(detail::warp_size); }
} // namespace hipintrin
#undef HIPINTRIN_WARP_ATTRIBUTES

#ifndef HIPINTRIN_NO_WARP
#define HIPINTRIN_WARP_ATTRIBUTES HIPINTRIN_PREFERRED
#define HIPINTRIN_WARP_NAME(name) (__##name)
#include "warp/functions.inc"
#undef HIPINTRIN_WARP_ATTRIBUTES
#endif

#ifdef HIPINTRIN_WARP32
#include "warp/warp32.h"
#endif
