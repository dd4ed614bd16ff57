// What CUDA's model changes besides the functions: warpSize, and the names that stay wave-wide.
#pragma once
#pragma clang system_header

#ifdef __HIPCC_RTC__
// HIP's own is already declared, and hipRTC has no hipDeviceProp_t for the macro to break.
#define warpSize hipintrin_warp_size
#else
#include "host_warp32.h"
#endif

constexpr int warpSize = 32;

#if HIP_VERSION_MAJOR < 6
namespace rocprim {
constexpr int warpSize = hipintrin_wave_size;
}
#endif

// rocPRIM needs these to span the wave, where CUDA code would take them for its warp. Each becomes
// a macro for itself, whose use is an error everywhere but in a system header.
#pragma clang diagnostic error "-Wdeprecated-pragma"
#define __all __all
#define __any __any
#define __ballot __ballot
#define __lane_id __lane_id
#define __lanemask_eq __lanemask_eq
#define __lanemask_gt __lanemask_gt
#define __lanemask_lt __lanemask_lt
#define __match_all __match_all
#define __match_any __match_any
#pragma clang deprecated(__all, "spans the wave under HIPINTRIN_WARP32: use __all_sync")
#pragma clang deprecated(__any, "spans the wave under HIPINTRIN_WARP32: use __any_sync")
#pragma clang deprecated(__ballot, "spans the wave under HIPINTRIN_WARP32: use __ballot_sync")
#pragma clang deprecated(__lane_id, "spans the wave under HIPINTRIN_WARP32: use hipintrin::lane_id")
#pragma clang deprecated(__lanemask_eq, "spans the wave under HIPINTRIN_WARP32: use 1u << lane")
#pragma clang deprecated(__lanemask_gt, "spans the wave under HIPINTRIN_WARP32: use ~1u << lane")
#pragma clang deprecated(__lanemask_lt,                                                            \
                         "spans the wave under HIPINTRIN_WARP32: use (1u << lane) - 1")
#pragma clang deprecated(__match_all, "spans the wave under HIPINTRIN_WARP32: use __match_all_sync")
#pragma clang deprecated(__match_any, "spans the wave under HIPINTRIN_WARP32: use __match_any_sync")
