// What the declarations of conversion.h need.
// Written by tools/generate from catalogue/.

#include "../detail/routing.h"

#if !defined(HIPINTRIN_NO_CONVERSION)
#ifndef __float2int_rn
#define __float2int_rn hipintrin_float2int_rn
#pragma push_macro("__float2int_rn")
#endif
#ifndef __float2int_rz
#define __float2int_rz hipintrin_float2int_rz
#pragma push_macro("__float2int_rz")
#endif
#ifndef __float2int_ru
#define __float2int_ru hipintrin_float2int_ru
#pragma push_macro("__float2int_ru")
#endif
#ifndef __float2int_rd
#define __float2int_rd hipintrin_float2int_rd
#pragma push_macro("__float2int_rd")
#endif
#ifndef __float2uint_rn
#define __float2uint_rn hipintrin_float2uint_rn
#pragma push_macro("__float2uint_rn")
#endif
#ifndef __float2uint_rz
#define __float2uint_rz hipintrin_float2uint_rz
#pragma push_macro("__float2uint_rz")
#endif
#ifndef __float2uint_ru
#define __float2uint_ru hipintrin_float2uint_ru
#pragma push_macro("__float2uint_ru")
#endif
#ifndef __float2uint_rd
#define __float2uint_rd hipintrin_float2uint_rd
#pragma push_macro("__float2uint_rd")
#endif
#ifndef __float2ll_rn
#define __float2ll_rn hipintrin_float2ll_rn
#pragma push_macro("__float2ll_rn")
#endif
#ifndef __float2ll_rz
#define __float2ll_rz hipintrin_float2ll_rz
#pragma push_macro("__float2ll_rz")
#endif
#ifndef __float2ll_ru
#define __float2ll_ru hipintrin_float2ll_ru
#pragma push_macro("__float2ll_ru")
#endif
#ifndef __float2ll_rd
#define __float2ll_rd hipintrin_float2ll_rd
#pragma push_macro("__float2ll_rd")
#endif
#ifndef __float2ull_rn
#define __float2ull_rn hipintrin_float2ull_rn
#pragma push_macro("__float2ull_rn")
#endif
#ifndef __float2ull_rz
#define __float2ull_rz hipintrin_float2ull_rz
#pragma push_macro("__float2ull_rz")
#endif
#ifndef __float2ull_ru
#define __float2ull_ru hipintrin_float2ull_ru
#pragma push_macro("__float2ull_ru")
#endif
#ifndef __float2ull_rd
#define __float2ull_rd hipintrin_float2ull_rd
#pragma push_macro("__float2ull_rd")
#endif
#ifndef __double2int_rn
#define __double2int_rn hipintrin_double2int_rn
#pragma push_macro("__double2int_rn")
#endif
#ifndef __double2int_rz
#define __double2int_rz hipintrin_double2int_rz
#pragma push_macro("__double2int_rz")
#endif
#ifndef __double2int_ru
#define __double2int_ru hipintrin_double2int_ru
#pragma push_macro("__double2int_ru")
#endif
#ifndef __double2int_rd
#define __double2int_rd hipintrin_double2int_rd
#pragma push_macro("__double2int_rd")
#endif
#ifndef __double2uint_rn
#define __double2uint_rn hipintrin_double2uint_rn
#pragma push_macro("__double2uint_rn")
#endif
#ifndef __double2uint_rz
#define __double2uint_rz hipintrin_double2uint_rz
#pragma push_macro("__double2uint_rz")
#endif
#ifndef __double2uint_ru
#define __double2uint_ru hipintrin_double2uint_ru
#pragma push_macro("__double2uint_ru")
#endif
#ifndef __double2uint_rd
#define __double2uint_rd hipintrin_double2uint_rd
#pragma push_macro("__double2uint_rd")
#endif
#ifndef __double2ll_rn
#define __double2ll_rn hipintrin_double2ll_rn
#pragma push_macro("__double2ll_rn")
#endif
#ifndef __double2ll_rz
#define __double2ll_rz hipintrin_double2ll_rz
#pragma push_macro("__double2ll_rz")
#endif
#ifndef __double2ll_ru
#define __double2ll_ru hipintrin_double2ll_ru
#pragma push_macro("__double2ll_ru")
#endif
#ifndef __double2ll_rd
#define __double2ll_rd hipintrin_double2ll_rd
#pragma push_macro("__double2ll_rd")
#endif
#ifndef __double2ull_rn
#define __double2ull_rn hipintrin_double2ull_rn
#pragma push_macro("__double2ull_rn")
#endif
#ifndef __double2ull_rz
#define __double2ull_rz hipintrin_double2ull_rz
#pragma push_macro("__double2ull_rz")
#endif
#ifndef __double2ull_ru
#define __double2ull_ru hipintrin_double2ull_ru
#pragma push_macro("__double2ull_ru")
#endif
#ifndef __double2ull_rd
#define __double2ull_rd hipintrin_double2ull_rd
#pragma push_macro("__double2ull_rd")
#endif
#ifndef __int2float_rz
#define __int2float_rz hipintrin_int2float_rz
#pragma push_macro("__int2float_rz")
#endif
#ifndef __int2float_ru
#define __int2float_ru hipintrin_int2float_ru
#pragma push_macro("__int2float_ru")
#endif
#ifndef __int2float_rd
#define __int2float_rd hipintrin_int2float_rd
#pragma push_macro("__int2float_rd")
#endif
#ifndef __uint2float_rz
#define __uint2float_rz hipintrin_uint2float_rz
#pragma push_macro("__uint2float_rz")
#endif
#ifndef __uint2float_ru
#define __uint2float_ru hipintrin_uint2float_ru
#pragma push_macro("__uint2float_ru")
#endif
#ifndef __uint2float_rd
#define __uint2float_rd hipintrin_uint2float_rd
#pragma push_macro("__uint2float_rd")
#endif
#ifndef __ll2float_rz
#define __ll2float_rz hipintrin_ll2float_rz
#pragma push_macro("__ll2float_rz")
#endif
#ifndef __ll2float_ru
#define __ll2float_ru hipintrin_ll2float_ru
#pragma push_macro("__ll2float_ru")
#endif
#ifndef __ll2float_rd
#define __ll2float_rd hipintrin_ll2float_rd
#pragma push_macro("__ll2float_rd")
#endif
#ifndef __ull2float_rz
#define __ull2float_rz hipintrin_ull2float_rz
#pragma push_macro("__ull2float_rz")
#endif
#ifndef __ull2float_ru
#define __ull2float_ru hipintrin_ull2float_ru
#pragma push_macro("__ull2float_ru")
#endif
#ifndef __ull2float_rd
#define __ull2float_rd hipintrin_ull2float_rd
#pragma push_macro("__ull2float_rd")
#endif
#ifndef __ll2double_rz
#define __ll2double_rz hipintrin_ll2double_rz
#pragma push_macro("__ll2double_rz")
#endif
#ifndef __ll2double_ru
#define __ll2double_ru hipintrin_ll2double_ru
#pragma push_macro("__ll2double_ru")
#endif
#ifndef __ll2double_rd
#define __ll2double_rd hipintrin_ll2double_rd
#pragma push_macro("__ll2double_rd")
#endif
#ifndef __ull2double_rz
#define __ull2double_rz hipintrin_ull2double_rz
#pragma push_macro("__ull2double_rz")
#endif
#ifndef __ull2double_ru
#define __ull2double_ru hipintrin_ull2double_ru
#pragma push_macro("__ull2double_ru")
#endif
#ifndef __ull2double_rd
#define __ull2double_rd hipintrin_ull2double_rd
#pragma push_macro("__ull2double_rd")
#endif
#ifndef __double2float_rn
#define __double2float_rn hipintrin_double2float_rn
#pragma push_macro("__double2float_rn")
#endif
#ifndef __double2float_rz
#define __double2float_rz hipintrin_double2float_rz
#pragma push_macro("__double2float_rz")
#endif
#ifndef __double2float_ru
#define __double2float_ru hipintrin_double2float_ru
#pragma push_macro("__double2float_ru")
#endif
#ifndef __double2float_rd
#define __double2float_rd hipintrin_double2float_rd
#pragma push_macro("__double2float_rd")
#endif
#endif
