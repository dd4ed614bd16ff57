// hipintrin: CUDA's device intrinsics for HIP, with CUDA's results.
//
// This header only declares them. Their bodies are in hipintrin.bc, which hipintrin-cc and the
// CMake targets link into each kernel. It is empty outside HIP for AMD GPUs, so it can be
// force-included everywhere.
#pragma once

#if defined(__HIP__) && !defined(__HIP_PLATFORM_NVIDIA__)

#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>
#endif

#include "hipintrin/scalar.h"

#endif
