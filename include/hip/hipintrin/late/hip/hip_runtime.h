// Shows that this folder is searched before ROCm's.
// Written by tools/generate from catalogue/.

#pragma GCC system_header

#define HIPINTRIN_HAS_LATE_HEADERS

#include_next <hip/hip_runtime.h>
