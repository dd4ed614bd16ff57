// Conversions. docs/reference.md has more.
// Written by tools/generate from catalogue/.

#pragma once
#pragma clang system_header

#include "generated/conversion_before.inc"

namespace hipintrin {

HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ int(__float2int_rn)(float x) HIPINTRIN_SYMBOL(float2int_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ int(__float2int_rz)(float x) HIPINTRIN_SYMBOL(float2int_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ int(__float2int_ru)(float x) HIPINTRIN_SYMBOL(float2int_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ int(__float2int_rd)(float x) HIPINTRIN_SYMBOL(float2int_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned(__float2uint_rn)(float x) HIPINTRIN_SYMBOL(float2uint_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned(__float2uint_rz)(float x) HIPINTRIN_SYMBOL(float2uint_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned(__float2uint_ru)(float x) HIPINTRIN_SYMBOL(float2uint_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned(__float2uint_rd)(float x) HIPINTRIN_SYMBOL(float2uint_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ long long(__float2ll_rn)(float x) HIPINTRIN_SYMBOL(float2ll_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ long long(__float2ll_rz)(float x) HIPINTRIN_SYMBOL(float2ll_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ long long(__float2ll_ru)(float x) HIPINTRIN_SYMBOL(float2ll_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ long long(__float2ll_rd)(float x) HIPINTRIN_SYMBOL(float2ll_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned long long(__float2ull_rn)(float x) HIPINTRIN_SYMBOL(float2ull_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned long long(__float2ull_rz)(float x) HIPINTRIN_SYMBOL(float2ull_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned long long(__float2ull_ru)(float x) HIPINTRIN_SYMBOL(float2ull_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned long long(__float2ull_rd)(float x) HIPINTRIN_SYMBOL(float2ull_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ int(__double2int_rn)(double x) HIPINTRIN_SYMBOL(double2int_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ int(__double2int_rz)(double x) HIPINTRIN_SYMBOL(double2int_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ int(__double2int_ru)(double x) HIPINTRIN_SYMBOL(double2int_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ int(__double2int_rd)(double x) HIPINTRIN_SYMBOL(double2int_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned(__double2uint_rn)(double x) HIPINTRIN_SYMBOL(double2uint_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned(__double2uint_rz)(double x) HIPINTRIN_SYMBOL(double2uint_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned(__double2uint_ru)(double x) HIPINTRIN_SYMBOL(double2uint_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned(__double2uint_rd)(double x) HIPINTRIN_SYMBOL(double2uint_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ long long(__double2ll_rn)(double x) HIPINTRIN_SYMBOL(double2ll_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ long long(__double2ll_rz)(double x) HIPINTRIN_SYMBOL(double2ll_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ long long(__double2ll_ru)(double x) HIPINTRIN_SYMBOL(double2ll_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ long long(__double2ll_rd)(double x) HIPINTRIN_SYMBOL(double2ll_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned long long(__double2ull_rn)(double x) HIPINTRIN_SYMBOL(double2ull_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned long long(__double2ull_rz)(double x) HIPINTRIN_SYMBOL(double2ull_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned long long(__double2ull_ru)(double x) HIPINTRIN_SYMBOL(double2ull_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned long long(__double2ull_rd)(double x) HIPINTRIN_SYMBOL(double2ull_rd, ByXnack);

/// Converts x to float. Rounds to nearest even.
__device__ float(__int2float_rn)(int x) HIPINTRIN_SYMBOL(int2float_rn, ByAll);

/// Converts x to float. Rounds toward zero.
__device__ float(__int2float_rz)(int x) HIPINTRIN_SYMBOL(int2float_rz, ByConversion);

/// Converts x to float. Rounds up.
__device__ float(__int2float_ru)(int x) HIPINTRIN_SYMBOL(int2float_ru, ByConversion);

/// Converts x to float. Rounds down.
__device__ float(__int2float_rd)(int x) HIPINTRIN_SYMBOL(int2float_rd, ByConversion);

/// Converts x to float. Rounds to nearest even.
__device__ float(__uint2float_rn)(unsigned x) HIPINTRIN_SYMBOL(uint2float_rn, ByAll);

/// Converts x to float. Rounds toward zero.
__device__ float(__uint2float_rz)(unsigned x) HIPINTRIN_SYMBOL(uint2float_rz, ByConversion);

/// Converts x to float. Rounds up.
__device__ float(__uint2float_ru)(unsigned x) HIPINTRIN_SYMBOL(uint2float_ru, ByConversion);

/// Converts x to float. Rounds down.
__device__ float(__uint2float_rd)(unsigned x) HIPINTRIN_SYMBOL(uint2float_rd, ByConversion);

/// Converts x to float. Rounds to nearest even.
__device__ float(__ll2float_rn)(long long x) HIPINTRIN_SYMBOL(ll2float_rn, ByAll);

/// Converts x to float. Rounds toward zero.
__device__ float(__ll2float_rz)(long long x) HIPINTRIN_SYMBOL(ll2float_rz, ByConversion);

/// Converts x to float. Rounds up.
__device__ float(__ll2float_ru)(long long x) HIPINTRIN_SYMBOL(ll2float_ru, ByConversion);

/// Converts x to float. Rounds down.
__device__ float(__ll2float_rd)(long long x) HIPINTRIN_SYMBOL(ll2float_rd, ByConversion);

/// Converts x to float. Rounds to nearest even.
__device__ float(__ull2float_rn)(unsigned long long x) HIPINTRIN_SYMBOL(ull2float_rn, ByAll);

/// Converts x to float. Rounds toward zero.
__device__ float(__ull2float_rz)(unsigned long long x) HIPINTRIN_SYMBOL(ull2float_rz, ByConversion);

/// Converts x to float. Rounds up.
__device__ float(__ull2float_ru)(unsigned long long x) HIPINTRIN_SYMBOL(ull2float_ru, ByConversion);

/// Converts x to float. Rounds down.
__device__ float(__ull2float_rd)(unsigned long long x) HIPINTRIN_SYMBOL(ull2float_rd, ByConversion);

/// Converts x to double. Rounds to nearest even.
__device__ double(__int2double_rn)(int x) HIPINTRIN_SYMBOL(int2double_rn, ByAll);

/// Converts x to double. Rounds to nearest even.
__device__ double(__uint2double_rn)(unsigned x) HIPINTRIN_SYMBOL(uint2double_rn, ByAll);

/// Converts x to double. Rounds to nearest even.
__device__ double(__ll2double_rn)(long long x) HIPINTRIN_SYMBOL(ll2double_rn, ByAll);

/// Converts x to double. Rounds toward zero.
__device__ double(__ll2double_rz)(long long x) HIPINTRIN_SYMBOL(ll2double_rz, ByConversion);

/// Converts x to double. Rounds up.
__device__ double(__ll2double_ru)(long long x) HIPINTRIN_SYMBOL(ll2double_ru, ByConversion);

/// Converts x to double. Rounds down.
__device__ double(__ll2double_rd)(long long x) HIPINTRIN_SYMBOL(ll2double_rd, ByConversion);

/// Converts x to double. Rounds to nearest even.
__device__ double(__ull2double_rn)(unsigned long long x) HIPINTRIN_SYMBOL(ull2double_rn, ByAll);

/// Converts x to double. Rounds toward zero.
__device__ double(__ull2double_rz)(unsigned long long x)
    HIPINTRIN_SYMBOL(ull2double_rz, ByConversion);

/// Converts x to double. Rounds up.
__device__ double(__ull2double_ru)(unsigned long long x)
    HIPINTRIN_SYMBOL(ull2double_ru, ByConversion);

/// Converts x to double. Rounds down.
__device__ double(__ull2double_rd)(unsigned long long x)
    HIPINTRIN_SYMBOL(ull2double_rd, ByConversion);

/// Converts x to float. Rounds to nearest even.
__device__ float(__double2float_rn)(double x) HIPINTRIN_SYMBOL(double2float_rn, ByXnack);

/// Converts x to float. Rounds toward zero.
__device__ float(__double2float_rz)(double x) HIPINTRIN_SYMBOL(double2float_rz, ByMode);

/// Converts x to float. Rounds up.
__device__ float(__double2float_ru)(double x) HIPINTRIN_SYMBOL(double2float_ru, ByMode);

/// Converts x to float. Rounds down.
__device__ float(__double2float_rd)(double x) HIPINTRIN_SYMBOL(double2float_rd, ByMode);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ signed char(__float2char_rn)(float x) HIPINTRIN_SYMBOL(float2char_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ signed char(__float2char_rz)(float x) HIPINTRIN_SYMBOL(float2char_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ signed char(__float2char_ru)(float x) HIPINTRIN_SYMBOL(float2char_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ signed char(__float2char_rd)(float x) HIPINTRIN_SYMBOL(float2char_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned char(__float2uchar_rn)(float x) HIPINTRIN_SYMBOL(float2uchar_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned char(__float2uchar_rz)(float x) HIPINTRIN_SYMBOL(float2uchar_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned char(__float2uchar_ru)(float x) HIPINTRIN_SYMBOL(float2uchar_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned char(__float2uchar_rd)(float x) HIPINTRIN_SYMBOL(float2uchar_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ short(__float2short_rn)(float x) HIPINTRIN_SYMBOL(float2short_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ short(__float2short_rz)(float x) HIPINTRIN_SYMBOL(float2short_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ short(__float2short_ru)(float x) HIPINTRIN_SYMBOL(float2short_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ short(__float2short_rd)(float x) HIPINTRIN_SYMBOL(float2short_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned short(__float2ushort_rn)(float x) HIPINTRIN_SYMBOL(float2ushort_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned short(__float2ushort_rz)(float x) HIPINTRIN_SYMBOL(float2ushort_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned short(__float2ushort_ru)(float x) HIPINTRIN_SYMBOL(float2ushort_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned short(__float2ushort_rd)(float x) HIPINTRIN_SYMBOL(float2ushort_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ signed char(__double2char_rn)(double x) HIPINTRIN_SYMBOL(double2char_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ signed char(__double2char_rz)(double x) HIPINTRIN_SYMBOL(double2char_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ signed char(__double2char_ru)(double x) HIPINTRIN_SYMBOL(double2char_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ signed char(__double2char_rd)(double x) HIPINTRIN_SYMBOL(double2char_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned char(__double2uchar_rn)(double x) HIPINTRIN_SYMBOL(double2uchar_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned char(__double2uchar_rz)(double x) HIPINTRIN_SYMBOL(double2uchar_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned char(__double2uchar_ru)(double x) HIPINTRIN_SYMBOL(double2uchar_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned char(__double2uchar_rd)(double x) HIPINTRIN_SYMBOL(double2uchar_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ short(__double2short_rn)(double x) HIPINTRIN_SYMBOL(double2short_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ short(__double2short_rz)(double x) HIPINTRIN_SYMBOL(double2short_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ short(__double2short_ru)(double x) HIPINTRIN_SYMBOL(double2short_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ short(__double2short_rd)(double x) HIPINTRIN_SYMBOL(double2short_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned short(__double2ushort_rn)(double x) HIPINTRIN_SYMBOL(double2ushort_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned short(__double2ushort_rz)(double x) HIPINTRIN_SYMBOL(double2ushort_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned short(__double2ushort_ru)(double x) HIPINTRIN_SYMBOL(double2ushort_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned short(__double2ushort_rd)(double x) HIPINTRIN_SYMBOL(double2ushort_rd, ByXnack);

HIPINTRIN_END_SYMBOLS;

} // namespace hipintrin

#include "generated/conversion_after.inc"
