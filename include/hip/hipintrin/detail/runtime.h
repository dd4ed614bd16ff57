// Includes HIP's runtime header, with the names that the library takes over moved aside.
#pragma once
#pragma clang system_header

#if defined(HIPINTRIN_WARP32) && defined(HIPINTRIN_NO_WARP)
#error "HIPINTRIN_WARP32 needs the warp functions: remove HIPINTRIN_NO_WARP"
#endif

// hipRTC has read HIP's headers before any source.
#ifndef __HIPCC_RTC__

#ifdef HIPINTRIN_WARP32
#ifdef HIP_INCLUDE_HIP_AMD_DETAIL_WARP_FUNCTIONS_H
#error "HIPINTRIN_WARP32 needs <hip/hipintrin.h> before HIP's headers: add -include hip/hipintrin.h"
#endif
// First, so that the member of hipDeviceProp_t keeps its name.
#include <hip/hip_runtime_api.h>
#define warpSize hipintrin_wave_size
#endif

// HIP 7 defines __syncwarp, and so does many a project that was ported before it.
#ifndef HIPINTRIN_NO_WARP
#pragma push_macro("__syncwarp")
#undef __syncwarp
#define __syncwarp hipintrin_stock_syncwarp
#endif

#include <hip/hip_runtime.h>

#ifndef HIPINTRIN_NO_WARP
#pragma pop_macro("__syncwarp")
#endif

#ifdef HIPINTRIN_WARP32
// Cooperative groups span the wave, and must bind to HIP's warp functions before ours exist.
#include <hip/hip_cooperative_groups.h>
#undef warpSize
#endif

#endif
