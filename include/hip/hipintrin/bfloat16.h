// Bfloat16. docs/reference.md has more.
// Written by tools/generate from catalogue/.

#pragma once
#pragma clang system_header

#include "generated/bfloat16_before.inc"

namespace hipintrin {

HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// Converts x to bfloat16. Rounds to nearest even.
__device__ __hip_bfloat16(__double2bfloat16)(double x)
    HIPINTRIN_SYMBOL(double2bfloat16, ByBfloat16);

/// Converts x to float, exactly.
__device__ float(__bfloat162float)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162float, ByAll);

/// Converts x to bfloat16. Rounds to nearest even.
__device__ __hip_bfloat16(__float2bfloat16)(float x) HIPINTRIN_SYMBOL(float2bfloat16, ByBfloat16);

/// Converts x to bfloat16. Rounds to nearest even.
__device__ __hip_bfloat16(__float2bfloat16_rn)(float x)
    HIPINTRIN_SYMBOL(float2bfloat16_rn, ByBfloat16);

/// Converts x to bfloat16. Rounds toward zero.
__device__ __hip_bfloat16(__float2bfloat16_rz)(float x)
    HIPINTRIN_SYMBOL(float2bfloat16_rz, ByXnack);

/// Converts x to bfloat16. Rounds up.
__device__ __hip_bfloat16(__float2bfloat16_ru)(float x)
    HIPINTRIN_SYMBOL(float2bfloat16_ru, ByXnack);

/// Converts x to bfloat16. Rounds down.
__device__ __hip_bfloat16(__float2bfloat16_rd)(float x)
    HIPINTRIN_SYMBOL(float2bfloat16_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ short(__bfloat162short_rn)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162short_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ short(__bfloat162short_rz)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162short_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ short(__bfloat162short_ru)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162short_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ short(__bfloat162short_rd)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162short_rd, ByXnack);

/// Converts x to bfloat16. Rounds to nearest even.
__device__ __hip_bfloat16(__short2bfloat16_rn)(short x)
    HIPINTRIN_SYMBOL(short2bfloat16_rn, ByBfloat16);

/// Converts x to bfloat16. Rounds toward zero.
__device__ __hip_bfloat16(__short2bfloat16_rz)(short x) HIPINTRIN_SYMBOL(short2bfloat16_rz, ByAll);

/// Converts x to bfloat16. Rounds up.
__device__ __hip_bfloat16(__short2bfloat16_ru)(short x) HIPINTRIN_SYMBOL(short2bfloat16_ru, ByAll);

/// Converts x to bfloat16. Rounds down.
__device__ __hip_bfloat16(__short2bfloat16_rd)(short x) HIPINTRIN_SYMBOL(short2bfloat16_rd, ByAll);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned short(__bfloat162ushort_rn)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162ushort_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned short(__bfloat162ushort_rz)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162ushort_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned short(__bfloat162ushort_ru)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162ushort_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned short(__bfloat162ushort_rd)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162ushort_rd, ByXnack);

/// Converts x to bfloat16. Rounds to nearest even.
__device__ __hip_bfloat16(__ushort2bfloat16_rn)(unsigned short x)
    HIPINTRIN_SYMBOL(ushort2bfloat16_rn, ByBfloat16);

/// Converts x to bfloat16. Rounds toward zero.
__device__ __hip_bfloat16(__ushort2bfloat16_rz)(unsigned short x)
    HIPINTRIN_SYMBOL(ushort2bfloat16_rz, ByAll);

/// Converts x to bfloat16. Rounds up.
__device__ __hip_bfloat16(__ushort2bfloat16_ru)(unsigned short x)
    HIPINTRIN_SYMBOL(ushort2bfloat16_ru, ByAll);

/// Converts x to bfloat16. Rounds down.
__device__ __hip_bfloat16(__ushort2bfloat16_rd)(unsigned short x)
    HIPINTRIN_SYMBOL(ushort2bfloat16_rd, ByAll);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ int(__bfloat162int_rn)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162int_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ int(__bfloat162int_rz)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162int_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ int(__bfloat162int_ru)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162int_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ int(__bfloat162int_rd)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162int_rd, ByXnack);

/// Converts x to bfloat16. Rounds to nearest even.
__device__ __hip_bfloat16(__int2bfloat16_rn)(int x) HIPINTRIN_SYMBOL(int2bfloat16_rn, ByBfloat16);

/// Converts x to bfloat16. Rounds toward zero.
__device__ __hip_bfloat16(__int2bfloat16_rz)(int x) HIPINTRIN_SYMBOL(int2bfloat16_rz, ByConversion);

/// Converts x to bfloat16. Rounds up.
__device__ __hip_bfloat16(__int2bfloat16_ru)(int x) HIPINTRIN_SYMBOL(int2bfloat16_ru, ByConversion);

/// Converts x to bfloat16. Rounds down.
__device__ __hip_bfloat16(__int2bfloat16_rd)(int x) HIPINTRIN_SYMBOL(int2bfloat16_rd, ByConversion);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned(__bfloat162uint_rn)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162uint_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned(__bfloat162uint_rz)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162uint_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned(__bfloat162uint_ru)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162uint_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned(__bfloat162uint_rd)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162uint_rd, ByXnack);

/// Converts x to bfloat16. Rounds to nearest even.
__device__ __hip_bfloat16(__uint2bfloat16_rn)(unsigned x)
    HIPINTRIN_SYMBOL(uint2bfloat16_rn, ByBfloat16);

/// Converts x to bfloat16. Rounds toward zero.
__device__ __hip_bfloat16(__uint2bfloat16_rz)(unsigned x)
    HIPINTRIN_SYMBOL(uint2bfloat16_rz, ByConversion);

/// Converts x to bfloat16. Rounds up.
__device__ __hip_bfloat16(__uint2bfloat16_ru)(unsigned x)
    HIPINTRIN_SYMBOL(uint2bfloat16_ru, ByConversion);

/// Converts x to bfloat16. Rounds down.
__device__ __hip_bfloat16(__uint2bfloat16_rd)(unsigned x)
    HIPINTRIN_SYMBOL(uint2bfloat16_rd, ByConversion);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ long long(__bfloat162ll_rn)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162ll_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ long long(__bfloat162ll_rz)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162ll_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ long long(__bfloat162ll_ru)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162ll_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ long long(__bfloat162ll_rd)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162ll_rd, ByXnack);

/// Converts x to bfloat16. Rounds to nearest even.
__device__ __hip_bfloat16(__ll2bfloat16_rn)(long long x) HIPINTRIN_SYMBOL(ll2bfloat16_rn, ByIsa);

/// Converts x to bfloat16. Rounds toward zero.
__device__ __hip_bfloat16(__ll2bfloat16_rz)(long long x)
    HIPINTRIN_SYMBOL(ll2bfloat16_rz, ByConversion);

/// Converts x to bfloat16. Rounds up.
__device__ __hip_bfloat16(__ll2bfloat16_ru)(long long x)
    HIPINTRIN_SYMBOL(ll2bfloat16_ru, ByConversion);

/// Converts x to bfloat16. Rounds down.
__device__ __hip_bfloat16(__ll2bfloat16_rd)(long long x)
    HIPINTRIN_SYMBOL(ll2bfloat16_rd, ByConversion);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned long long(__bfloat162ull_rn)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162ull_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned long long(__bfloat162ull_rz)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162ull_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned long long(__bfloat162ull_ru)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162ull_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned long long(__bfloat162ull_rd)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162ull_rd, ByXnack);

/// Converts x to bfloat16. Rounds to nearest even.
__device__ __hip_bfloat16(__ull2bfloat16_rn)(unsigned long long x)
    HIPINTRIN_SYMBOL(ull2bfloat16_rn, ByIsa);

/// Converts x to bfloat16. Rounds toward zero.
__device__ __hip_bfloat16(__ull2bfloat16_rz)(unsigned long long x)
    HIPINTRIN_SYMBOL(ull2bfloat16_rz, ByConversion);

/// Converts x to bfloat16. Rounds up.
__device__ __hip_bfloat16(__ull2bfloat16_ru)(unsigned long long x)
    HIPINTRIN_SYMBOL(ull2bfloat16_ru, ByConversion);

/// Converts x to bfloat16. Rounds down.
__device__ __hip_bfloat16(__ull2bfloat16_rd)(unsigned long long x)
    HIPINTRIN_SYMBOL(ull2bfloat16_rd, ByConversion);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ signed char(__bfloat162char_rz)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162char_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned char(__bfloat162uchar_rz)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat162uchar_rz, ByXnack);

HIPINTRIN_END_SYMBOLS;

/// A pair with x in both members. Rounds to nearest even.
template <class Result = __hip_bfloat162>
HIPINTRIN_WRAPPER Result(__float2bfloat162_rn)(float x) HIPINTRIN_PREFERRED {
  return detail::copy_bits<Result>((detail::float2bfloat162_rn)(x));
}

/// The pair of low and high. Rounds to nearest even.
template <class Result = __hip_bfloat162>
HIPINTRIN_WRAPPER Result(__floats2bfloat162_rn)(float low, float high) HIPINTRIN_PREFERRED {
  return detail::copy_bits<Result>((detail::floats2bfloat162_rn)(low, high));
}

/// Converts both members. Rounds to nearest even.
template <class Result = __hip_bfloat162, class Later = void>
HIPINTRIN_WRAPPER Result(__float22bfloat162_rn)(const float2& x) HIPINTRIN_PREFERRED {
  return detail::copy_bits<Result>(
      (detail::float22bfloat162_rn)(detail::copy_bits<hipintrin_float2, Later>(x)));
}

/// Converts both members, exactly.
template <class Result = float2, class Later = void>
HIPINTRIN_WRAPPER Result(__bfloat1622float2)(const __hip_bfloat162& x) HIPINTRIN_PREFERRED {
  return detail::copy_bits<Result>(
      (detail::bfloat1622float2)(detail::copy_bits<hipintrin_bfloat162, Later>(x)));
}

/// The low member, as a float.
template <class Later = void>
HIPINTRIN_WRAPPER float(__low2float)(const __hip_bfloat162& x) HIPINTRIN_PREFERRED {
  return (detail::low2float_bfloat162)(detail::copy_bits<hipintrin_bfloat162, Later>(x));
}

/// The high member, as a float.
template <class Later = void>
HIPINTRIN_WRAPPER float(__high2float)(const __hip_bfloat162& x) HIPINTRIN_PREFERRED {
  return (detail::high2float_bfloat162)(detail::copy_bits<hipintrin_bfloat162, Later>(x));
}

HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// The bits of x, as the other type.
__device__ short(__bfloat16_as_short)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat16_as_short, ByAll);

/// The bits of x, as the other type.
__device__ __hip_bfloat16(__short_as_bfloat16)(short x) HIPINTRIN_SYMBOL(short_as_bfloat16, ByAll);

/// The bits of x, as the other type.
__device__ unsigned short(__bfloat16_as_ushort)(__hip_bfloat16 x)
    HIPINTRIN_SYMBOL(bfloat16_as_ushort, ByAll);

/// The bits of x, as the other type.
__device__ __hip_bfloat16(__ushort_as_bfloat16)(unsigned short x)
    HIPINTRIN_SYMBOL(ushort_as_bfloat16, ByAll);

HIPINTRIN_END_SYMBOLS;

} // namespace hipintrin

#include "generated/bfloat16_after.inc"
