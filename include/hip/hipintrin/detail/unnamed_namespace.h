// Before ROCm 7, <hip/hip_fp16.h> defines its functions in the unnamed namespace. To a kernel in
// that namespace they would hide the global names, so these are declared there too.
#pragma once
#pragma clang system_header

#include "../integer.h"
#include "../system.h"
#include "../warp.h"

#if HIP_VERSION_MAJOR < 7
namespace {

#ifndef HIPINTRIN_NO_INTEGER
using hipintrin::__hadd;
#endif

#ifndef HIPINTRIN_NO_SYSTEM
using hipintrin::__ldca;
using hipintrin::__ldcg;
using hipintrin::__ldcs;
#endif

#ifndef HIPINTRIN_NO_WARP
using hipintrin::__shfl;
using hipintrin::__shfl_down;
using hipintrin::__shfl_up;
using hipintrin::__shfl_xor;
#endif

} // namespace
#endif
