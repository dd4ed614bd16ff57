// hipintrin: CUDA's device intrinsics for HIP, with CUDA's results.
//
// This header only declares them. Their bodies are in hipintrin.bc, which hipintrin-cc and the
// CMake targets link into each kernel. It is empty outside HIP for AMD GPUs, so it can be
// force-included everywhere.
#pragma once

#if defined(__HIP__) && !defined(__HIP_PLATFORM_NVIDIA__)

// The functions are in hipintrin/, in a header for each group.
#include "hipintrin/detail/routing.h"
#include "hipintrin/generated/groups.inc"
#define HIPINTRIN_IS_DECLARED

#elif defined(HIPINTRIN_WARP32) && defined(__HIP_PLATFORM_AMD__) && defined(__cplusplus)

// Host-only code that launches kernels of CUDA's model must see the same warp size.
#include "hipintrin/detail/host_warp32.h"

#endif
