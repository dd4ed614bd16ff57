// What the declarations of half.h need.
// Written by tools/generate from catalogue/.

#include "../detail/routing.h"

#if !defined(HIPINTRIN_NO_HALF)
#if (defined(__HIPCC_RTC__) || !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H))
#ifndef __double2half
#define __double2half hipintrin_double2half
#pragma push_macro("__double2half")
#define hipintrin_double2half(...) HIPINTRIN_CALL(1, double2half, __VA_ARGS__)
#endif
#ifndef __float2half_rz
#define __float2half_rz hipintrin_float2half_rz
#pragma push_macro("__float2half_rz")
#define hipintrin_float2half_rz(...) HIPINTRIN_CALL(1, float2half_rz, __VA_ARGS__)
#endif
#ifndef __float2half_ru
#define __float2half_ru hipintrin_float2half_ru
#pragma push_macro("__float2half_ru")
#define hipintrin_float2half_ru(...) HIPINTRIN_CALL(1, float2half_ru, __VA_ARGS__)
#endif
#ifndef __float2half_rd
#define __float2half_rd hipintrin_float2half_rd
#pragma push_macro("__float2half_rd")
#define hipintrin_float2half_rd(...) HIPINTRIN_CALL(1, float2half_rd, __VA_ARGS__)
#endif
#ifndef __half2short_rn
#define __half2short_rn hipintrin_half2short_rn
#pragma push_macro("__half2short_rn")
#define hipintrin_half2short_rn(...) HIPINTRIN_CALL(1, half2short_rn, __VA_ARGS__)
#endif
#ifndef __half2short_rz
#define __half2short_rz hipintrin_half2short_rz
#pragma push_macro("__half2short_rz")
#define hipintrin_half2short_rz(...) HIPINTRIN_CALL(1, half2short_rz, __VA_ARGS__)
#endif
#ifndef __half2short_ru
#define __half2short_ru hipintrin_half2short_ru
#pragma push_macro("__half2short_ru")
#define hipintrin_half2short_ru(...) HIPINTRIN_CALL(1, half2short_ru, __VA_ARGS__)
#endif
#ifndef __half2short_rd
#define __half2short_rd hipintrin_half2short_rd
#pragma push_macro("__half2short_rd")
#define hipintrin_half2short_rd(...) HIPINTRIN_CALL(1, half2short_rd, __VA_ARGS__)
#endif
#ifndef __short2half_rn
#define __short2half_rn hipintrin_short2half_rn
#pragma push_macro("__short2half_rn")
#define hipintrin_short2half_rn(...) HIPINTRIN_CALL(1, short2half_rn, __VA_ARGS__)
#endif
#ifndef __short2half_rz
#define __short2half_rz hipintrin_short2half_rz
#pragma push_macro("__short2half_rz")
#define hipintrin_short2half_rz(...) HIPINTRIN_CALL(1, short2half_rz, __VA_ARGS__)
#endif
#ifndef __short2half_ru
#define __short2half_ru hipintrin_short2half_ru
#pragma push_macro("__short2half_ru")
#define hipintrin_short2half_ru(...) HIPINTRIN_CALL(1, short2half_ru, __VA_ARGS__)
#endif
#ifndef __short2half_rd
#define __short2half_rd hipintrin_short2half_rd
#pragma push_macro("__short2half_rd")
#define hipintrin_short2half_rd(...) HIPINTRIN_CALL(1, short2half_rd, __VA_ARGS__)
#endif
#ifndef __half2ushort_rn
#define __half2ushort_rn hipintrin_half2ushort_rn
#pragma push_macro("__half2ushort_rn")
#define hipintrin_half2ushort_rn(...) HIPINTRIN_CALL(1, half2ushort_rn, __VA_ARGS__)
#endif
#ifndef __half2ushort_rz
#define __half2ushort_rz hipintrin_half2ushort_rz
#pragma push_macro("__half2ushort_rz")
#define hipintrin_half2ushort_rz(...) HIPINTRIN_CALL(1, half2ushort_rz, __VA_ARGS__)
#endif
#ifndef __half2ushort_ru
#define __half2ushort_ru hipintrin_half2ushort_ru
#pragma push_macro("__half2ushort_ru")
#define hipintrin_half2ushort_ru(...) HIPINTRIN_CALL(1, half2ushort_ru, __VA_ARGS__)
#endif
#ifndef __half2ushort_rd
#define __half2ushort_rd hipintrin_half2ushort_rd
#pragma push_macro("__half2ushort_rd")
#define hipintrin_half2ushort_rd(...) HIPINTRIN_CALL(1, half2ushort_rd, __VA_ARGS__)
#endif
#ifndef __ushort2half_rn
#define __ushort2half_rn hipintrin_ushort2half_rn
#pragma push_macro("__ushort2half_rn")
#define hipintrin_ushort2half_rn(...) HIPINTRIN_CALL(1, ushort2half_rn, __VA_ARGS__)
#endif
#ifndef __ushort2half_rz
#define __ushort2half_rz hipintrin_ushort2half_rz
#pragma push_macro("__ushort2half_rz")
#define hipintrin_ushort2half_rz(...) HIPINTRIN_CALL(1, ushort2half_rz, __VA_ARGS__)
#endif
#ifndef __ushort2half_ru
#define __ushort2half_ru hipintrin_ushort2half_ru
#pragma push_macro("__ushort2half_ru")
#define hipintrin_ushort2half_ru(...) HIPINTRIN_CALL(1, ushort2half_ru, __VA_ARGS__)
#endif
#ifndef __ushort2half_rd
#define __ushort2half_rd hipintrin_ushort2half_rd
#pragma push_macro("__ushort2half_rd")
#define hipintrin_ushort2half_rd(...) HIPINTRIN_CALL(1, ushort2half_rd, __VA_ARGS__)
#endif
#ifndef __half2int_rn
#define __half2int_rn hipintrin_half2int_rn
#pragma push_macro("__half2int_rn")
#define hipintrin_half2int_rn(...) HIPINTRIN_CALL(1, half2int_rn, __VA_ARGS__)
#endif
#ifndef __half2int_rz
#define __half2int_rz hipintrin_half2int_rz
#pragma push_macro("__half2int_rz")
#define hipintrin_half2int_rz(...) HIPINTRIN_CALL(1, half2int_rz, __VA_ARGS__)
#endif
#ifndef __half2int_ru
#define __half2int_ru hipintrin_half2int_ru
#pragma push_macro("__half2int_ru")
#define hipintrin_half2int_ru(...) HIPINTRIN_CALL(1, half2int_ru, __VA_ARGS__)
#endif
#ifndef __half2int_rd
#define __half2int_rd hipintrin_half2int_rd
#pragma push_macro("__half2int_rd")
#define hipintrin_half2int_rd(...) HIPINTRIN_CALL(1, half2int_rd, __VA_ARGS__)
#endif
#ifndef __int2half_rn
#define __int2half_rn hipintrin_int2half_rn
#pragma push_macro("__int2half_rn")
#define hipintrin_int2half_rn(...) HIPINTRIN_CALL(1, int2half_rn, __VA_ARGS__)
#endif
#ifndef __int2half_rz
#define __int2half_rz hipintrin_int2half_rz
#pragma push_macro("__int2half_rz")
#define hipintrin_int2half_rz(...) HIPINTRIN_CALL(1, int2half_rz, __VA_ARGS__)
#endif
#ifndef __int2half_ru
#define __int2half_ru hipintrin_int2half_ru
#pragma push_macro("__int2half_ru")
#define hipintrin_int2half_ru(...) HIPINTRIN_CALL(1, int2half_ru, __VA_ARGS__)
#endif
#ifndef __int2half_rd
#define __int2half_rd hipintrin_int2half_rd
#pragma push_macro("__int2half_rd")
#define hipintrin_int2half_rd(...) HIPINTRIN_CALL(1, int2half_rd, __VA_ARGS__)
#endif
#ifndef __half2uint_rn
#define __half2uint_rn hipintrin_half2uint_rn
#pragma push_macro("__half2uint_rn")
#define hipintrin_half2uint_rn(...) HIPINTRIN_CALL(1, half2uint_rn, __VA_ARGS__)
#endif
#ifndef __half2uint_rz
#define __half2uint_rz hipintrin_half2uint_rz
#pragma push_macro("__half2uint_rz")
#define hipintrin_half2uint_rz(...) HIPINTRIN_CALL(1, half2uint_rz, __VA_ARGS__)
#endif
#ifndef __half2uint_ru
#define __half2uint_ru hipintrin_half2uint_ru
#pragma push_macro("__half2uint_ru")
#define hipintrin_half2uint_ru(...) HIPINTRIN_CALL(1, half2uint_ru, __VA_ARGS__)
#endif
#ifndef __half2uint_rd
#define __half2uint_rd hipintrin_half2uint_rd
#pragma push_macro("__half2uint_rd")
#define hipintrin_half2uint_rd(...) HIPINTRIN_CALL(1, half2uint_rd, __VA_ARGS__)
#endif
#ifndef __uint2half_rn
#define __uint2half_rn hipintrin_uint2half_rn
#pragma push_macro("__uint2half_rn")
#define hipintrin_uint2half_rn(...) HIPINTRIN_CALL(1, uint2half_rn, __VA_ARGS__)
#endif
#ifndef __uint2half_rz
#define __uint2half_rz hipintrin_uint2half_rz
#pragma push_macro("__uint2half_rz")
#define hipintrin_uint2half_rz(...) HIPINTRIN_CALL(1, uint2half_rz, __VA_ARGS__)
#endif
#ifndef __uint2half_ru
#define __uint2half_ru hipintrin_uint2half_ru
#pragma push_macro("__uint2half_ru")
#define hipintrin_uint2half_ru(...) HIPINTRIN_CALL(1, uint2half_ru, __VA_ARGS__)
#endif
#ifndef __uint2half_rd
#define __uint2half_rd hipintrin_uint2half_rd
#pragma push_macro("__uint2half_rd")
#define hipintrin_uint2half_rd(...) HIPINTRIN_CALL(1, uint2half_rd, __VA_ARGS__)
#endif
#ifndef __half2ll_rn
#define __half2ll_rn hipintrin_half2ll_rn
#pragma push_macro("__half2ll_rn")
#define hipintrin_half2ll_rn(...) HIPINTRIN_CALL(1, half2ll_rn, __VA_ARGS__)
#endif
#ifndef __half2ll_rz
#define __half2ll_rz hipintrin_half2ll_rz
#pragma push_macro("__half2ll_rz")
#define hipintrin_half2ll_rz(...) HIPINTRIN_CALL(1, half2ll_rz, __VA_ARGS__)
#endif
#ifndef __half2ll_ru
#define __half2ll_ru hipintrin_half2ll_ru
#pragma push_macro("__half2ll_ru")
#define hipintrin_half2ll_ru(...) HIPINTRIN_CALL(1, half2ll_ru, __VA_ARGS__)
#endif
#ifndef __half2ll_rd
#define __half2ll_rd hipintrin_half2ll_rd
#pragma push_macro("__half2ll_rd")
#define hipintrin_half2ll_rd(...) HIPINTRIN_CALL(1, half2ll_rd, __VA_ARGS__)
#endif
#ifndef __ll2half_rn
#define __ll2half_rn hipintrin_ll2half_rn
#pragma push_macro("__ll2half_rn")
#define hipintrin_ll2half_rn(...) HIPINTRIN_CALL(1, ll2half_rn, __VA_ARGS__)
#endif
#ifndef __ll2half_rz
#define __ll2half_rz hipintrin_ll2half_rz
#pragma push_macro("__ll2half_rz")
#define hipintrin_ll2half_rz(...) HIPINTRIN_CALL(1, ll2half_rz, __VA_ARGS__)
#endif
#ifndef __ll2half_ru
#define __ll2half_ru hipintrin_ll2half_ru
#pragma push_macro("__ll2half_ru")
#define hipintrin_ll2half_ru(...) HIPINTRIN_CALL(1, ll2half_ru, __VA_ARGS__)
#endif
#ifndef __ll2half_rd
#define __ll2half_rd hipintrin_ll2half_rd
#pragma push_macro("__ll2half_rd")
#define hipintrin_ll2half_rd(...) HIPINTRIN_CALL(1, ll2half_rd, __VA_ARGS__)
#endif
#ifndef __half2ull_rn
#define __half2ull_rn hipintrin_half2ull_rn
#pragma push_macro("__half2ull_rn")
#define hipintrin_half2ull_rn(...) HIPINTRIN_CALL(1, half2ull_rn, __VA_ARGS__)
#endif
#ifndef __half2ull_rz
#define __half2ull_rz hipintrin_half2ull_rz
#pragma push_macro("__half2ull_rz")
#define hipintrin_half2ull_rz(...) HIPINTRIN_CALL(1, half2ull_rz, __VA_ARGS__)
#endif
#ifndef __half2ull_ru
#define __half2ull_ru hipintrin_half2ull_ru
#pragma push_macro("__half2ull_ru")
#define hipintrin_half2ull_ru(...) HIPINTRIN_CALL(1, half2ull_ru, __VA_ARGS__)
#endif
#ifndef __half2ull_rd
#define __half2ull_rd hipintrin_half2ull_rd
#pragma push_macro("__half2ull_rd")
#define hipintrin_half2ull_rd(...) HIPINTRIN_CALL(1, half2ull_rd, __VA_ARGS__)
#endif
#ifndef __ull2half_rn
#define __ull2half_rn hipintrin_ull2half_rn
#pragma push_macro("__ull2half_rn")
#define hipintrin_ull2half_rn(...) HIPINTRIN_CALL(1, ull2half_rn, __VA_ARGS__)
#endif
#ifndef __ull2half_rz
#define __ull2half_rz hipintrin_ull2half_rz
#pragma push_macro("__ull2half_rz")
#define hipintrin_ull2half_rz(...) HIPINTRIN_CALL(1, ull2half_rz, __VA_ARGS__)
#endif
#ifndef __ull2half_ru
#define __ull2half_ru hipintrin_ull2half_ru
#pragma push_macro("__ull2half_ru")
#define hipintrin_ull2half_ru(...) HIPINTRIN_CALL(1, ull2half_ru, __VA_ARGS__)
#endif
#ifndef __ull2half_rd
#define __ull2half_rd hipintrin_ull2half_rd
#pragma push_macro("__ull2half_rd")
#define hipintrin_ull2half_rd(...) HIPINTRIN_CALL(1, ull2half_rd, __VA_ARGS__)
#endif
#ifndef __half2char_rz
#define __half2char_rz hipintrin_half2char_rz
#pragma push_macro("__half2char_rz")
#define hipintrin_half2char_rz(...) HIPINTRIN_CALL(1, half2char_rz, __VA_ARGS__)
#endif
#ifndef __half2uchar_rz
#define __half2uchar_rz hipintrin_half2uchar_rz
#pragma push_macro("__half2uchar_rz")
#define hipintrin_half2uchar_rz(...) HIPINTRIN_CALL(1, half2uchar_rz, __VA_ARGS__)
#endif
#endif
#endif
