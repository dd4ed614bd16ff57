// The functions of <hip/hipintrin_c.h>.
// Written by tools/generate from catalogue/.

#pragma once
#pragma clang system_header

#include "detail/c_binding.h"

/// __float_as_int: The bits of x, as the other type.
HIPINTRIN_C_FUNCTION int __hipintrin_float_as_int(float x) HIPINTRIN_C_SYMBOL(float_as_int, ByAll);

/// __float_as_uint: The bits of x, as the other type.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_float_as_uint(float x)
    HIPINTRIN_C_SYMBOL(float_as_uint, ByAll);

/// __int_as_float: The bits of x, as the other type.
HIPINTRIN_C_FUNCTION float __hipintrin_int_as_float(int x) HIPINTRIN_C_SYMBOL(int_as_float, ByAll);

/// __uint_as_float: The bits of x, as the other type.
HIPINTRIN_C_FUNCTION float __hipintrin_uint_as_float(unsigned x)
    HIPINTRIN_C_SYMBOL(uint_as_float, ByAll);

/// __double_as_longlong: The bits of x, as the other type.
HIPINTRIN_C_FUNCTION long long __hipintrin_double_as_longlong(double x)
    HIPINTRIN_C_SYMBOL(double_as_longlong, ByAll);

/// __longlong_as_double: The bits of x, as the other type.
HIPINTRIN_C_FUNCTION double __hipintrin_longlong_as_double(long long x)
    HIPINTRIN_C_SYMBOL(longlong_as_double, ByAll);

/// __double2hiint: The high 32 bits of x.
HIPINTRIN_C_FUNCTION int __hipintrin_double2hiint(double x) HIPINTRIN_C_SYMBOL(double2hiint, ByAll);

/// __double2loint: The low 32 bits of x.
HIPINTRIN_C_FUNCTION int __hipintrin_double2loint(double x) HIPINTRIN_C_SYMBOL(double2loint, ByAll);

/// __hiloint2double: The double with these two halves.
HIPINTRIN_C_FUNCTION double __hipintrin_hiloint2double(int high, int low)
    HIPINTRIN_C_SYMBOL(hiloint2double, ByAll);

/// __float2int_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION int __hipintrin_float2int_rn(float x)
    HIPINTRIN_C_SYMBOL(float2int_rn, ByXnack);

/// __float2int_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION int __hipintrin_float2int_rz(float x)
    HIPINTRIN_C_SYMBOL(float2int_rz, ByXnack);

/// __float2int_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION int __hipintrin_float2int_ru(float x)
    HIPINTRIN_C_SYMBOL(float2int_ru, ByXnack);

/// __float2int_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION int __hipintrin_float2int_rd(float x)
    HIPINTRIN_C_SYMBOL(float2int_rd, ByXnack);

/// __float2uint_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_float2uint_rn(float x)
    HIPINTRIN_C_SYMBOL(float2uint_rn, ByXnack);

/// __float2uint_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_float2uint_rz(float x)
    HIPINTRIN_C_SYMBOL(float2uint_rz, ByXnack);

/// __float2uint_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_float2uint_ru(float x)
    HIPINTRIN_C_SYMBOL(float2uint_ru, ByXnack);

/// __float2uint_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_float2uint_rd(float x)
    HIPINTRIN_C_SYMBOL(float2uint_rd, ByXnack);

/// __float2ll_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION long long __hipintrin_float2ll_rn(float x)
    HIPINTRIN_C_SYMBOL(float2ll_rn, ByXnack);

/// __float2ll_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION long long __hipintrin_float2ll_rz(float x)
    HIPINTRIN_C_SYMBOL(float2ll_rz, ByXnack);

/// __float2ll_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION long long __hipintrin_float2ll_ru(float x)
    HIPINTRIN_C_SYMBOL(float2ll_ru, ByXnack);

/// __float2ll_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION long long __hipintrin_float2ll_rd(float x)
    HIPINTRIN_C_SYMBOL(float2ll_rd, ByXnack);

/// __float2ull_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_float2ull_rn(float x)
    HIPINTRIN_C_SYMBOL(float2ull_rn, ByXnack);

/// __float2ull_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_float2ull_rz(float x)
    HIPINTRIN_C_SYMBOL(float2ull_rz, ByXnack);

/// __float2ull_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_float2ull_ru(float x)
    HIPINTRIN_C_SYMBOL(float2ull_ru, ByXnack);

/// __float2ull_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_float2ull_rd(float x)
    HIPINTRIN_C_SYMBOL(float2ull_rd, ByXnack);

/// __double2int_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION int __hipintrin_double2int_rn(double x)
    HIPINTRIN_C_SYMBOL(double2int_rn, ByXnack);

/// __double2int_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION int __hipintrin_double2int_rz(double x)
    HIPINTRIN_C_SYMBOL(double2int_rz, ByXnack);

/// __double2int_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION int __hipintrin_double2int_ru(double x)
    HIPINTRIN_C_SYMBOL(double2int_ru, ByXnack);

/// __double2int_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION int __hipintrin_double2int_rd(double x)
    HIPINTRIN_C_SYMBOL(double2int_rd, ByXnack);

/// __double2uint_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_double2uint_rn(double x)
    HIPINTRIN_C_SYMBOL(double2uint_rn, ByXnack);

/// __double2uint_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_double2uint_rz(double x)
    HIPINTRIN_C_SYMBOL(double2uint_rz, ByXnack);

/// __double2uint_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_double2uint_ru(double x)
    HIPINTRIN_C_SYMBOL(double2uint_ru, ByXnack);

/// __double2uint_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_double2uint_rd(double x)
    HIPINTRIN_C_SYMBOL(double2uint_rd, ByXnack);

/// __double2ll_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION long long __hipintrin_double2ll_rn(double x)
    HIPINTRIN_C_SYMBOL(double2ll_rn, ByXnack);

/// __double2ll_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION long long __hipintrin_double2ll_rz(double x)
    HIPINTRIN_C_SYMBOL(double2ll_rz, ByXnack);

/// __double2ll_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION long long __hipintrin_double2ll_ru(double x)
    HIPINTRIN_C_SYMBOL(double2ll_ru, ByXnack);

/// __double2ll_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION long long __hipintrin_double2ll_rd(double x)
    HIPINTRIN_C_SYMBOL(double2ll_rd, ByXnack);

/// __double2ull_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_double2ull_rn(double x)
    HIPINTRIN_C_SYMBOL(double2ull_rn, ByXnack);

/// __double2ull_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_double2ull_rz(double x)
    HIPINTRIN_C_SYMBOL(double2ull_rz, ByXnack);

/// __double2ull_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_double2ull_ru(double x)
    HIPINTRIN_C_SYMBOL(double2ull_ru, ByXnack);

/// __double2ull_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_double2ull_rd(double x)
    HIPINTRIN_C_SYMBOL(double2ull_rd, ByXnack);

/// __int2float_rn: Converts x to float. Rounds to nearest even.
HIPINTRIN_C_FUNCTION float __hipintrin_int2float_rn(int x) HIPINTRIN_C_SYMBOL(int2float_rn, ByAll);

/// __int2float_rz: Converts x to float. Rounds toward zero.
HIPINTRIN_C_FUNCTION float __hipintrin_int2float_rz(int x)
    HIPINTRIN_C_SYMBOL(int2float_rz, ByConversion);

/// __int2float_ru: Converts x to float. Rounds up.
HIPINTRIN_C_FUNCTION float __hipintrin_int2float_ru(int x)
    HIPINTRIN_C_SYMBOL(int2float_ru, ByConversion);

/// __int2float_rd: Converts x to float. Rounds down.
HIPINTRIN_C_FUNCTION float __hipintrin_int2float_rd(int x)
    HIPINTRIN_C_SYMBOL(int2float_rd, ByConversion);

/// __uint2float_rn: Converts x to float. Rounds to nearest even.
HIPINTRIN_C_FUNCTION float __hipintrin_uint2float_rn(unsigned x)
    HIPINTRIN_C_SYMBOL(uint2float_rn, ByAll);

/// __uint2float_rz: Converts x to float. Rounds toward zero.
HIPINTRIN_C_FUNCTION float __hipintrin_uint2float_rz(unsigned x)
    HIPINTRIN_C_SYMBOL(uint2float_rz, ByConversion);

/// __uint2float_ru: Converts x to float. Rounds up.
HIPINTRIN_C_FUNCTION float __hipintrin_uint2float_ru(unsigned x)
    HIPINTRIN_C_SYMBOL(uint2float_ru, ByConversion);

/// __uint2float_rd: Converts x to float. Rounds down.
HIPINTRIN_C_FUNCTION float __hipintrin_uint2float_rd(unsigned x)
    HIPINTRIN_C_SYMBOL(uint2float_rd, ByConversion);

/// __ll2float_rn: Converts x to float. Rounds to nearest even.
HIPINTRIN_C_FUNCTION float __hipintrin_ll2float_rn(long long x)
    HIPINTRIN_C_SYMBOL(ll2float_rn, ByAll);

/// __ll2float_rz: Converts x to float. Rounds toward zero.
HIPINTRIN_C_FUNCTION float __hipintrin_ll2float_rz(long long x)
    HIPINTRIN_C_SYMBOL(ll2float_rz, ByConversion);

/// __ll2float_ru: Converts x to float. Rounds up.
HIPINTRIN_C_FUNCTION float __hipintrin_ll2float_ru(long long x)
    HIPINTRIN_C_SYMBOL(ll2float_ru, ByConversion);

/// __ll2float_rd: Converts x to float. Rounds down.
HIPINTRIN_C_FUNCTION float __hipintrin_ll2float_rd(long long x)
    HIPINTRIN_C_SYMBOL(ll2float_rd, ByConversion);

/// __ull2float_rn: Converts x to float. Rounds to nearest even.
HIPINTRIN_C_FUNCTION float __hipintrin_ull2float_rn(unsigned long long x)
    HIPINTRIN_C_SYMBOL(ull2float_rn, ByAll);

/// __ull2float_rz: Converts x to float. Rounds toward zero.
HIPINTRIN_C_FUNCTION float __hipintrin_ull2float_rz(unsigned long long x)
    HIPINTRIN_C_SYMBOL(ull2float_rz, ByConversion);

/// __ull2float_ru: Converts x to float. Rounds up.
HIPINTRIN_C_FUNCTION float __hipintrin_ull2float_ru(unsigned long long x)
    HIPINTRIN_C_SYMBOL(ull2float_ru, ByConversion);

/// __ull2float_rd: Converts x to float. Rounds down.
HIPINTRIN_C_FUNCTION float __hipintrin_ull2float_rd(unsigned long long x)
    HIPINTRIN_C_SYMBOL(ull2float_rd, ByConversion);

/// __int2double_rn: Converts x to double. Rounds to nearest even.
HIPINTRIN_C_FUNCTION double __hipintrin_int2double_rn(int x)
    HIPINTRIN_C_SYMBOL(int2double_rn, ByAll);

/// __uint2double_rn: Converts x to double. Rounds to nearest even.
HIPINTRIN_C_FUNCTION double __hipintrin_uint2double_rn(unsigned x)
    HIPINTRIN_C_SYMBOL(uint2double_rn, ByAll);

/// __ll2double_rn: Converts x to double. Rounds to nearest even.
HIPINTRIN_C_FUNCTION double __hipintrin_ll2double_rn(long long x)
    HIPINTRIN_C_SYMBOL(ll2double_rn, ByAll);

/// __ll2double_rz: Converts x to double. Rounds toward zero.
HIPINTRIN_C_FUNCTION double __hipintrin_ll2double_rz(long long x)
    HIPINTRIN_C_SYMBOL(ll2double_rz, ByConversion);

/// __ll2double_ru: Converts x to double. Rounds up.
HIPINTRIN_C_FUNCTION double __hipintrin_ll2double_ru(long long x)
    HIPINTRIN_C_SYMBOL(ll2double_ru, ByConversion);

/// __ll2double_rd: Converts x to double. Rounds down.
HIPINTRIN_C_FUNCTION double __hipintrin_ll2double_rd(long long x)
    HIPINTRIN_C_SYMBOL(ll2double_rd, ByConversion);

/// __ull2double_rn: Converts x to double. Rounds to nearest even.
HIPINTRIN_C_FUNCTION double __hipintrin_ull2double_rn(unsigned long long x)
    HIPINTRIN_C_SYMBOL(ull2double_rn, ByAll);

/// __ull2double_rz: Converts x to double. Rounds toward zero.
HIPINTRIN_C_FUNCTION double __hipintrin_ull2double_rz(unsigned long long x)
    HIPINTRIN_C_SYMBOL(ull2double_rz, ByConversion);

/// __ull2double_ru: Converts x to double. Rounds up.
HIPINTRIN_C_FUNCTION double __hipintrin_ull2double_ru(unsigned long long x)
    HIPINTRIN_C_SYMBOL(ull2double_ru, ByConversion);

/// __ull2double_rd: Converts x to double. Rounds down.
HIPINTRIN_C_FUNCTION double __hipintrin_ull2double_rd(unsigned long long x)
    HIPINTRIN_C_SYMBOL(ull2double_rd, ByConversion);

/// __double2float_rn: Converts x to float. Rounds to nearest even.
HIPINTRIN_C_FUNCTION float __hipintrin_double2float_rn(double x)
    HIPINTRIN_C_SYMBOL(double2float_rn, ByXnack);

/// __double2float_rz: Converts x to float. Rounds toward zero.
HIPINTRIN_C_FUNCTION float __hipintrin_double2float_rz(double x)
    HIPINTRIN_C_SYMBOL(double2float_rz, ByMode);

/// __double2float_ru: Converts x to float. Rounds up.
HIPINTRIN_C_FUNCTION float __hipintrin_double2float_ru(double x)
    HIPINTRIN_C_SYMBOL(double2float_ru, ByMode);

/// __double2float_rd: Converts x to float. Rounds down.
HIPINTRIN_C_FUNCTION float __hipintrin_double2float_rd(double x)
    HIPINTRIN_C_SYMBOL(double2float_rd, ByMode);

/// __float2char_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION signed char __hipintrin_float2char_rn(float x)
    HIPINTRIN_C_SYMBOL(float2char_rn, ByXnack);

/// __float2char_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION signed char __hipintrin_float2char_rz(float x)
    HIPINTRIN_C_SYMBOL(float2char_rz, ByXnack);

/// __float2char_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION signed char __hipintrin_float2char_ru(float x)
    HIPINTRIN_C_SYMBOL(float2char_ru, ByXnack);

/// __float2char_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION signed char __hipintrin_float2char_rd(float x)
    HIPINTRIN_C_SYMBOL(float2char_rd, ByXnack);

/// __float2uchar_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION unsigned char __hipintrin_float2uchar_rn(float x)
    HIPINTRIN_C_SYMBOL(float2uchar_rn, ByXnack);

/// __float2uchar_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION unsigned char __hipintrin_float2uchar_rz(float x)
    HIPINTRIN_C_SYMBOL(float2uchar_rz, ByXnack);

/// __float2uchar_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION unsigned char __hipintrin_float2uchar_ru(float x)
    HIPINTRIN_C_SYMBOL(float2uchar_ru, ByXnack);

/// __float2uchar_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION unsigned char __hipintrin_float2uchar_rd(float x)
    HIPINTRIN_C_SYMBOL(float2uchar_rd, ByXnack);

/// __float2short_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION short __hipintrin_float2short_rn(float x)
    HIPINTRIN_C_SYMBOL(float2short_rn, ByXnack);

/// __float2short_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION short __hipintrin_float2short_rz(float x)
    HIPINTRIN_C_SYMBOL(float2short_rz, ByXnack);

/// __float2short_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION short __hipintrin_float2short_ru(float x)
    HIPINTRIN_C_SYMBOL(float2short_ru, ByXnack);

/// __float2short_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION short __hipintrin_float2short_rd(float x)
    HIPINTRIN_C_SYMBOL(float2short_rd, ByXnack);

/// __float2ushort_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_float2ushort_rn(float x)
    HIPINTRIN_C_SYMBOL(float2ushort_rn, ByXnack);

/// __float2ushort_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_float2ushort_rz(float x)
    HIPINTRIN_C_SYMBOL(float2ushort_rz, ByXnack);

/// __float2ushort_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_float2ushort_ru(float x)
    HIPINTRIN_C_SYMBOL(float2ushort_ru, ByXnack);

/// __float2ushort_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_float2ushort_rd(float x)
    HIPINTRIN_C_SYMBOL(float2ushort_rd, ByXnack);

/// __double2char_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION signed char __hipintrin_double2char_rn(double x)
    HIPINTRIN_C_SYMBOL(double2char_rn, ByXnack);

/// __double2char_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION signed char __hipintrin_double2char_rz(double x)
    HIPINTRIN_C_SYMBOL(double2char_rz, ByXnack);

/// __double2char_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION signed char __hipintrin_double2char_ru(double x)
    HIPINTRIN_C_SYMBOL(double2char_ru, ByXnack);

/// __double2char_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION signed char __hipintrin_double2char_rd(double x)
    HIPINTRIN_C_SYMBOL(double2char_rd, ByXnack);

/// __double2uchar_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION unsigned char __hipintrin_double2uchar_rn(double x)
    HIPINTRIN_C_SYMBOL(double2uchar_rn, ByXnack);

/// __double2uchar_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION unsigned char __hipintrin_double2uchar_rz(double x)
    HIPINTRIN_C_SYMBOL(double2uchar_rz, ByXnack);

/// __double2uchar_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION unsigned char __hipintrin_double2uchar_ru(double x)
    HIPINTRIN_C_SYMBOL(double2uchar_ru, ByXnack);

/// __double2uchar_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION unsigned char __hipintrin_double2uchar_rd(double x)
    HIPINTRIN_C_SYMBOL(double2uchar_rd, ByXnack);

/// __double2short_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION short __hipintrin_double2short_rn(double x)
    HIPINTRIN_C_SYMBOL(double2short_rn, ByXnack);

/// __double2short_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION short __hipintrin_double2short_rz(double x)
    HIPINTRIN_C_SYMBOL(double2short_rz, ByXnack);

/// __double2short_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION short __hipintrin_double2short_ru(double x)
    HIPINTRIN_C_SYMBOL(double2short_ru, ByXnack);

/// __double2short_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION short __hipintrin_double2short_rd(double x)
    HIPINTRIN_C_SYMBOL(double2short_rd, ByXnack);

/// __double2ushort_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_double2ushort_rn(double x)
    HIPINTRIN_C_SYMBOL(double2ushort_rn, ByXnack);

/// __double2ushort_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_double2ushort_rz(double x)
    HIPINTRIN_C_SYMBOL(double2ushort_rz, ByXnack);

/// __double2ushort_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_double2ushort_ru(double x)
    HIPINTRIN_C_SYMBOL(double2ushort_ru, ByXnack);

/// __double2ushort_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_double2ushort_rd(double x)
    HIPINTRIN_C_SYMBOL(double2ushort_rd, ByXnack);

/// __popc: The number of set bits.
HIPINTRIN_C_FUNCTION int __hipintrin_popc(unsigned x) HIPINTRIN_C_SYMBOL(popc, ByAll);

/// __popcll: The number of set bits.
HIPINTRIN_C_FUNCTION int __hipintrin_popcll(unsigned long long x) HIPINTRIN_C_SYMBOL(popcll, ByAll);

/// __clz: The number of leading zeros.
HIPINTRIN_C_FUNCTION int __hipintrin_clz(int x) HIPINTRIN_C_SYMBOL(clz, ByAll);

/// __clzll: The number of leading zeros.
HIPINTRIN_C_FUNCTION int __hipintrin_clzll(long long x) HIPINTRIN_C_SYMBOL(clzll, ByAll);

/// __brev: The bits in reverse order.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_brev(unsigned x) HIPINTRIN_C_SYMBOL(brev, ByAll);

/// __brevll: The bits in reverse order.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_brevll(unsigned long long x)
    HIPINTRIN_C_SYMBOL(brevll, ByAll);

/// __ffs: The lowest set bit's position, from 1; or 0.
HIPINTRIN_C_FUNCTION int __hipintrin_ffs(int x) HIPINTRIN_C_SYMBOL(ffs, ByAll);

/// __ffsll: The lowest set bit's position, from 1; or 0.
HIPINTRIN_C_FUNCTION int __hipintrin_ffsll(long long x) HIPINTRIN_C_SYMBOL(ffsll, ByAll);

/// __fns: The position of the offset-th set bit from base, downward if negative; or all ones.
/// Defined for base from 0 to 31.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_fns(unsigned mask, unsigned base, int offset)
    HIPINTRIN_C_SYMBOL(fns, ByAll);

/// __byte_perm: Byte i is the byte of high:low that the low three bits of nibble i of selectors
/// name.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_byte_perm(unsigned low, unsigned high, unsigned selectors)
    HIPINTRIN_C_SYMBOL(byte_perm, ByAll);

/// __funnelshift_l: The high word of high:low, shifted left by shift % 32.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_funnelshift_l(unsigned low, unsigned high, unsigned shift)
    HIPINTRIN_C_SYMBOL(funnelshift_l, ByAll);

/// __funnelshift_lc: The high word of high:low, shifted left by at most 32.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_funnelshift_lc(unsigned low, unsigned high,
                                                         unsigned shift)
    HIPINTRIN_C_SYMBOL(funnelshift_lc, ByAll);

/// __funnelshift_r: The low word of high:low, shifted right by shift % 32.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_funnelshift_r(unsigned low, unsigned high, unsigned shift)
    HIPINTRIN_C_SYMBOL(funnelshift_r, ByAll);

/// __funnelshift_rc: The low word of high:low, shifted right by at most 32.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_funnelshift_rc(unsigned low, unsigned high,
                                                         unsigned shift)
    HIPINTRIN_C_SYMBOL(funnelshift_rc, ByAll);

/// __nv_bswap16: The bytes in reverse order.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_nv_bswap16(unsigned short x)
    HIPINTRIN_C_SYMBOL(nv_bswap16, ByAll);

/// __nv_bswap32: The bytes in reverse order.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_nv_bswap32(unsigned x)
    HIPINTRIN_C_SYMBOL(nv_bswap32, ByAll);

/// __nv_bswap64: The bytes in reverse order.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_nv_bswap64(unsigned long long x)
    HIPINTRIN_C_SYMBOL(nv_bswap64, ByAll);

/// __hadd: (a + b) / 2 with no overflow, rounded down.
HIPINTRIN_C_FUNCTION int __hipintrin_hadd(int a, int b) HIPINTRIN_C_SYMBOL(hadd, ByXnack);

/// __rhadd: (a + b) / 2 with no overflow, rounded up.
HIPINTRIN_C_FUNCTION int __hipintrin_rhadd(int a, int b) HIPINTRIN_C_SYMBOL(rhadd, ByXnack);

/// __uhadd: (a + b) / 2 with no overflow, rounded down.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_uhadd(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(uhadd, ByAll);

/// __urhadd: (a + b) / 2 with no overflow, rounded up.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_urhadd(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(urhadd, ByXnack);

/// __sad: |a - b| + sum.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_sad(int a, int b, unsigned sum)
    HIPINTRIN_C_SYMBOL(sad, ByAll);

/// __usad: |a - b| + sum.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_usad(unsigned a, unsigned b, unsigned sum)
    HIPINTRIN_C_SYMBOL(usad, ByAll);

/// __mul24: The product of the low 24 bits of each, cut to 32.
HIPINTRIN_C_FUNCTION int __hipintrin_mul24(int a, int b) HIPINTRIN_C_SYMBOL(mul24, ByAll);

/// __umul24: The product of the low 24 bits of each, cut to 32.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_umul24(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(umul24, ByAll);

/// __mulhi: The high half of the product.
HIPINTRIN_C_FUNCTION int __hipintrin_mulhi(int a, int b) HIPINTRIN_C_SYMBOL(mulhi, ByAll);

/// __umulhi: The high half of the product.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_umulhi(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(umulhi, ByAll);

/// __mul64hi: The high half of the product.
HIPINTRIN_C_FUNCTION long long __hipintrin_mul64hi(long long a, long long b)
    HIPINTRIN_C_SYMBOL(mul64hi, ByAll);

/// __umul64hi: The high half of the product.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_umul64hi(unsigned long long a,
                                                             unsigned long long b)
    HIPINTRIN_C_SYMBOL(umul64hi, ByAll);

/// __hip_hc_add8pk: a + b in each byte, wrapping.
HIPINTRIN_C_FUNCTION hipintrin_char4 __hipintrin_hip_hc_add8pk(hipintrin_char4 a, hipintrin_char4 b)
    HIPINTRIN_C_SYMBOL(hip_hc_add8pk, ByAll);

/// __hip_hc_sub8pk: a - b in each byte, wrapping.
HIPINTRIN_C_FUNCTION hipintrin_char4 __hipintrin_hip_hc_sub8pk(hipintrin_char4 a, hipintrin_char4 b)
    HIPINTRIN_C_SYMBOL(hip_hc_sub8pk, ByAll);

/// __hip_hc_mul8pk: a * b in each byte, wrapping.
HIPINTRIN_C_FUNCTION hipintrin_char4 __hipintrin_hip_hc_mul8pk(hipintrin_char4 a, hipintrin_char4 b)
    HIPINTRIN_C_SYMBOL(hip_hc_mul8pk, ByAll);

/// __fadd_rn: a + b. Rounds to nearest even.
HIPINTRIN_C_FUNCTION float __hipintrin_fadd_rn(float a, float b)
    HIPINTRIN_C_SYMBOL(fadd_rn, ByXnack);

/// __fadd_rz: a + b. Rounds toward zero.
HIPINTRIN_C_FUNCTION float __hipintrin_fadd_rz(float a, float b)
    HIPINTRIN_C_SYMBOL(fadd_rz, ByMode);

/// __fadd_ru: a + b. Rounds up.
HIPINTRIN_C_FUNCTION float __hipintrin_fadd_ru(float a, float b)
    HIPINTRIN_C_SYMBOL(fadd_ru, ByMode);

/// __fadd_rd: a + b. Rounds down.
HIPINTRIN_C_FUNCTION float __hipintrin_fadd_rd(float a, float b)
    HIPINTRIN_C_SYMBOL(fadd_rd, ByMode);

/// __fsub_rn: a - b. Rounds to nearest even.
HIPINTRIN_C_FUNCTION float __hipintrin_fsub_rn(float a, float b)
    HIPINTRIN_C_SYMBOL(fsub_rn, ByXnack);

/// __fsub_rz: a - b. Rounds toward zero.
HIPINTRIN_C_FUNCTION float __hipintrin_fsub_rz(float a, float b)
    HIPINTRIN_C_SYMBOL(fsub_rz, ByMode);

/// __fsub_ru: a - b. Rounds up.
HIPINTRIN_C_FUNCTION float __hipintrin_fsub_ru(float a, float b)
    HIPINTRIN_C_SYMBOL(fsub_ru, ByMode);

/// __fsub_rd: a - b. Rounds down.
HIPINTRIN_C_FUNCTION float __hipintrin_fsub_rd(float a, float b)
    HIPINTRIN_C_SYMBOL(fsub_rd, ByMode);

/// __fmul_rn: a * b. Rounds to nearest even.
HIPINTRIN_C_FUNCTION float __hipintrin_fmul_rn(float a, float b)
    HIPINTRIN_C_SYMBOL(fmul_rn, ByXnack);

/// __fmul_rz: a * b. Rounds toward zero.
HIPINTRIN_C_FUNCTION float __hipintrin_fmul_rz(float a, float b)
    HIPINTRIN_C_SYMBOL(fmul_rz, ByMode);

/// __fmul_ru: a * b. Rounds up.
HIPINTRIN_C_FUNCTION float __hipintrin_fmul_ru(float a, float b)
    HIPINTRIN_C_SYMBOL(fmul_ru, ByMode);

/// __fmul_rd: a * b. Rounds down.
HIPINTRIN_C_FUNCTION float __hipintrin_fmul_rd(float a, float b)
    HIPINTRIN_C_SYMBOL(fmul_rd, ByMode);

/// __fdiv_rn: a / b. Rounds to nearest even.
HIPINTRIN_C_FUNCTION float __hipintrin_fdiv_rn(float a, float b)
    HIPINTRIN_C_SYMBOL(fdiv_rn, ByXnack);

/// __fdiv_rz: a / b. Rounds toward zero.
HIPINTRIN_C_FUNCTION float __hipintrin_fdiv_rz(float a, float b)
    HIPINTRIN_C_SYMBOL(fdiv_rz, ByMode);

/// __fdiv_ru: a / b. Rounds up.
HIPINTRIN_C_FUNCTION float __hipintrin_fdiv_ru(float a, float b)
    HIPINTRIN_C_SYMBOL(fdiv_ru, ByMode);

/// __fdiv_rd: a / b. Rounds down.
HIPINTRIN_C_FUNCTION float __hipintrin_fdiv_rd(float a, float b)
    HIPINTRIN_C_SYMBOL(fdiv_rd, ByMode);

/// __fmaf_rn: a * b + c. Rounds to nearest even.
HIPINTRIN_C_FUNCTION float __hipintrin_fmaf_rn(float a, float b, float c)
    HIPINTRIN_C_SYMBOL(fmaf_rn, ByXnack);

/// __fmaf_rz: a * b + c. Rounds toward zero.
HIPINTRIN_C_FUNCTION float __hipintrin_fmaf_rz(float a, float b, float c)
    HIPINTRIN_C_SYMBOL(fmaf_rz, ByMode);

/// __fmaf_ru: a * b + c. Rounds up.
HIPINTRIN_C_FUNCTION float __hipintrin_fmaf_ru(float a, float b, float c)
    HIPINTRIN_C_SYMBOL(fmaf_ru, ByMode);

/// __fmaf_rd: a * b + c. Rounds down.
HIPINTRIN_C_FUNCTION float __hipintrin_fmaf_rd(float a, float b, float c)
    HIPINTRIN_C_SYMBOL(fmaf_rd, ByMode);

/// __fmaf_ieee_rn: a * b + c, with subnormals even when flushing. Rounds to nearest even.
HIPINTRIN_C_FUNCTION float __hipintrin_fmaf_ieee_rn(float a, float b, float c)
    HIPINTRIN_C_SYMBOL(fmaf_ieee_rn, ByMode);

/// __fmaf_ieee_rz: a * b + c, with subnormals even when flushing. Rounds toward zero.
HIPINTRIN_C_FUNCTION float __hipintrin_fmaf_ieee_rz(float a, float b, float c)
    HIPINTRIN_C_SYMBOL(fmaf_ieee_rz, ByMode);

/// __fmaf_ieee_ru: a * b + c, with subnormals even when flushing. Rounds up.
HIPINTRIN_C_FUNCTION float __hipintrin_fmaf_ieee_ru(float a, float b, float c)
    HIPINTRIN_C_SYMBOL(fmaf_ieee_ru, ByMode);

/// __fmaf_ieee_rd: a * b + c, with subnormals even when flushing. Rounds down.
HIPINTRIN_C_FUNCTION float __hipintrin_fmaf_ieee_rd(float a, float b, float c)
    HIPINTRIN_C_SYMBOL(fmaf_ieee_rd, ByMode);

/// __frcp_rn: 1 / x. Rounds to nearest even.
HIPINTRIN_C_FUNCTION float __hipintrin_frcp_rn(float x) HIPINTRIN_C_SYMBOL(frcp_rn, ByXnack);

/// __frcp_rz: 1 / x. Rounds toward zero.
HIPINTRIN_C_FUNCTION float __hipintrin_frcp_rz(float x) HIPINTRIN_C_SYMBOL(frcp_rz, ByMode);

/// __frcp_ru: 1 / x. Rounds up.
HIPINTRIN_C_FUNCTION float __hipintrin_frcp_ru(float x) HIPINTRIN_C_SYMBOL(frcp_ru, ByMode);

/// __frcp_rd: 1 / x. Rounds down.
HIPINTRIN_C_FUNCTION float __hipintrin_frcp_rd(float x) HIPINTRIN_C_SYMBOL(frcp_rd, ByMode);

/// __fsqrt_rn: The square root. Rounds to nearest even.
HIPINTRIN_C_FUNCTION float __hipintrin_fsqrt_rn(float x) HIPINTRIN_C_SYMBOL(fsqrt_rn, ByXnack);

/// __fsqrt_rz: The square root. Rounds toward zero.
HIPINTRIN_C_FUNCTION float __hipintrin_fsqrt_rz(float x) HIPINTRIN_C_SYMBOL(fsqrt_rz, ByXnack);

/// __fsqrt_ru: The square root. Rounds up.
HIPINTRIN_C_FUNCTION float __hipintrin_fsqrt_ru(float x) HIPINTRIN_C_SYMBOL(fsqrt_ru, ByXnack);

/// __fsqrt_rd: The square root. Rounds down.
HIPINTRIN_C_FUNCTION float __hipintrin_fsqrt_rd(float x) HIPINTRIN_C_SYMBOL(fsqrt_rd, ByXnack);

/// __frsqrt_rn: The reciprocal of the square root. Rounds to nearest even.
HIPINTRIN_C_FUNCTION float __hipintrin_frsqrt_rn(float x) HIPINTRIN_C_SYMBOL(frsqrt_rn, ByXnack);

/// __saturatef: Clamps x to [0, 1]. A NaN and -0 give +0.
HIPINTRIN_C_FUNCTION float __hipintrin_saturatef(float x) HIPINTRIN_C_SYMBOL(saturatef, ByXnack);

/// __dadd_rn: a + b. Rounds to nearest even.
HIPINTRIN_C_FUNCTION double __hipintrin_dadd_rn(double a, double b)
    HIPINTRIN_C_SYMBOL(dadd_rn, ByXnack);

/// __dadd_rz: a + b. Rounds toward zero.
HIPINTRIN_C_FUNCTION double __hipintrin_dadd_rz(double a, double b)
    HIPINTRIN_C_SYMBOL(dadd_rz, ByMode);

/// __dadd_ru: a + b. Rounds up.
HIPINTRIN_C_FUNCTION double __hipintrin_dadd_ru(double a, double b)
    HIPINTRIN_C_SYMBOL(dadd_ru, ByMode);

/// __dadd_rd: a + b. Rounds down.
HIPINTRIN_C_FUNCTION double __hipintrin_dadd_rd(double a, double b)
    HIPINTRIN_C_SYMBOL(dadd_rd, ByMode);

/// __dsub_rn: a - b. Rounds to nearest even.
HIPINTRIN_C_FUNCTION double __hipintrin_dsub_rn(double a, double b)
    HIPINTRIN_C_SYMBOL(dsub_rn, ByXnack);

/// __dsub_rz: a - b. Rounds toward zero.
HIPINTRIN_C_FUNCTION double __hipintrin_dsub_rz(double a, double b)
    HIPINTRIN_C_SYMBOL(dsub_rz, ByMode);

/// __dsub_ru: a - b. Rounds up.
HIPINTRIN_C_FUNCTION double __hipintrin_dsub_ru(double a, double b)
    HIPINTRIN_C_SYMBOL(dsub_ru, ByMode);

/// __dsub_rd: a - b. Rounds down.
HIPINTRIN_C_FUNCTION double __hipintrin_dsub_rd(double a, double b)
    HIPINTRIN_C_SYMBOL(dsub_rd, ByMode);

/// __dmul_rn: a * b. Rounds to nearest even.
HIPINTRIN_C_FUNCTION double __hipintrin_dmul_rn(double a, double b)
    HIPINTRIN_C_SYMBOL(dmul_rn, ByXnack);

/// __dmul_rz: a * b. Rounds toward zero.
HIPINTRIN_C_FUNCTION double __hipintrin_dmul_rz(double a, double b)
    HIPINTRIN_C_SYMBOL(dmul_rz, ByMode);

/// __dmul_ru: a * b. Rounds up.
HIPINTRIN_C_FUNCTION double __hipintrin_dmul_ru(double a, double b)
    HIPINTRIN_C_SYMBOL(dmul_ru, ByMode);

/// __dmul_rd: a * b. Rounds down.
HIPINTRIN_C_FUNCTION double __hipintrin_dmul_rd(double a, double b)
    HIPINTRIN_C_SYMBOL(dmul_rd, ByMode);

/// __ddiv_rn: a / b. Rounds to nearest even.
HIPINTRIN_C_FUNCTION double __hipintrin_ddiv_rn(double a, double b)
    HIPINTRIN_C_SYMBOL(ddiv_rn, ByXnack);

/// __ddiv_rz: a / b. Rounds toward zero.
HIPINTRIN_C_FUNCTION double __hipintrin_ddiv_rz(double a, double b)
    HIPINTRIN_C_SYMBOL(ddiv_rz, ByMode);

/// __ddiv_ru: a / b. Rounds up.
HIPINTRIN_C_FUNCTION double __hipintrin_ddiv_ru(double a, double b)
    HIPINTRIN_C_SYMBOL(ddiv_ru, ByMode);

/// __ddiv_rd: a / b. Rounds down.
HIPINTRIN_C_FUNCTION double __hipintrin_ddiv_rd(double a, double b)
    HIPINTRIN_C_SYMBOL(ddiv_rd, ByMode);

/// __fma_rn: a * b + c. Rounds to nearest even.
HIPINTRIN_C_FUNCTION double __hipintrin_fma_rn(double a, double b, double c)
    HIPINTRIN_C_SYMBOL(fma_rn, ByXnack);

/// __fma_rz: a * b + c. Rounds toward zero.
HIPINTRIN_C_FUNCTION double __hipintrin_fma_rz(double a, double b, double c)
    HIPINTRIN_C_SYMBOL(fma_rz, ByMode);

/// __fma_ru: a * b + c. Rounds up.
HIPINTRIN_C_FUNCTION double __hipintrin_fma_ru(double a, double b, double c)
    HIPINTRIN_C_SYMBOL(fma_ru, ByMode);

/// __fma_rd: a * b + c. Rounds down.
HIPINTRIN_C_FUNCTION double __hipintrin_fma_rd(double a, double b, double c)
    HIPINTRIN_C_SYMBOL(fma_rd, ByMode);

/// __drcp_rn: 1 / x. Rounds to nearest even.
HIPINTRIN_C_FUNCTION double __hipintrin_drcp_rn(double x) HIPINTRIN_C_SYMBOL(drcp_rn, ByXnack);

/// __drcp_rz: 1 / x. Rounds toward zero.
HIPINTRIN_C_FUNCTION double __hipintrin_drcp_rz(double x) HIPINTRIN_C_SYMBOL(drcp_rz, ByMode);

/// __drcp_ru: 1 / x. Rounds up.
HIPINTRIN_C_FUNCTION double __hipintrin_drcp_ru(double x) HIPINTRIN_C_SYMBOL(drcp_ru, ByMode);

/// __drcp_rd: 1 / x. Rounds down.
HIPINTRIN_C_FUNCTION double __hipintrin_drcp_rd(double x) HIPINTRIN_C_SYMBOL(drcp_rd, ByMode);

/// __dsqrt_rn: The square root. Rounds to nearest even.
HIPINTRIN_C_FUNCTION double __hipintrin_dsqrt_rn(double x) HIPINTRIN_C_SYMBOL(dsqrt_rn, ByXnack);

/// __dsqrt_rz: The square root. Rounds toward zero.
HIPINTRIN_C_FUNCTION double __hipintrin_dsqrt_rz(double x) HIPINTRIN_C_SYMBOL(dsqrt_rz, ByXnack);

/// __dsqrt_ru: The square root. Rounds up.
HIPINTRIN_C_FUNCTION double __hipintrin_dsqrt_ru(double x) HIPINTRIN_C_SYMBOL(dsqrt_ru, ByXnack);

/// __dsqrt_rd: The square root. Rounds down.
HIPINTRIN_C_FUNCTION double __hipintrin_dsqrt_rd(double x) HIPINTRIN_C_SYMBOL(dsqrt_rd, ByXnack);

/// __fadd2_rn: a + b in each member. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_float2 __hipintrin_fadd2_rn(hipintrin_float2 a, hipintrin_float2 b)
    HIPINTRIN_C_SYMBOL(fadd2_rn, ByGeneration);

/// __fadd2_rz: a + b in each member. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_float2 __hipintrin_fadd2_rz(hipintrin_float2 a, hipintrin_float2 b)
    HIPINTRIN_C_SYMBOL(fadd2_rz, ByIsa);

/// __fadd2_ru: a + b in each member. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_float2 __hipintrin_fadd2_ru(hipintrin_float2 a, hipintrin_float2 b)
    HIPINTRIN_C_SYMBOL(fadd2_ru, ByIsa);

/// __fadd2_rd: a + b in each member. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_float2 __hipintrin_fadd2_rd(hipintrin_float2 a, hipintrin_float2 b)
    HIPINTRIN_C_SYMBOL(fadd2_rd, ByIsa);

/// __fmul2_rn: a * b in each member. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_float2 __hipintrin_fmul2_rn(hipintrin_float2 a, hipintrin_float2 b)
    HIPINTRIN_C_SYMBOL(fmul2_rn, ByGeneration);

/// __fmul2_rz: a * b in each member. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_float2 __hipintrin_fmul2_rz(hipintrin_float2 a, hipintrin_float2 b)
    HIPINTRIN_C_SYMBOL(fmul2_rz, ByIsa);

/// __fmul2_ru: a * b in each member. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_float2 __hipintrin_fmul2_ru(hipintrin_float2 a, hipintrin_float2 b)
    HIPINTRIN_C_SYMBOL(fmul2_ru, ByIsa);

/// __fmul2_rd: a * b in each member. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_float2 __hipintrin_fmul2_rd(hipintrin_float2 a, hipintrin_float2 b)
    HIPINTRIN_C_SYMBOL(fmul2_rd, ByIsa);

/// __ffma2_rn: a * b + c in each member. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_float2 __hipintrin_ffma2_rn(hipintrin_float2 a, hipintrin_float2 b,
                                                           hipintrin_float2 c)
    HIPINTRIN_C_SYMBOL(ffma2_rn, ByGeneration);

/// __ffma2_rz: a * b + c in each member. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_float2 __hipintrin_ffma2_rz(hipintrin_float2 a, hipintrin_float2 b,
                                                           hipintrin_float2 c)
    HIPINTRIN_C_SYMBOL(ffma2_rz, ByIsa);

/// __ffma2_ru: a * b + c in each member. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_float2 __hipintrin_ffma2_ru(hipintrin_float2 a, hipintrin_float2 b,
                                                           hipintrin_float2 c)
    HIPINTRIN_C_SYMBOL(ffma2_ru, ByIsa);

/// __ffma2_rd: a * b + c in each member. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_float2 __hipintrin_ffma2_rd(hipintrin_float2 a, hipintrin_float2 b,
                                                           hipintrin_float2 c)
    HIPINTRIN_C_SYMBOL(ffma2_rd, ByIsa);

/// __vabs2: |x|, wrapping. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vabs2(unsigned x) HIPINTRIN_C_SYMBOL(vabs2, ByAll);

/// __vabsss2: |x|, saturating. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vabsss2(unsigned x) HIPINTRIN_C_SYMBOL(vabsss2, ByAll);

/// __vneg2: -x, wrapping. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vneg2(unsigned x) HIPINTRIN_C_SYMBOL(vneg2, ByAll);

/// __vnegss2: -x, saturating. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vnegss2(unsigned x) HIPINTRIN_C_SYMBOL(vnegss2, ByAll);

/// __vadd2: a + b, wrapping. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vadd2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vadd2, ByAll);

/// __vaddss2: a + b, signed and saturating. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vaddss2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vaddss2, ByAll);

/// __vaddus2: a + b, unsigned and saturating. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vaddus2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vaddus2, ByAll);

/// __vsub2: a - b, wrapping. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsub2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsub2, ByAll);

/// __vsubss2: a - b, signed and saturating. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsubss2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsubss2, ByAll);

/// __vsubus2: a - b, unsigned and saturating. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsubus2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsubus2, ByAll);

/// __vavgs2: The signed mean, with a half rounded away from zero. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vavgs2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vavgs2, ByAll);

/// __vavgu2: The unsigned mean, rounded up. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vavgu2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vavgu2, ByAll);

/// __vhaddu2: The unsigned mean, rounded down. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vhaddu2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vhaddu2, ByAll);

/// __vmaxs2: The signed maximum. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vmaxs2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vmaxs2, ByAll);

/// __vmaxu2: The unsigned maximum. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vmaxu2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vmaxu2, ByAll);

/// __vmins2: The signed minimum. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vmins2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vmins2, ByAll);

/// __vminu2: The unsigned minimum. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vminu2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vminu2, ByAll);

/// __vabsdiffs2: |a - b|, signed. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vabsdiffs2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vabsdiffs2, ByAll);

/// __vabsdiffu2: |a - b|, unsigned. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vabsdiffu2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vabsdiffu2, ByAll);

/// __vsads2: The sum of |a - b|, signed. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsads2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsads2, ByAll);

/// __vsadu2: The sum of |a - b|, unsigned. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsadu2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsadu2, ByAll);

/// __vcmpeq2: All ones where a == b. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmpeq2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmpeq2, ByAll);

/// __vcmpne2: All ones where a != b. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmpne2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmpne2, ByAll);

/// __vcmpges2: All ones where a >= b, signed. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmpges2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmpges2, ByAll);

/// __vcmpgeu2: All ones where a >= b, unsigned. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmpgeu2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmpgeu2, ByAll);

/// __vcmpgts2: All ones where a > b, signed. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmpgts2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmpgts2, ByAll);

/// __vcmpgtu2: All ones where a > b, unsigned. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmpgtu2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmpgtu2, ByAll);

/// __vcmples2: All ones where a <= b, signed. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmples2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmples2, ByAll);

/// __vcmpleu2: All ones where a <= b, unsigned. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmpleu2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmpleu2, ByAll);

/// __vcmplts2: All ones where a < b, signed. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmplts2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmplts2, ByAll);

/// __vcmpltu2: All ones where a < b, unsigned. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmpltu2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmpltu2, ByAll);

/// __vseteq2: 1 where a == b. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vseteq2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vseteq2, ByAll);

/// __vsetne2: 1 where a != b. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetne2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetne2, ByAll);

/// __vsetges2: 1 where a >= b, signed. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetges2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetges2, ByAll);

/// __vsetgeu2: 1 where a >= b, unsigned. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetgeu2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetgeu2, ByAll);

/// __vsetgts2: 1 where a > b, signed. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetgts2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetgts2, ByAll);

/// __vsetgtu2: 1 where a > b, unsigned. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetgtu2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetgtu2, ByAll);

/// __vsetles2: 1 where a <= b, signed. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetles2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetles2, ByAll);

/// __vsetleu2: 1 where a <= b, unsigned. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetleu2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetleu2, ByAll);

/// __vsetlts2: 1 where a < b, signed. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetlts2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetlts2, ByAll);

/// __vsetltu2: 1 where a < b, unsigned. On two 16-bit halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetltu2(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetltu2, ByAll);

/// __vabs4: |x|, wrapping. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vabs4(unsigned x) HIPINTRIN_C_SYMBOL(vabs4, ByAll);

/// __vabsss4: |x|, saturating. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vabsss4(unsigned x) HIPINTRIN_C_SYMBOL(vabsss4, ByAll);

/// __vneg4: -x, wrapping. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vneg4(unsigned x) HIPINTRIN_C_SYMBOL(vneg4, ByAll);

/// __vnegss4: -x, saturating. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vnegss4(unsigned x) HIPINTRIN_C_SYMBOL(vnegss4, ByAll);

/// __vadd4: a + b, wrapping. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vadd4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vadd4, ByAll);

/// __vaddss4: a + b, signed and saturating. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vaddss4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vaddss4, ByAll);

/// __vaddus4: a + b, unsigned and saturating. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vaddus4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vaddus4, ByAll);

/// __vsub4: a - b, wrapping. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsub4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsub4, ByAll);

/// __vsubss4: a - b, signed and saturating. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsubss4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsubss4, ByAll);

/// __vsubus4: a - b, unsigned and saturating. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsubus4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsubus4, ByAll);

/// __vavgs4: The signed mean, with a half rounded away from zero. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vavgs4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vavgs4, ByAll);

/// __vavgu4: The unsigned mean, rounded up. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vavgu4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vavgu4, ByAll);

/// __vhaddu4: The unsigned mean, rounded down. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vhaddu4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vhaddu4, ByAll);

/// __vmaxs4: The signed maximum. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vmaxs4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vmaxs4, ByAll);

/// __vmaxu4: The unsigned maximum. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vmaxu4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vmaxu4, ByAll);

/// __vmins4: The signed minimum. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vmins4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vmins4, ByAll);

/// __vminu4: The unsigned minimum. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vminu4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vminu4, ByAll);

/// __vabsdiffs4: |a - b|, signed. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vabsdiffs4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vabsdiffs4, ByAll);

/// __vabsdiffu4: |a - b|, unsigned. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vabsdiffu4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vabsdiffu4, ByAll);

/// __vsads4: The sum of |a - b|, signed. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsads4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsads4, ByAll);

/// __vsadu4: The sum of |a - b|, unsigned. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsadu4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsadu4, ByAll);

/// __vcmpeq4: All ones where a == b. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmpeq4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmpeq4, ByAll);

/// __vcmpne4: All ones where a != b. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmpne4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmpne4, ByAll);

/// __vcmpges4: All ones where a >= b, signed. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmpges4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmpges4, ByAll);

/// __vcmpgeu4: All ones where a >= b, unsigned. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmpgeu4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmpgeu4, ByAll);

/// __vcmpgts4: All ones where a > b, signed. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmpgts4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmpgts4, ByAll);

/// __vcmpgtu4: All ones where a > b, unsigned. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmpgtu4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmpgtu4, ByAll);

/// __vcmples4: All ones where a <= b, signed. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmples4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmples4, ByAll);

/// __vcmpleu4: All ones where a <= b, unsigned. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmpleu4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmpleu4, ByAll);

/// __vcmplts4: All ones where a < b, signed. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmplts4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmplts4, ByAll);

/// __vcmpltu4: All ones where a < b, unsigned. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vcmpltu4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vcmpltu4, ByAll);

/// __vseteq4: 1 where a == b. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vseteq4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vseteq4, ByAll);

/// __vsetne4: 1 where a != b. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetne4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetne4, ByAll);

/// __vsetges4: 1 where a >= b, signed. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetges4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetges4, ByAll);

/// __vsetgeu4: 1 where a >= b, unsigned. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetgeu4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetgeu4, ByAll);

/// __vsetgts4: 1 where a > b, signed. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetgts4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetgts4, ByAll);

/// __vsetgtu4: 1 where a > b, unsigned. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetgtu4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetgtu4, ByAll);

/// __vsetles4: 1 where a <= b, signed. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetles4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetles4, ByAll);

/// __vsetleu4: 1 where a <= b, unsigned. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetleu4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetleu4, ByAll);

/// __vsetlts4: 1 where a < b, signed. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetlts4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetlts4, ByAll);

/// __vsetltu4: 1 where a < b, unsigned. On four bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vsetltu4(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vsetltu4, ByAll);

/// __vimax_s32_relu: max(a, b), or 0 if that is negative.
HIPINTRIN_C_FUNCTION int __hipintrin_vimax_s32_relu(int a, int b)
    HIPINTRIN_C_SYMBOL(vimax_s32_relu, ByAll);

/// __vimax_s16x2_relu: max(a, b), or 0 if that is negative. On two signed halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vimax_s16x2_relu(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vimax_s16x2_relu, ByAll);

/// __vimax3_s32: max(a, b, c).
HIPINTRIN_C_FUNCTION int __hipintrin_vimax3_s32(int a, int b, int c)
    HIPINTRIN_C_SYMBOL(vimax3_s32, ByAll);

/// __vimax3_s32_relu: max(a, b, c), or 0 if that is negative.
HIPINTRIN_C_FUNCTION int __hipintrin_vimax3_s32_relu(int a, int b, int c)
    HIPINTRIN_C_SYMBOL(vimax3_s32_relu, ByAll);

/// __vimax3_u32: max(a, b, c).
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vimax3_u32(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_C_SYMBOL(vimax3_u32, ByAll);

/// __vimax3_s16x2: max(a, b, c). On two signed halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vimax3_s16x2(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_C_SYMBOL(vimax3_s16x2, ByAll);

/// __vimax3_s16x2_relu: max(a, b, c), or 0 if that is negative. On two signed halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vimax3_s16x2_relu(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_C_SYMBOL(vimax3_s16x2_relu, ByAll);

/// __vimax3_u16x2: max(a, b, c). On two unsigned halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vimax3_u16x2(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_C_SYMBOL(vimax3_u16x2, ByAll);

/// __viaddmax_s32: max(a + b, c).
HIPINTRIN_C_FUNCTION int __hipintrin_viaddmax_s32(int a, int b, int c)
    HIPINTRIN_C_SYMBOL(viaddmax_s32, ByAll);

/// __viaddmax_s32_relu: max(a + b, c), or 0 if that is negative.
HIPINTRIN_C_FUNCTION int __hipintrin_viaddmax_s32_relu(int a, int b, int c)
    HIPINTRIN_C_SYMBOL(viaddmax_s32_relu, ByAll);

/// __viaddmax_u32: max(a + b, c).
HIPINTRIN_C_FUNCTION unsigned __hipintrin_viaddmax_u32(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_C_SYMBOL(viaddmax_u32, ByAll);

/// __viaddmax_s16x2: max(a + b, c). On two signed halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_viaddmax_s16x2(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_C_SYMBOL(viaddmax_s16x2, ByAll);

/// __viaddmax_s16x2_relu: max(a + b, c), or 0 if that is negative. On two signed halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_viaddmax_s16x2_relu(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_C_SYMBOL(viaddmax_s16x2_relu, ByAll);

/// __viaddmax_u16x2: max(a + b, c). On two unsigned halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_viaddmax_u16x2(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_C_SYMBOL(viaddmax_u16x2, ByAll);

/// __vibmax_s32: max(a, b), and whether that is a, ties included.
HIPINTRIN_C_FUNCTION int __hipintrin_vibmax_s32(int a, int b, bool* is_a)
    HIPINTRIN_C_SYMBOL(vibmax_s32, ByAll);

/// __vibmax_u32: max(a, b), and whether that is a, ties included.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vibmax_u32(unsigned a, unsigned b, bool* is_a)
    HIPINTRIN_C_SYMBOL(vibmax_u32, ByAll);

/// __vibmax_s16x2: max(a, b), and whether that is a, ties included. On two signed halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vibmax_s16x2(unsigned a, unsigned b, bool* high_is_a,
                                                       bool* low_is_a)
    HIPINTRIN_C_SYMBOL(vibmax_s16x2, ByAll);

/// __vibmax_u16x2: max(a, b), and whether that is a, ties included. On two unsigned halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vibmax_u16x2(unsigned a, unsigned b, bool* high_is_a,
                                                       bool* low_is_a)
    HIPINTRIN_C_SYMBOL(vibmax_u16x2, ByAll);

/// __vimin_s32_relu: min(a, b), or 0 if that is negative.
HIPINTRIN_C_FUNCTION int __hipintrin_vimin_s32_relu(int a, int b)
    HIPINTRIN_C_SYMBOL(vimin_s32_relu, ByAll);

/// __vimin_s16x2_relu: min(a, b), or 0 if that is negative. On two signed halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vimin_s16x2_relu(unsigned a, unsigned b)
    HIPINTRIN_C_SYMBOL(vimin_s16x2_relu, ByAll);

/// __vimin3_s32: min(a, b, c).
HIPINTRIN_C_FUNCTION int __hipintrin_vimin3_s32(int a, int b, int c)
    HIPINTRIN_C_SYMBOL(vimin3_s32, ByAll);

/// __vimin3_s32_relu: min(a, b, c), or 0 if that is negative.
HIPINTRIN_C_FUNCTION int __hipintrin_vimin3_s32_relu(int a, int b, int c)
    HIPINTRIN_C_SYMBOL(vimin3_s32_relu, ByAll);

/// __vimin3_u32: min(a, b, c).
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vimin3_u32(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_C_SYMBOL(vimin3_u32, ByAll);

/// __vimin3_s16x2: min(a, b, c). On two signed halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vimin3_s16x2(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_C_SYMBOL(vimin3_s16x2, ByAll);

/// __vimin3_s16x2_relu: min(a, b, c), or 0 if that is negative. On two signed halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vimin3_s16x2_relu(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_C_SYMBOL(vimin3_s16x2_relu, ByAll);

/// __vimin3_u16x2: min(a, b, c). On two unsigned halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vimin3_u16x2(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_C_SYMBOL(vimin3_u16x2, ByAll);

/// __viaddmin_s32: min(a + b, c).
HIPINTRIN_C_FUNCTION int __hipintrin_viaddmin_s32(int a, int b, int c)
    HIPINTRIN_C_SYMBOL(viaddmin_s32, ByAll);

/// __viaddmin_s32_relu: min(a + b, c), or 0 if that is negative.
HIPINTRIN_C_FUNCTION int __hipintrin_viaddmin_s32_relu(int a, int b, int c)
    HIPINTRIN_C_SYMBOL(viaddmin_s32_relu, ByAll);

/// __viaddmin_u32: min(a + b, c).
HIPINTRIN_C_FUNCTION unsigned __hipintrin_viaddmin_u32(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_C_SYMBOL(viaddmin_u32, ByAll);

/// __viaddmin_s16x2: min(a + b, c). On two signed halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_viaddmin_s16x2(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_C_SYMBOL(viaddmin_s16x2, ByAll);

/// __viaddmin_s16x2_relu: min(a + b, c), or 0 if that is negative. On two signed halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_viaddmin_s16x2_relu(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_C_SYMBOL(viaddmin_s16x2_relu, ByAll);

/// __viaddmin_u16x2: min(a + b, c). On two unsigned halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_viaddmin_u16x2(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_C_SYMBOL(viaddmin_u16x2, ByAll);

/// __vibmin_s32: min(a, b), and whether that is a, ties included.
HIPINTRIN_C_FUNCTION int __hipintrin_vibmin_s32(int a, int b, bool* is_a)
    HIPINTRIN_C_SYMBOL(vibmin_s32, ByAll);

/// __vibmin_u32: min(a, b), and whether that is a, ties included.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vibmin_u32(unsigned a, unsigned b, bool* is_a)
    HIPINTRIN_C_SYMBOL(vibmin_u32, ByAll);

/// __vibmin_s16x2: min(a, b), and whether that is a, ties included. On two signed halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vibmin_s16x2(unsigned a, unsigned b, bool* high_is_a,
                                                       bool* low_is_a)
    HIPINTRIN_C_SYMBOL(vibmin_s16x2, ByAll);

/// __vibmin_u16x2: min(a, b), and whether that is a, ties included. On two unsigned halves.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_vibmin_u16x2(unsigned a, unsigned b, bool* high_is_a,
                                                       bool* low_is_a)
    HIPINTRIN_C_SYMBOL(vibmin_u16x2, ByAll);

/// __dp4a: sum + the dot product of the four bytes of a and of b.
HIPINTRIN_C_FUNCTION int __hipintrin_dp4a_i32(int a, int b, int sum)
    HIPINTRIN_C_SYMBOL(dp4a_i32, ByGeneration);

/// __dp4a: sum + the dot product of the four bytes of a and of b.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_dp4a_u32(unsigned a, unsigned b, unsigned sum)
    HIPINTRIN_C_SYMBOL(dp4a_u32, ByGeneration);

/// __dp4a: sum + the dot product of the four bytes of a and of b.
HIPINTRIN_C_FUNCTION int __hipintrin_dp4a_char4(hipintrin_char4 a, hipintrin_char4 b, int sum)
    HIPINTRIN_C_SYMBOL(dp4a_char4, ByGeneration);

/// __dp4a: sum + the dot product of the four bytes of a and of b.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_dp4a_uchar4(hipintrin_uchar4 a, hipintrin_uchar4 b,
                                                      unsigned sum)
    HIPINTRIN_C_SYMBOL(dp4a_uchar4, ByGeneration);

/// __dp2a_lo: sum + the dot product of a's halves and b's low two bytes.
HIPINTRIN_C_FUNCTION int __hipintrin_dp2a_lo_i32(int a, int b, int sum)
    HIPINTRIN_C_SYMBOL(dp2a_lo_i32, ByGeneration);

/// __dp2a_lo: sum + the dot product of a's halves and b's low two bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_dp2a_lo_u32(unsigned a, unsigned b, unsigned sum)
    HIPINTRIN_C_SYMBOL(dp2a_lo_u32, ByGeneration);

/// __dp2a_lo: sum + the dot product of a's halves and b's low two bytes.
HIPINTRIN_C_FUNCTION int __hipintrin_dp2a_lo_char4(hipintrin_short2 a, hipintrin_char4 b, int sum)
    HIPINTRIN_C_SYMBOL(dp2a_lo_char4, ByGeneration);

/// __dp2a_lo: sum + the dot product of a's halves and b's low two bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_dp2a_lo_uchar4(hipintrin_ushort2 a, hipintrin_uchar4 b,
                                                         unsigned sum)
    HIPINTRIN_C_SYMBOL(dp2a_lo_uchar4, ByGeneration);

/// __dp2a_hi: sum + the dot product of a's halves and b's high two bytes.
HIPINTRIN_C_FUNCTION int __hipintrin_dp2a_hi_i32(int a, int b, int sum)
    HIPINTRIN_C_SYMBOL(dp2a_hi_i32, ByGeneration);

/// __dp2a_hi: sum + the dot product of a's halves and b's high two bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_dp2a_hi_u32(unsigned a, unsigned b, unsigned sum)
    HIPINTRIN_C_SYMBOL(dp2a_hi_u32, ByGeneration);

/// __dp2a_hi: sum + the dot product of a's halves and b's high two bytes.
HIPINTRIN_C_FUNCTION int __hipintrin_dp2a_hi_char4(hipintrin_short2 a, hipintrin_char4 b, int sum)
    HIPINTRIN_C_SYMBOL(dp2a_hi_char4, ByGeneration);

/// __dp2a_hi: sum + the dot product of a's halves and b's high two bytes.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_dp2a_hi_uchar4(hipintrin_ushort2 a, hipintrin_uchar4 b,
                                                         unsigned sum)
    HIPINTRIN_C_SYMBOL(dp2a_hi_uchar4, ByGeneration);

/// __double2half: Converts x to half. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_double2half(double x)
    HIPINTRIN_C_SYMBOL(double2half, ByXnack);

/// __half2float: Converts x to float, exactly.
HIPINTRIN_C_FUNCTION float __hipintrin_half2float(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2float, ByAll);

/// __float2half: Converts x to half. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_float2half(float x)
    HIPINTRIN_C_SYMBOL(float2half, ByXnack);

/// __float2half_rn: Converts x to half. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_float2half_rn(float x)
    HIPINTRIN_C_SYMBOL(float2half_rn, ByXnack);

/// __float2half_rz: Converts x to half. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_float2half_rz(float x)
    HIPINTRIN_C_SYMBOL(float2half_rz, ByXnack);

/// __float2half_ru: Converts x to half. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_float2half_ru(float x)
    HIPINTRIN_C_SYMBOL(float2half_ru, ByXnack);

/// __float2half_rd: Converts x to half. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_float2half_rd(float x)
    HIPINTRIN_C_SYMBOL(float2half_rd, ByXnack);

/// __half2short_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION short __hipintrin_half2short_rn(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2short_rn, ByXnack);

/// __half2short_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION short __hipintrin_half2short_rz(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2short_rz, ByXnack);

/// __half2short_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION short __hipintrin_half2short_ru(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2short_ru, ByXnack);

/// __half2short_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION short __hipintrin_half2short_rd(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2short_rd, ByXnack);

/// __short2half_rn: Converts x to half. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_short2half_rn(short x)
    HIPINTRIN_C_SYMBOL(short2half_rn, ByXnack);

/// __short2half_rz: Converts x to half. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_short2half_rz(short x)
    HIPINTRIN_C_SYMBOL(short2half_rz, ByXnack);

/// __short2half_ru: Converts x to half. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_short2half_ru(short x)
    HIPINTRIN_C_SYMBOL(short2half_ru, ByXnack);

/// __short2half_rd: Converts x to half. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_short2half_rd(short x)
    HIPINTRIN_C_SYMBOL(short2half_rd, ByXnack);

/// __half2ushort_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_half2ushort_rn(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2ushort_rn, ByXnack);

/// __half2ushort_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_half2ushort_rz(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2ushort_rz, ByXnack);

/// __half2ushort_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_half2ushort_ru(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2ushort_ru, ByXnack);

/// __half2ushort_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_half2ushort_rd(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2ushort_rd, ByXnack);

/// __ushort2half_rn: Converts x to half. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_ushort2half_rn(unsigned short x)
    HIPINTRIN_C_SYMBOL(ushort2half_rn, ByXnack);

/// __ushort2half_rz: Converts x to half. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_ushort2half_rz(unsigned short x)
    HIPINTRIN_C_SYMBOL(ushort2half_rz, ByXnack);

/// __ushort2half_ru: Converts x to half. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_ushort2half_ru(unsigned short x)
    HIPINTRIN_C_SYMBOL(ushort2half_ru, ByXnack);

/// __ushort2half_rd: Converts x to half. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_ushort2half_rd(unsigned short x)
    HIPINTRIN_C_SYMBOL(ushort2half_rd, ByXnack);

/// __half2int_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION int __hipintrin_half2int_rn(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2int_rn, ByXnack);

/// __half2int_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION int __hipintrin_half2int_rz(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2int_rz, ByXnack);

/// __half2int_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION int __hipintrin_half2int_ru(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2int_ru, ByXnack);

/// __half2int_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION int __hipintrin_half2int_rd(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2int_rd, ByXnack);

/// __int2half_rn: Converts x to half. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_int2half_rn(int x)
    HIPINTRIN_C_SYMBOL(int2half_rn, ByXnack);

/// __int2half_rz: Converts x to half. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_int2half_rz(int x)
    HIPINTRIN_C_SYMBOL(int2half_rz, ByXnack);

/// __int2half_ru: Converts x to half. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_int2half_ru(int x)
    HIPINTRIN_C_SYMBOL(int2half_ru, ByXnack);

/// __int2half_rd: Converts x to half. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_int2half_rd(int x)
    HIPINTRIN_C_SYMBOL(int2half_rd, ByXnack);

/// __half2uint_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_half2uint_rn(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2uint_rn, ByXnack);

/// __half2uint_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_half2uint_rz(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2uint_rz, ByXnack);

/// __half2uint_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_half2uint_ru(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2uint_ru, ByXnack);

/// __half2uint_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_half2uint_rd(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2uint_rd, ByXnack);

/// __uint2half_rn: Converts x to half. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_uint2half_rn(unsigned x)
    HIPINTRIN_C_SYMBOL(uint2half_rn, ByXnack);

/// __uint2half_rz: Converts x to half. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_uint2half_rz(unsigned x)
    HIPINTRIN_C_SYMBOL(uint2half_rz, ByXnack);

/// __uint2half_ru: Converts x to half. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_uint2half_ru(unsigned x)
    HIPINTRIN_C_SYMBOL(uint2half_ru, ByXnack);

/// __uint2half_rd: Converts x to half. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_uint2half_rd(unsigned x)
    HIPINTRIN_C_SYMBOL(uint2half_rd, ByXnack);

/// __half2ll_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION long long __hipintrin_half2ll_rn(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2ll_rn, ByXnack);

/// __half2ll_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION long long __hipintrin_half2ll_rz(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2ll_rz, ByXnack);

/// __half2ll_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION long long __hipintrin_half2ll_ru(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2ll_ru, ByXnack);

/// __half2ll_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION long long __hipintrin_half2ll_rd(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2ll_rd, ByXnack);

/// __ll2half_rn: Converts x to half. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_ll2half_rn(long long x)
    HIPINTRIN_C_SYMBOL(ll2half_rn, ByXnack);

/// __ll2half_rz: Converts x to half. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_ll2half_rz(long long x)
    HIPINTRIN_C_SYMBOL(ll2half_rz, ByXnack);

/// __ll2half_ru: Converts x to half. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_ll2half_ru(long long x)
    HIPINTRIN_C_SYMBOL(ll2half_ru, ByXnack);

/// __ll2half_rd: Converts x to half. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_ll2half_rd(long long x)
    HIPINTRIN_C_SYMBOL(ll2half_rd, ByXnack);

/// __half2ull_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_half2ull_rn(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2ull_rn, ByXnack);

/// __half2ull_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_half2ull_rz(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2ull_rz, ByXnack);

/// __half2ull_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_half2ull_ru(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2ull_ru, ByXnack);

/// __half2ull_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_half2ull_rd(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2ull_rd, ByXnack);

/// __ull2half_rn: Converts x to half. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_ull2half_rn(unsigned long long x)
    HIPINTRIN_C_SYMBOL(ull2half_rn, ByXnack);

/// __ull2half_rz: Converts x to half. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_ull2half_rz(unsigned long long x)
    HIPINTRIN_C_SYMBOL(ull2half_rz, ByXnack);

/// __ull2half_ru: Converts x to half. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_ull2half_ru(unsigned long long x)
    HIPINTRIN_C_SYMBOL(ull2half_ru, ByXnack);

/// __ull2half_rd: Converts x to half. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_ull2half_rd(unsigned long long x)
    HIPINTRIN_C_SYMBOL(ull2half_rd, ByXnack);

/// __half2char_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION signed char __hipintrin_half2char_rz(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2char_rz, ByXnack);

/// __half2uchar_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION unsigned char __hipintrin_half2uchar_rz(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half2uchar_rz, ByXnack);

/// __float2half2_rn: A pair with x in both members. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_half2 __hipintrin_float2half2_rn(float x)
    HIPINTRIN_C_SYMBOL(float2half2_rn, ByXnack);

/// __floats2half2_rn: The pair of low and high. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_half2 __hipintrin_floats2half2_rn(float low, float high)
    HIPINTRIN_C_SYMBOL(floats2half2_rn, ByXnack);

/// __float22half2_rn: Converts both members. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_half2 __hipintrin_float22half2_rn(hipintrin_float2 x)
    HIPINTRIN_C_SYMBOL(float22half2_rn, ByXnack);

/// __half22float2: Converts both members, exactly.
HIPINTRIN_C_FUNCTION hipintrin_float2 __hipintrin_half22float2(hipintrin_half2 x)
    HIPINTRIN_C_SYMBOL(half22float2, ByAll);

/// __low2float: The low member, as a float.
HIPINTRIN_C_FUNCTION float __hipintrin_low2float_half2(hipintrin_half2 x)
    HIPINTRIN_C_SYMBOL(low2float_half2, ByAll);

/// __high2float: The high member, as a float.
HIPINTRIN_C_FUNCTION float __hipintrin_high2float_half2(hipintrin_half2 x)
    HIPINTRIN_C_SYMBOL(high2float_half2, ByAll);

/// __half_as_short: The bits of x, as the other type.
HIPINTRIN_C_FUNCTION short __hipintrin_half_as_short(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half_as_short, ByAll);

/// __short_as_half: The bits of x, as the other type.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_short_as_half(short x)
    HIPINTRIN_C_SYMBOL(short_as_half, ByAll);

/// __half_as_ushort: The bits of x, as the other type.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_half_as_ushort(hipintrin_half x)
    HIPINTRIN_C_SYMBOL(half_as_ushort, ByAll);

/// __ushort_as_half: The bits of x, as the other type.
HIPINTRIN_C_FUNCTION hipintrin_half __hipintrin_ushort_as_half(unsigned short x)
    HIPINTRIN_C_SYMBOL(ushort_as_half, ByAll);

/// __double2bfloat16: Converts x to bfloat16. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_double2bfloat16(double x)
    HIPINTRIN_C_SYMBOL(double2bfloat16, ByBfloat16);

/// __bfloat162float: Converts x to float, exactly.
HIPINTRIN_C_FUNCTION float __hipintrin_bfloat162float(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162float, ByAll);

/// __float2bfloat16: Converts x to bfloat16. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_float2bfloat16(float x)
    HIPINTRIN_C_SYMBOL(float2bfloat16, ByBfloat16);

/// __float2bfloat16_rn: Converts x to bfloat16. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_float2bfloat16_rn(float x)
    HIPINTRIN_C_SYMBOL(float2bfloat16_rn, ByBfloat16);

/// __float2bfloat16_rz: Converts x to bfloat16. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_float2bfloat16_rz(float x)
    HIPINTRIN_C_SYMBOL(float2bfloat16_rz, ByXnack);

/// __float2bfloat16_ru: Converts x to bfloat16. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_float2bfloat16_ru(float x)
    HIPINTRIN_C_SYMBOL(float2bfloat16_ru, ByXnack);

/// __float2bfloat16_rd: Converts x to bfloat16. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_float2bfloat16_rd(float x)
    HIPINTRIN_C_SYMBOL(float2bfloat16_rd, ByXnack);

/// __bfloat162short_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION short __hipintrin_bfloat162short_rn(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162short_rn, ByXnack);

/// __bfloat162short_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION short __hipintrin_bfloat162short_rz(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162short_rz, ByXnack);

/// __bfloat162short_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION short __hipintrin_bfloat162short_ru(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162short_ru, ByXnack);

/// __bfloat162short_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION short __hipintrin_bfloat162short_rd(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162short_rd, ByXnack);

/// __short2bfloat16_rn: Converts x to bfloat16. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_short2bfloat16_rn(short x)
    HIPINTRIN_C_SYMBOL(short2bfloat16_rn, ByBfloat16);

/// __short2bfloat16_rz: Converts x to bfloat16. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_short2bfloat16_rz(short x)
    HIPINTRIN_C_SYMBOL(short2bfloat16_rz, ByAll);

/// __short2bfloat16_ru: Converts x to bfloat16. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_short2bfloat16_ru(short x)
    HIPINTRIN_C_SYMBOL(short2bfloat16_ru, ByAll);

/// __short2bfloat16_rd: Converts x to bfloat16. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_short2bfloat16_rd(short x)
    HIPINTRIN_C_SYMBOL(short2bfloat16_rd, ByAll);

/// __bfloat162ushort_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_bfloat162ushort_rn(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162ushort_rn, ByXnack);

/// __bfloat162ushort_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_bfloat162ushort_rz(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162ushort_rz, ByXnack);

/// __bfloat162ushort_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_bfloat162ushort_ru(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162ushort_ru, ByXnack);

/// __bfloat162ushort_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_bfloat162ushort_rd(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162ushort_rd, ByXnack);

/// __ushort2bfloat16_rn: Converts x to bfloat16. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_ushort2bfloat16_rn(unsigned short x)
    HIPINTRIN_C_SYMBOL(ushort2bfloat16_rn, ByBfloat16);

/// __ushort2bfloat16_rz: Converts x to bfloat16. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_ushort2bfloat16_rz(unsigned short x)
    HIPINTRIN_C_SYMBOL(ushort2bfloat16_rz, ByAll);

/// __ushort2bfloat16_ru: Converts x to bfloat16. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_ushort2bfloat16_ru(unsigned short x)
    HIPINTRIN_C_SYMBOL(ushort2bfloat16_ru, ByAll);

/// __ushort2bfloat16_rd: Converts x to bfloat16. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_ushort2bfloat16_rd(unsigned short x)
    HIPINTRIN_C_SYMBOL(ushort2bfloat16_rd, ByAll);

/// __bfloat162int_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION int __hipintrin_bfloat162int_rn(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162int_rn, ByXnack);

/// __bfloat162int_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION int __hipintrin_bfloat162int_rz(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162int_rz, ByXnack);

/// __bfloat162int_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION int __hipintrin_bfloat162int_ru(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162int_ru, ByXnack);

/// __bfloat162int_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION int __hipintrin_bfloat162int_rd(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162int_rd, ByXnack);

/// __int2bfloat16_rn: Converts x to bfloat16. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_int2bfloat16_rn(int x)
    HIPINTRIN_C_SYMBOL(int2bfloat16_rn, ByBfloat16);

/// __int2bfloat16_rz: Converts x to bfloat16. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_int2bfloat16_rz(int x)
    HIPINTRIN_C_SYMBOL(int2bfloat16_rz, ByConversion);

/// __int2bfloat16_ru: Converts x to bfloat16. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_int2bfloat16_ru(int x)
    HIPINTRIN_C_SYMBOL(int2bfloat16_ru, ByConversion);

/// __int2bfloat16_rd: Converts x to bfloat16. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_int2bfloat16_rd(int x)
    HIPINTRIN_C_SYMBOL(int2bfloat16_rd, ByConversion);

/// __bfloat162uint_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_bfloat162uint_rn(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162uint_rn, ByXnack);

/// __bfloat162uint_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_bfloat162uint_rz(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162uint_rz, ByXnack);

/// __bfloat162uint_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_bfloat162uint_ru(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162uint_ru, ByXnack);

/// __bfloat162uint_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION unsigned __hipintrin_bfloat162uint_rd(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162uint_rd, ByXnack);

/// __uint2bfloat16_rn: Converts x to bfloat16. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_uint2bfloat16_rn(unsigned x)
    HIPINTRIN_C_SYMBOL(uint2bfloat16_rn, ByBfloat16);

/// __uint2bfloat16_rz: Converts x to bfloat16. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_uint2bfloat16_rz(unsigned x)
    HIPINTRIN_C_SYMBOL(uint2bfloat16_rz, ByConversion);

/// __uint2bfloat16_ru: Converts x to bfloat16. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_uint2bfloat16_ru(unsigned x)
    HIPINTRIN_C_SYMBOL(uint2bfloat16_ru, ByConversion);

/// __uint2bfloat16_rd: Converts x to bfloat16. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_uint2bfloat16_rd(unsigned x)
    HIPINTRIN_C_SYMBOL(uint2bfloat16_rd, ByConversion);

/// __bfloat162ll_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION long long __hipintrin_bfloat162ll_rn(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162ll_rn, ByXnack);

/// __bfloat162ll_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION long long __hipintrin_bfloat162ll_rz(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162ll_rz, ByXnack);

/// __bfloat162ll_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION long long __hipintrin_bfloat162ll_ru(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162ll_ru, ByXnack);

/// __bfloat162ll_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION long long __hipintrin_bfloat162ll_rd(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162ll_rd, ByXnack);

/// __ll2bfloat16_rn: Converts x to bfloat16. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_ll2bfloat16_rn(long long x)
    HIPINTRIN_C_SYMBOL(ll2bfloat16_rn, ByIsa);

/// __ll2bfloat16_rz: Converts x to bfloat16. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_ll2bfloat16_rz(long long x)
    HIPINTRIN_C_SYMBOL(ll2bfloat16_rz, ByConversion);

/// __ll2bfloat16_ru: Converts x to bfloat16. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_ll2bfloat16_ru(long long x)
    HIPINTRIN_C_SYMBOL(ll2bfloat16_ru, ByConversion);

/// __ll2bfloat16_rd: Converts x to bfloat16. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_ll2bfloat16_rd(long long x)
    HIPINTRIN_C_SYMBOL(ll2bfloat16_rd, ByConversion);

/// __bfloat162ull_rn: Converts x to an integer, and saturates. Rounds to nearest even.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_bfloat162ull_rn(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162ull_rn, ByXnack);

/// __bfloat162ull_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_bfloat162ull_rz(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162ull_rz, ByXnack);

/// __bfloat162ull_ru: Converts x to an integer, and saturates. Rounds up.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_bfloat162ull_ru(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162ull_ru, ByXnack);

/// __bfloat162ull_rd: Converts x to an integer, and saturates. Rounds down.
HIPINTRIN_C_FUNCTION unsigned long long __hipintrin_bfloat162ull_rd(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162ull_rd, ByXnack);

/// __ull2bfloat16_rn: Converts x to bfloat16. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_ull2bfloat16_rn(unsigned long long x)
    HIPINTRIN_C_SYMBOL(ull2bfloat16_rn, ByIsa);

/// __ull2bfloat16_rz: Converts x to bfloat16. Rounds toward zero.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_ull2bfloat16_rz(unsigned long long x)
    HIPINTRIN_C_SYMBOL(ull2bfloat16_rz, ByConversion);

/// __ull2bfloat16_ru: Converts x to bfloat16. Rounds up.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_ull2bfloat16_ru(unsigned long long x)
    HIPINTRIN_C_SYMBOL(ull2bfloat16_ru, ByConversion);

/// __ull2bfloat16_rd: Converts x to bfloat16. Rounds down.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_ull2bfloat16_rd(unsigned long long x)
    HIPINTRIN_C_SYMBOL(ull2bfloat16_rd, ByConversion);

/// __bfloat162char_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION signed char __hipintrin_bfloat162char_rz(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162char_rz, ByXnack);

/// __bfloat162uchar_rz: Converts x to an integer, and saturates. Rounds toward zero.
HIPINTRIN_C_FUNCTION unsigned char __hipintrin_bfloat162uchar_rz(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat162uchar_rz, ByXnack);

/// __float2bfloat162_rn: A pair with x in both members. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_bfloat162 __hipintrin_float2bfloat162_rn(float x)
    HIPINTRIN_C_SYMBOL(float2bfloat162_rn, ByBfloat16);

/// __floats2bfloat162_rn: The pair of low and high. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_bfloat162 __hipintrin_floats2bfloat162_rn(float low, float high)
    HIPINTRIN_C_SYMBOL(floats2bfloat162_rn, ByBfloat16);

/// __float22bfloat162_rn: Converts both members. Rounds to nearest even.
HIPINTRIN_C_FUNCTION hipintrin_bfloat162 __hipintrin_float22bfloat162_rn(hipintrin_float2 x)
    HIPINTRIN_C_SYMBOL(float22bfloat162_rn, ByBfloat16);

/// __bfloat1622float2: Converts both members, exactly.
HIPINTRIN_C_FUNCTION hipintrin_float2 __hipintrin_bfloat1622float2(hipintrin_bfloat162 x)
    HIPINTRIN_C_SYMBOL(bfloat1622float2, ByAll);

/// __low2float: The low member, as a float.
HIPINTRIN_C_FUNCTION float __hipintrin_low2float_bfloat162(hipintrin_bfloat162 x)
    HIPINTRIN_C_SYMBOL(low2float_bfloat162, ByAll);

/// __high2float: The high member, as a float.
HIPINTRIN_C_FUNCTION float __hipintrin_high2float_bfloat162(hipintrin_bfloat162 x)
    HIPINTRIN_C_SYMBOL(high2float_bfloat162, ByAll);

/// __bfloat16_as_short: The bits of x, as the other type.
HIPINTRIN_C_FUNCTION short __hipintrin_bfloat16_as_short(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat16_as_short, ByAll);

/// __short_as_bfloat16: The bits of x, as the other type.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_short_as_bfloat16(short x)
    HIPINTRIN_C_SYMBOL(short_as_bfloat16, ByAll);

/// __bfloat16_as_ushort: The bits of x, as the other type.
HIPINTRIN_C_FUNCTION unsigned short __hipintrin_bfloat16_as_ushort(hipintrin_bfloat16 x)
    HIPINTRIN_C_SYMBOL(bfloat16_as_ushort, ByAll);

/// __ushort_as_bfloat16: The bits of x, as the other type.
HIPINTRIN_C_FUNCTION hipintrin_bfloat16 __hipintrin_ushort_as_bfloat16(unsigned short x)
    HIPINTRIN_C_SYMBOL(ushort_as_bfloat16, ByAll);

/// __fdividef: Approximates x / y.
HIPINTRIN_C_FUNCTION float __hipintrin_fdividef(float x, float y)
    HIPINTRIN_C_SYMBOL(fdividef, ByXnack);

/// __expf: Approximates e^x.
HIPINTRIN_C_FUNCTION float __hipintrin_expf(float x) HIPINTRIN_C_SYMBOL(expf, ByAll);

/// __exp10f: Approximates 10^x.
HIPINTRIN_C_FUNCTION float __hipintrin_exp10f(float x) HIPINTRIN_C_SYMBOL(exp10f, ByAll);

/// __log2f: Approximates the base-2 logarithm.
HIPINTRIN_C_FUNCTION float __hipintrin_log2f(float x) HIPINTRIN_C_SYMBOL(log2f, ByXnack);

/// __tanhf: Approximates the hyperbolic tangent.
HIPINTRIN_C_FUNCTION float __hipintrin_tanhf(float x) HIPINTRIN_C_SYMBOL(tanhf, ByXnack);

/// __logf: Approximates the natural logarithm.
HIPINTRIN_C_FUNCTION float __hipintrin_logf(float x) HIPINTRIN_C_SYMBOL(logf, ByXnack);

/// __log10f: Approximates the base-10 logarithm.
HIPINTRIN_C_FUNCTION float __hipintrin_log10f(float x) HIPINTRIN_C_SYMBOL(log10f, ByXnack);

/// __sinf: Approximates the sine.
HIPINTRIN_C_FUNCTION float __hipintrin_sinf(float x) HIPINTRIN_C_SYMBOL(sinf, ByXnack);

/// __cosf: Approximates the cosine.
HIPINTRIN_C_FUNCTION float __hipintrin_cosf(float x) HIPINTRIN_C_SYMBOL(cosf, ByXnack);

/// __tanf: Approximates the tangent.
HIPINTRIN_C_FUNCTION float __hipintrin_tanf(float x) HIPINTRIN_C_SYMBOL(tanf, ByXnack);

/// __sincosf: Approximates the sine and the cosine.
HIPINTRIN_C_FUNCTION void __hipintrin_sincosf(float x, float* sine, float* cosine)
    HIPINTRIN_C_SYMBOL(sincosf, ByXnack);

/// __powf: Approximates x^y.
HIPINTRIN_C_FUNCTION float __hipintrin_powf(float x, float y) HIPINTRIN_C_SYMBOL(powf, ByXnack);
