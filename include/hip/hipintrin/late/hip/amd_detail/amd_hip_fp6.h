// HIP's header of this name, after the library's functions on its types.
// Written by tools/generate from catalogue/.

#pragma once
#pragma clang system_header

#define HIPINTRIN_WANTS_HALF
#define HIPINTRIN_WANTS_BFLOAT16
#ifdef HIPINTRIN_IS_DECLARED
#include <hip/hipintrin/bfloat16.h>
#include <hip/hipintrin/half.h>
#endif

#include_next <hip/amd_detail/amd_hip_fp6.h>
