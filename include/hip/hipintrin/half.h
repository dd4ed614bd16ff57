// Half. docs/reference.md has more.
// Written by tools/generate from catalogue/.

#pragma once
#pragma clang system_header

#include "generated/half_before.inc"

namespace hipintrin {

HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// Converts x to half. Rounds to nearest even.
__device__ __half(__double2half)(double x) HIPINTRIN_SYMBOL(double2half, ByXnack);

/// Converts x to float, exactly.
__device__ float(__half2float)(__half x) HIPINTRIN_SYMBOL(half2float, ByAll);

/// Converts x to half. Rounds to nearest even.
__device__ __half(__float2half)(float x) HIPINTRIN_SYMBOL(float2half, ByXnack);

/// Converts x to half. Rounds to nearest even.
__device__ __half(__float2half_rn)(float x) HIPINTRIN_SYMBOL(float2half_rn, ByXnack);

/// Converts x to half. Rounds toward zero.
__device__ __half(__float2half_rz)(float x) HIPINTRIN_SYMBOL(float2half_rz, ByXnack);

/// Converts x to half. Rounds up.
__device__ __half(__float2half_ru)(float x) HIPINTRIN_SYMBOL(float2half_ru, ByXnack);

/// Converts x to half. Rounds down.
__device__ __half(__float2half_rd)(float x) HIPINTRIN_SYMBOL(float2half_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ short(__half2short_rn)(__half x) HIPINTRIN_SYMBOL(half2short_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ short(__half2short_rz)(__half x) HIPINTRIN_SYMBOL(half2short_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ short(__half2short_ru)(__half x) HIPINTRIN_SYMBOL(half2short_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ short(__half2short_rd)(__half x) HIPINTRIN_SYMBOL(half2short_rd, ByXnack);

/// Converts x to half. Rounds to nearest even.
__device__ __half(__short2half_rn)(short x) HIPINTRIN_SYMBOL(short2half_rn, ByXnack);

/// Converts x to half. Rounds toward zero.
__device__ __half(__short2half_rz)(short x) HIPINTRIN_SYMBOL(short2half_rz, ByXnack);

/// Converts x to half. Rounds up.
__device__ __half(__short2half_ru)(short x) HIPINTRIN_SYMBOL(short2half_ru, ByXnack);

/// Converts x to half. Rounds down.
__device__ __half(__short2half_rd)(short x) HIPINTRIN_SYMBOL(short2half_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned short(__half2ushort_rn)(__half x) HIPINTRIN_SYMBOL(half2ushort_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned short(__half2ushort_rz)(__half x) HIPINTRIN_SYMBOL(half2ushort_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned short(__half2ushort_ru)(__half x) HIPINTRIN_SYMBOL(half2ushort_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned short(__half2ushort_rd)(__half x) HIPINTRIN_SYMBOL(half2ushort_rd, ByXnack);

/// Converts x to half. Rounds to nearest even.
__device__ __half(__ushort2half_rn)(unsigned short x) HIPINTRIN_SYMBOL(ushort2half_rn, ByXnack);

/// Converts x to half. Rounds toward zero.
__device__ __half(__ushort2half_rz)(unsigned short x) HIPINTRIN_SYMBOL(ushort2half_rz, ByXnack);

/// Converts x to half. Rounds up.
__device__ __half(__ushort2half_ru)(unsigned short x) HIPINTRIN_SYMBOL(ushort2half_ru, ByXnack);

/// Converts x to half. Rounds down.
__device__ __half(__ushort2half_rd)(unsigned short x) HIPINTRIN_SYMBOL(ushort2half_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ int(__half2int_rn)(__half x) HIPINTRIN_SYMBOL(half2int_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ int(__half2int_rz)(__half x) HIPINTRIN_SYMBOL(half2int_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ int(__half2int_ru)(__half x) HIPINTRIN_SYMBOL(half2int_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ int(__half2int_rd)(__half x) HIPINTRIN_SYMBOL(half2int_rd, ByXnack);

/// Converts x to half. Rounds to nearest even.
__device__ __half(__int2half_rn)(int x) HIPINTRIN_SYMBOL(int2half_rn, ByXnack);

/// Converts x to half. Rounds toward zero.
__device__ __half(__int2half_rz)(int x) HIPINTRIN_SYMBOL(int2half_rz, ByXnack);

/// Converts x to half. Rounds up.
__device__ __half(__int2half_ru)(int x) HIPINTRIN_SYMBOL(int2half_ru, ByXnack);

/// Converts x to half. Rounds down.
__device__ __half(__int2half_rd)(int x) HIPINTRIN_SYMBOL(int2half_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned(__half2uint_rn)(__half x) HIPINTRIN_SYMBOL(half2uint_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned(__half2uint_rz)(__half x) HIPINTRIN_SYMBOL(half2uint_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned(__half2uint_ru)(__half x) HIPINTRIN_SYMBOL(half2uint_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned(__half2uint_rd)(__half x) HIPINTRIN_SYMBOL(half2uint_rd, ByXnack);

/// Converts x to half. Rounds to nearest even.
__device__ __half(__uint2half_rn)(unsigned x) HIPINTRIN_SYMBOL(uint2half_rn, ByXnack);

/// Converts x to half. Rounds toward zero.
__device__ __half(__uint2half_rz)(unsigned x) HIPINTRIN_SYMBOL(uint2half_rz, ByXnack);

/// Converts x to half. Rounds up.
__device__ __half(__uint2half_ru)(unsigned x) HIPINTRIN_SYMBOL(uint2half_ru, ByXnack);

/// Converts x to half. Rounds down.
__device__ __half(__uint2half_rd)(unsigned x) HIPINTRIN_SYMBOL(uint2half_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ long long(__half2ll_rn)(__half x) HIPINTRIN_SYMBOL(half2ll_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ long long(__half2ll_rz)(__half x) HIPINTRIN_SYMBOL(half2ll_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ long long(__half2ll_ru)(__half x) HIPINTRIN_SYMBOL(half2ll_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ long long(__half2ll_rd)(__half x) HIPINTRIN_SYMBOL(half2ll_rd, ByXnack);

/// Converts x to half. Rounds to nearest even.
__device__ __half(__ll2half_rn)(long long x) HIPINTRIN_SYMBOL(ll2half_rn, ByXnack);

/// Converts x to half. Rounds toward zero.
__device__ __half(__ll2half_rz)(long long x) HIPINTRIN_SYMBOL(ll2half_rz, ByXnack);

/// Converts x to half. Rounds up.
__device__ __half(__ll2half_ru)(long long x) HIPINTRIN_SYMBOL(ll2half_ru, ByXnack);

/// Converts x to half. Rounds down.
__device__ __half(__ll2half_rd)(long long x) HIPINTRIN_SYMBOL(ll2half_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned long long(__half2ull_rn)(__half x) HIPINTRIN_SYMBOL(half2ull_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned long long(__half2ull_rz)(__half x) HIPINTRIN_SYMBOL(half2ull_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned long long(__half2ull_ru)(__half x) HIPINTRIN_SYMBOL(half2ull_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned long long(__half2ull_rd)(__half x) HIPINTRIN_SYMBOL(half2ull_rd, ByXnack);

/// Converts x to half. Rounds to nearest even.
__device__ __half(__ull2half_rn)(unsigned long long x) HIPINTRIN_SYMBOL(ull2half_rn, ByXnack);

/// Converts x to half. Rounds toward zero.
__device__ __half(__ull2half_rz)(unsigned long long x) HIPINTRIN_SYMBOL(ull2half_rz, ByXnack);

/// Converts x to half. Rounds up.
__device__ __half(__ull2half_ru)(unsigned long long x) HIPINTRIN_SYMBOL(ull2half_ru, ByXnack);

/// Converts x to half. Rounds down.
__device__ __half(__ull2half_rd)(unsigned long long x) HIPINTRIN_SYMBOL(ull2half_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ signed char(__half2char_rz)(__half x) HIPINTRIN_SYMBOL(half2char_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned char(__half2uchar_rz)(__half x) HIPINTRIN_SYMBOL(half2uchar_rz, ByXnack);

/// A pair with x in both members. Rounds to nearest even.
__device__ __half2(__float2half2_rn)(float x) HIPINTRIN_SYMBOL(float2half2_rn, ByXnack);

/// The pair of low and high. Rounds to nearest even.
__device__ __half2(__floats2half2_rn)(float low, float high)
    HIPINTRIN_SYMBOL(floats2half2_rn, ByXnack);

/// Converts both members. Rounds to nearest even.
__device__ __half2(__float22half2_rn)(float2 x) HIPINTRIN_SYMBOL(float22half2_rn, ByXnack);

/// Converts both members, exactly.
__device__ float2(__half22float2)(__half2 x) HIPINTRIN_SYMBOL(half22float2, ByAll);

/// The low member, as a float.
__device__ float(__low2float)(__half2 x) HIPINTRIN_SYMBOL(low2float_half2, ByAll);

/// The high member, as a float.
__device__ float(__high2float)(__half2 x) HIPINTRIN_SYMBOL(high2float_half2, ByAll);

/// The bits of x, as the other type.
__device__ short(__half_as_short)(__half x) HIPINTRIN_SYMBOL(half_as_short, ByAll);

/// The bits of x, as the other type.
__device__ __half(__short_as_half)(short x) HIPINTRIN_SYMBOL(short_as_half, ByAll);

/// The bits of x, as the other type.
__device__ unsigned short(__half_as_ushort)(__half x) HIPINTRIN_SYMBOL(half_as_ushort, ByAll);

/// The bits of x, as the other type.
__device__ __half(__ushort_as_half)(unsigned short x) HIPINTRIN_SYMBOL(ushort_as_half, ByAll);

HIPINTRIN_END_SYMBOLS;

} // namespace hipintrin

#include "generated/half_after.inc"
