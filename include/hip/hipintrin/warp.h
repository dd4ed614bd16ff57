// The warp functions, in the native model or, with HIPINTRIN_WARP32, in CUDA's.
#pragma once
#pragma clang system_header

#include "routing.h"
#include "warp/dispatch.h"

#if !defined(HIPINTRIN_NO_WARP) && !defined(__activemask)
#define __activemask hipintrin_activemask
HIPINTRIN_RENAMED(activemask)
#endif

// clang-format off
#define HIPINTRIN_FOR_EACH_WARP_FUNCTION(DO)                                                       \
  DO(activemask) DO(syncwarp) DO(all_sync) DO(any_sync) DO(ballot_sync) DO(uni_sync)               \
  DO(match_all_sync) DO(match_any_sync) DO(reduce_add_sync) DO(reduce_min_sync)                    \
  DO(reduce_max_sync) DO(reduce_and_sync) DO(reduce_or_sync) DO(reduce_xor_sync)                   \
  DO(shfl) DO(shfl_down) DO(shfl_up) DO(shfl_xor)                                                  \
  DO(shfl_sync) DO(shfl_down_sync) DO(shfl_up_sync) DO(shfl_xor_sync)
// clang-format on

namespace hipintrin {
#define HIPINTRIN_WARP_NAME(name) (__##name)
#include "warp/functions.inc"

// The plain names forward, which costs far less to compile, unless they must know their call site.
#ifdef HIPINTRIN_CHECK_MASKS
#define HIPINTRIN_WARP_NAME(name) (name)
#include "warp/functions.inc"
#else
#define HIPINTRIN_FORWARD(name)                                                                    \
  template <class... Arguments>                                                                    \
  HIPINTRIN_WRAPPER auto(name)(HIPINTRIN_MAYBE_UNDEF Arguments... arguments) {                     \
    return (hipintrin::__##name)(arguments...);                                                    \
  }
HIPINTRIN_FOR_EACH_WARP_FUNCTION(HIPINTRIN_FORWARD)
#endif

// This lane's number within its warp, in either model.
HIPINTRIN_WRAPPER int lane_id() { return (detail::lane_id)(detail::warp_size); }
} // namespace hipintrin

#ifndef HIPINTRIN_NO_WARP
#include "warp/shims.h"

#define HIPINTRIN_MAKE_GLOBAL(name) using hipintrin::__##name;
HIPINTRIN_FOR_EACH_WARP_FUNCTION(HIPINTRIN_MAKE_GLOBAL)
#endif

#ifdef HIPINTRIN_WARP32
#include "warp/warp32.h"
#endif
