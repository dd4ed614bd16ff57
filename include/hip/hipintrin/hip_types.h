// The catalogue's class types as HIP and CUDA programs spell them.
#pragma once

// Their headers are slow to compile and obey the source's own macros, so they are left to it.
struct __half;
struct __half2;
struct __hip_bfloat16;
struct __hip_bfloat162;

using hipintrin_char4 = char4;
using hipintrin_uchar4 = uchar4;
using hipintrin_short2 = short2;
using hipintrin_ushort2 = ushort2;
using hipintrin_float2 = float2;
using hipintrin_half = __half;
using hipintrin_half2 = __half2;
using hipintrin_bfloat16 = __hip_bfloat16;
using hipintrin_bfloat162 = __hip_bfloat162;
