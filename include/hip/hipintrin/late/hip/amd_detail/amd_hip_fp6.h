// HIP's header of this name, after the library's functions on its types.
// Written by tools/generate from catalogue/.

#pragma GCC system_header

#include <hip/hipintrin/generated/bfloat16_wanted.inc>
#include <hip/hipintrin/generated/half_wanted.inc>

#include_next <hip/amd_detail/amd_hip_fp6.h>
