// What the declarations of bfloat16.h need.
// Written by tools/generate from catalogue/.

#include "../detail/routing.h"

namespace hipintrin {
namespace detail {
HIPINTRIN_BEGIN_SYMBOLS;

__device__ hipintrin_bfloat162(float2bfloat162_rn)(float x) HIPINTRIN_SYMBOL(float2bfloat162_rn, ByBfloat16);
__device__ hipintrin_bfloat162(floats2bfloat162_rn)(float low, float high) HIPINTRIN_SYMBOL(floats2bfloat162_rn, ByBfloat16);
__device__ hipintrin_bfloat162(float22bfloat162_rn)(hipintrin_float2 x) HIPINTRIN_SYMBOL(float22bfloat162_rn, ByBfloat16);
__device__ hipintrin_float2(bfloat1622float2)(hipintrin_bfloat162 x) HIPINTRIN_SYMBOL(bfloat1622float2, ByAll);
__device__ float(low2float_bfloat162)(hipintrin_bfloat162 x) HIPINTRIN_SYMBOL(low2float_bfloat162, ByAll);
__device__ float(high2float_bfloat162)(hipintrin_bfloat162 x) HIPINTRIN_SYMBOL(high2float_bfloat162, ByAll);

HIPINTRIN_END_SYMBOLS;
} // namespace detail
} // namespace hipintrin

#include "../detail/host_bfloat16.h"

#if !defined(HIPINTRIN_NO_BFLOAT16)
#if !(HIP_VERSION_MAJOR >= 6)
#ifndef __bfloat16_as_short
#define __bfloat16_as_short hipintrin_bfloat16_as_short
#pragma push_macro("__bfloat16_as_short")
#define hipintrin_bfloat16_as_short(...) HIPINTRIN_CALL(1, bfloat16_as_short, __VA_ARGS__)
#endif
#ifndef __short_as_bfloat16
#define __short_as_bfloat16 hipintrin_short_as_bfloat16
#pragma push_macro("__short_as_bfloat16")
#define hipintrin_short_as_bfloat16(...) HIPINTRIN_CALL(1, short_as_bfloat16, __VA_ARGS__)
#endif
#ifndef __bfloat16_as_ushort
#define __bfloat16_as_ushort hipintrin_bfloat16_as_ushort
#pragma push_macro("__bfloat16_as_ushort")
#define hipintrin_bfloat16_as_ushort(...) HIPINTRIN_CALL(1, bfloat16_as_ushort, __VA_ARGS__)
#endif
#ifndef __ushort_as_bfloat16
#define __ushort_as_bfloat16 hipintrin_ushort_as_bfloat16
#pragma push_macro("__ushort_as_bfloat16")
#define hipintrin_ushort_as_bfloat16(...) HIPINTRIN_CALL(1, ushort_as_bfloat16, __VA_ARGS__)
#endif
#endif
#endif
