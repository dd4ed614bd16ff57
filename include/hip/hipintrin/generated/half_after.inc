// The other names of the functions of half.h.
// Written by tools/generate from catalogue/.

namespace hipintrin {
HIPINTRIN_BEGIN_SYMBOLS;

__device__ __half(double2half)(double x) HIPINTRIN_SYMBOL(double2half, ByXnack);
__device__ float(half2float)(__half x) HIPINTRIN_SYMBOL(half2float, ByAll);
__device__ __half(float2half)(float x) HIPINTRIN_SYMBOL(float2half, ByXnack);
__device__ __half(float2half_rn)(float x) HIPINTRIN_SYMBOL(float2half_rn, ByXnack);
__device__ __half(float2half_rz)(float x) HIPINTRIN_SYMBOL(float2half_rz, ByXnack);
__device__ __half(float2half_ru)(float x) HIPINTRIN_SYMBOL(float2half_ru, ByXnack);
__device__ __half(float2half_rd)(float x) HIPINTRIN_SYMBOL(float2half_rd, ByXnack);
__device__ short(half2short_rn)(__half x) HIPINTRIN_SYMBOL(half2short_rn, ByXnack);
__device__ short(half2short_rz)(__half x) HIPINTRIN_SYMBOL(half2short_rz, ByXnack);
__device__ short(half2short_ru)(__half x) HIPINTRIN_SYMBOL(half2short_ru, ByXnack);
__device__ short(half2short_rd)(__half x) HIPINTRIN_SYMBOL(half2short_rd, ByXnack);
__device__ __half(short2half_rn)(short x) HIPINTRIN_SYMBOL(short2half_rn, ByXnack);
__device__ __half(short2half_rz)(short x) HIPINTRIN_SYMBOL(short2half_rz, ByXnack);
__device__ __half(short2half_ru)(short x) HIPINTRIN_SYMBOL(short2half_ru, ByXnack);
__device__ __half(short2half_rd)(short x) HIPINTRIN_SYMBOL(short2half_rd, ByXnack);
__device__ unsigned short(half2ushort_rn)(__half x) HIPINTRIN_SYMBOL(half2ushort_rn, ByXnack);
__device__ unsigned short(half2ushort_rz)(__half x) HIPINTRIN_SYMBOL(half2ushort_rz, ByXnack);
__device__ unsigned short(half2ushort_ru)(__half x) HIPINTRIN_SYMBOL(half2ushort_ru, ByXnack);
__device__ unsigned short(half2ushort_rd)(__half x) HIPINTRIN_SYMBOL(half2ushort_rd, ByXnack);
__device__ __half(ushort2half_rn)(unsigned short x) HIPINTRIN_SYMBOL(ushort2half_rn, ByXnack);
__device__ __half(ushort2half_rz)(unsigned short x) HIPINTRIN_SYMBOL(ushort2half_rz, ByXnack);
__device__ __half(ushort2half_ru)(unsigned short x) HIPINTRIN_SYMBOL(ushort2half_ru, ByXnack);
__device__ __half(ushort2half_rd)(unsigned short x) HIPINTRIN_SYMBOL(ushort2half_rd, ByXnack);
__device__ int(half2int_rn)(__half x) HIPINTRIN_SYMBOL(half2int_rn, ByXnack);
__device__ int(half2int_rz)(__half x) HIPINTRIN_SYMBOL(half2int_rz, ByXnack);
__device__ int(half2int_ru)(__half x) HIPINTRIN_SYMBOL(half2int_ru, ByXnack);
__device__ int(half2int_rd)(__half x) HIPINTRIN_SYMBOL(half2int_rd, ByXnack);
__device__ __half(int2half_rn)(int x) HIPINTRIN_SYMBOL(int2half_rn, ByXnack);
__device__ __half(int2half_rz)(int x) HIPINTRIN_SYMBOL(int2half_rz, ByXnack);
__device__ __half(int2half_ru)(int x) HIPINTRIN_SYMBOL(int2half_ru, ByXnack);
__device__ __half(int2half_rd)(int x) HIPINTRIN_SYMBOL(int2half_rd, ByXnack);
__device__ unsigned(half2uint_rn)(__half x) HIPINTRIN_SYMBOL(half2uint_rn, ByXnack);
__device__ unsigned(half2uint_rz)(__half x) HIPINTRIN_SYMBOL(half2uint_rz, ByXnack);
__device__ unsigned(half2uint_ru)(__half x) HIPINTRIN_SYMBOL(half2uint_ru, ByXnack);
__device__ unsigned(half2uint_rd)(__half x) HIPINTRIN_SYMBOL(half2uint_rd, ByXnack);
__device__ __half(uint2half_rn)(unsigned x) HIPINTRIN_SYMBOL(uint2half_rn, ByXnack);
__device__ __half(uint2half_rz)(unsigned x) HIPINTRIN_SYMBOL(uint2half_rz, ByXnack);
__device__ __half(uint2half_ru)(unsigned x) HIPINTRIN_SYMBOL(uint2half_ru, ByXnack);
__device__ __half(uint2half_rd)(unsigned x) HIPINTRIN_SYMBOL(uint2half_rd, ByXnack);
__device__ long long(half2ll_rn)(__half x) HIPINTRIN_SYMBOL(half2ll_rn, ByXnack);
__device__ long long(half2ll_rz)(__half x) HIPINTRIN_SYMBOL(half2ll_rz, ByXnack);
__device__ long long(half2ll_ru)(__half x) HIPINTRIN_SYMBOL(half2ll_ru, ByXnack);
__device__ long long(half2ll_rd)(__half x) HIPINTRIN_SYMBOL(half2ll_rd, ByXnack);
__device__ __half(ll2half_rn)(long long x) HIPINTRIN_SYMBOL(ll2half_rn, ByXnack);
__device__ __half(ll2half_rz)(long long x) HIPINTRIN_SYMBOL(ll2half_rz, ByXnack);
__device__ __half(ll2half_ru)(long long x) HIPINTRIN_SYMBOL(ll2half_ru, ByXnack);
__device__ __half(ll2half_rd)(long long x) HIPINTRIN_SYMBOL(ll2half_rd, ByXnack);
__device__ unsigned long long(half2ull_rn)(__half x) HIPINTRIN_SYMBOL(half2ull_rn, ByXnack);
__device__ unsigned long long(half2ull_rz)(__half x) HIPINTRIN_SYMBOL(half2ull_rz, ByXnack);
__device__ unsigned long long(half2ull_ru)(__half x) HIPINTRIN_SYMBOL(half2ull_ru, ByXnack);
__device__ unsigned long long(half2ull_rd)(__half x) HIPINTRIN_SYMBOL(half2ull_rd, ByXnack);
__device__ __half(ull2half_rn)(unsigned long long x) HIPINTRIN_SYMBOL(ull2half_rn, ByXnack);
__device__ __half(ull2half_rz)(unsigned long long x) HIPINTRIN_SYMBOL(ull2half_rz, ByXnack);
__device__ __half(ull2half_ru)(unsigned long long x) HIPINTRIN_SYMBOL(ull2half_ru, ByXnack);
__device__ __half(ull2half_rd)(unsigned long long x) HIPINTRIN_SYMBOL(ull2half_rd, ByXnack);
__device__ signed char(half2char_rz)(__half x) HIPINTRIN_SYMBOL(half2char_rz, ByXnack);
__device__ unsigned char(half2uchar_rz)(__half x) HIPINTRIN_SYMBOL(half2uchar_rz, ByXnack);
__device__ __half2(float2half2_rn)(float x) HIPINTRIN_SYMBOL(float2half2_rn, ByXnack);
__device__ __half2(floats2half2_rn)(float low, float high) HIPINTRIN_SYMBOL(floats2half2_rn, ByXnack);
__device__ __half2(float22half2_rn)(float2 x) HIPINTRIN_SYMBOL(float22half2_rn, ByXnack);
__device__ float2(half22float2)(__half2 x) HIPINTRIN_SYMBOL(half22float2, ByAll);
__device__ float(low2float)(__half2 x) HIPINTRIN_SYMBOL(low2float_half2, ByAll);
__device__ float(high2float)(__half2 x) HIPINTRIN_SYMBOL(high2float_half2, ByAll);
__device__ short(half_as_short)(__half x) HIPINTRIN_SYMBOL(half_as_short, ByAll);
__device__ __half(short_as_half)(short x) HIPINTRIN_SYMBOL(short_as_half, ByAll);
__device__ unsigned short(half_as_ushort)(__half x) HIPINTRIN_SYMBOL(half_as_ushort, ByAll);
__device__ __half(ushort_as_half)(unsigned short x) HIPINTRIN_SYMBOL(ushort_as_half, ByAll);

HIPINTRIN_END_SYMBOLS;
} // namespace hipintrin

#if !defined(HIPINTRIN_NO_HALF)
namespace hipintrin {
#if (defined(__HIPCC_RTC__) || !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H))
#if HIPINTRIN_DEVICE_PASS
HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// Converts x to half. Rounds to nearest even.
__device__ __half(hipintrin_call_double2half)(double x) HIPINTRIN_SYMBOL(double2half, ByXnack);

/// Converts x to half. Rounds toward zero.
__device__ __half(hipintrin_call_float2half_rz)(float x) HIPINTRIN_SYMBOL(float2half_rz, ByXnack);

/// Converts x to half. Rounds up.
__device__ __half(hipintrin_call_float2half_ru)(float x) HIPINTRIN_SYMBOL(float2half_ru, ByXnack);

/// Converts x to half. Rounds down.
__device__ __half(hipintrin_call_float2half_rd)(float x) HIPINTRIN_SYMBOL(float2half_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ short(hipintrin_call_half2short_rn)(__half x) HIPINTRIN_SYMBOL(half2short_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ short(hipintrin_call_half2short_rz)(__half x) HIPINTRIN_SYMBOL(half2short_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ short(hipintrin_call_half2short_ru)(__half x) HIPINTRIN_SYMBOL(half2short_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ short(hipintrin_call_half2short_rd)(__half x) HIPINTRIN_SYMBOL(half2short_rd, ByXnack);

/// Converts x to half. Rounds to nearest even.
__device__ __half(hipintrin_call_short2half_rn)(short x) HIPINTRIN_SYMBOL(short2half_rn, ByXnack);

/// Converts x to half. Rounds toward zero.
__device__ __half(hipintrin_call_short2half_rz)(short x) HIPINTRIN_SYMBOL(short2half_rz, ByXnack);

/// Converts x to half. Rounds up.
__device__ __half(hipintrin_call_short2half_ru)(short x) HIPINTRIN_SYMBOL(short2half_ru, ByXnack);

/// Converts x to half. Rounds down.
__device__ __half(hipintrin_call_short2half_rd)(short x) HIPINTRIN_SYMBOL(short2half_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned short(hipintrin_call_half2ushort_rn)(__half x) HIPINTRIN_SYMBOL(half2ushort_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned short(hipintrin_call_half2ushort_rz)(__half x) HIPINTRIN_SYMBOL(half2ushort_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned short(hipintrin_call_half2ushort_ru)(__half x) HIPINTRIN_SYMBOL(half2ushort_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned short(hipintrin_call_half2ushort_rd)(__half x) HIPINTRIN_SYMBOL(half2ushort_rd, ByXnack);

/// Converts x to half. Rounds to nearest even.
__device__ __half(hipintrin_call_ushort2half_rn)(unsigned short x) HIPINTRIN_SYMBOL(ushort2half_rn, ByXnack);

/// Converts x to half. Rounds toward zero.
__device__ __half(hipintrin_call_ushort2half_rz)(unsigned short x) HIPINTRIN_SYMBOL(ushort2half_rz, ByXnack);

/// Converts x to half. Rounds up.
__device__ __half(hipintrin_call_ushort2half_ru)(unsigned short x) HIPINTRIN_SYMBOL(ushort2half_ru, ByXnack);

/// Converts x to half. Rounds down.
__device__ __half(hipintrin_call_ushort2half_rd)(unsigned short x) HIPINTRIN_SYMBOL(ushort2half_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ int(hipintrin_call_half2int_rn)(__half x) HIPINTRIN_SYMBOL(half2int_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ int(hipintrin_call_half2int_rz)(__half x) HIPINTRIN_SYMBOL(half2int_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ int(hipintrin_call_half2int_ru)(__half x) HIPINTRIN_SYMBOL(half2int_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ int(hipintrin_call_half2int_rd)(__half x) HIPINTRIN_SYMBOL(half2int_rd, ByXnack);

/// Converts x to half. Rounds to nearest even.
__device__ __half(hipintrin_call_int2half_rn)(int x) HIPINTRIN_SYMBOL(int2half_rn, ByXnack);

/// Converts x to half. Rounds toward zero.
__device__ __half(hipintrin_call_int2half_rz)(int x) HIPINTRIN_SYMBOL(int2half_rz, ByXnack);

/// Converts x to half. Rounds up.
__device__ __half(hipintrin_call_int2half_ru)(int x) HIPINTRIN_SYMBOL(int2half_ru, ByXnack);

/// Converts x to half. Rounds down.
__device__ __half(hipintrin_call_int2half_rd)(int x) HIPINTRIN_SYMBOL(int2half_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned(hipintrin_call_half2uint_rn)(__half x) HIPINTRIN_SYMBOL(half2uint_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned(hipintrin_call_half2uint_rz)(__half x) HIPINTRIN_SYMBOL(half2uint_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned(hipintrin_call_half2uint_ru)(__half x) HIPINTRIN_SYMBOL(half2uint_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned(hipintrin_call_half2uint_rd)(__half x) HIPINTRIN_SYMBOL(half2uint_rd, ByXnack);

/// Converts x to half. Rounds to nearest even.
__device__ __half(hipintrin_call_uint2half_rn)(unsigned x) HIPINTRIN_SYMBOL(uint2half_rn, ByXnack);

/// Converts x to half. Rounds toward zero.
__device__ __half(hipintrin_call_uint2half_rz)(unsigned x) HIPINTRIN_SYMBOL(uint2half_rz, ByXnack);

/// Converts x to half. Rounds up.
__device__ __half(hipintrin_call_uint2half_ru)(unsigned x) HIPINTRIN_SYMBOL(uint2half_ru, ByXnack);

/// Converts x to half. Rounds down.
__device__ __half(hipintrin_call_uint2half_rd)(unsigned x) HIPINTRIN_SYMBOL(uint2half_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ long long(hipintrin_call_half2ll_rn)(__half x) HIPINTRIN_SYMBOL(half2ll_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ long long(hipintrin_call_half2ll_rz)(__half x) HIPINTRIN_SYMBOL(half2ll_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ long long(hipintrin_call_half2ll_ru)(__half x) HIPINTRIN_SYMBOL(half2ll_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ long long(hipintrin_call_half2ll_rd)(__half x) HIPINTRIN_SYMBOL(half2ll_rd, ByXnack);

/// Converts x to half. Rounds to nearest even.
__device__ __half(hipintrin_call_ll2half_rn)(long long x) HIPINTRIN_SYMBOL(ll2half_rn, ByXnack);

/// Converts x to half. Rounds toward zero.
__device__ __half(hipintrin_call_ll2half_rz)(long long x) HIPINTRIN_SYMBOL(ll2half_rz, ByXnack);

/// Converts x to half. Rounds up.
__device__ __half(hipintrin_call_ll2half_ru)(long long x) HIPINTRIN_SYMBOL(ll2half_ru, ByXnack);

/// Converts x to half. Rounds down.
__device__ __half(hipintrin_call_ll2half_rd)(long long x) HIPINTRIN_SYMBOL(ll2half_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds to nearest even.
__device__ unsigned long long(hipintrin_call_half2ull_rn)(__half x) HIPINTRIN_SYMBOL(half2ull_rn, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned long long(hipintrin_call_half2ull_rz)(__half x) HIPINTRIN_SYMBOL(half2ull_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds up.
__device__ unsigned long long(hipintrin_call_half2ull_ru)(__half x) HIPINTRIN_SYMBOL(half2ull_ru, ByXnack);

/// Converts x to an integer, and saturates. Rounds down.
__device__ unsigned long long(hipintrin_call_half2ull_rd)(__half x) HIPINTRIN_SYMBOL(half2ull_rd, ByXnack);

/// Converts x to half. Rounds to nearest even.
__device__ __half(hipintrin_call_ull2half_rn)(unsigned long long x) HIPINTRIN_SYMBOL(ull2half_rn, ByXnack);

/// Converts x to half. Rounds toward zero.
__device__ __half(hipintrin_call_ull2half_rz)(unsigned long long x) HIPINTRIN_SYMBOL(ull2half_rz, ByXnack);

/// Converts x to half. Rounds up.
__device__ __half(hipintrin_call_ull2half_ru)(unsigned long long x) HIPINTRIN_SYMBOL(ull2half_ru, ByXnack);

/// Converts x to half. Rounds down.
__device__ __half(hipintrin_call_ull2half_rd)(unsigned long long x) HIPINTRIN_SYMBOL(ull2half_rd, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ signed char(hipintrin_call_half2char_rz)(__half x) HIPINTRIN_SYMBOL(half2char_rz, ByXnack);

/// Converts x to an integer, and saturates. Rounds toward zero.
__device__ unsigned char(hipintrin_call_half2uchar_rz)(__half x) HIPINTRIN_SYMBOL(half2uchar_rz, ByXnack);

HIPINTRIN_END_SYMBOLS;
#else
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_double2half)(detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_float2half_rz)(detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_float2half_ru)(detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_float2half_rd)(detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(short(hipintrin_call_half2short_rn)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(short(hipintrin_call_half2short_rz)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(short(hipintrin_call_half2short_ru)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(short(hipintrin_call_half2short_rd)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_short2half_rn)(detail::Reluctant<short>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_short2half_rz)(detail::Reluctant<short>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_short2half_ru)(detail::Reluctant<short>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_short2half_rd)(detail::Reluctant<short>))
HIPINTRIN_LAST_RESORT(unsigned short(hipintrin_call_half2ushort_rn)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(unsigned short(hipintrin_call_half2ushort_rz)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(unsigned short(hipintrin_call_half2ushort_ru)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(unsigned short(hipintrin_call_half2ushort_rd)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_ushort2half_rn)(detail::Reluctant<unsigned short>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_ushort2half_rz)(detail::Reluctant<unsigned short>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_ushort2half_ru)(detail::Reluctant<unsigned short>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_ushort2half_rd)(detail::Reluctant<unsigned short>))
HIPINTRIN_LAST_RESORT(int(hipintrin_call_half2int_rn)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(int(hipintrin_call_half2int_rz)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(int(hipintrin_call_half2int_ru)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(int(hipintrin_call_half2int_rd)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_int2half_rn)(detail::Reluctant<int>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_int2half_rz)(detail::Reluctant<int>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_int2half_ru)(detail::Reluctant<int>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_int2half_rd)(detail::Reluctant<int>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_half2uint_rn)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_half2uint_rz)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_half2uint_ru)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(unsigned(hipintrin_call_half2uint_rd)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_uint2half_rn)(detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_uint2half_rz)(detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_uint2half_ru)(detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_uint2half_rd)(detail::Reluctant<unsigned>))
HIPINTRIN_LAST_RESORT(long long(hipintrin_call_half2ll_rn)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(long long(hipintrin_call_half2ll_rz)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(long long(hipintrin_call_half2ll_ru)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(long long(hipintrin_call_half2ll_rd)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_ll2half_rn)(detail::Reluctant<long long>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_ll2half_rz)(detail::Reluctant<long long>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_ll2half_ru)(detail::Reluctant<long long>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_ll2half_rd)(detail::Reluctant<long long>))
HIPINTRIN_LAST_RESORT(unsigned long long(hipintrin_call_half2ull_rn)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(unsigned long long(hipintrin_call_half2ull_rz)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(unsigned long long(hipintrin_call_half2ull_ru)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(unsigned long long(hipintrin_call_half2ull_rd)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_ull2half_rn)(detail::Reluctant<unsigned long long>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_ull2half_rz)(detail::Reluctant<unsigned long long>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_ull2half_ru)(detail::Reluctant<unsigned long long>))
HIPINTRIN_LAST_RESORT(__half(hipintrin_call_ull2half_rd)(detail::Reluctant<unsigned long long>))
HIPINTRIN_LAST_RESORT(signed char(hipintrin_call_half2char_rz)(detail::Reluctant<__half>))
HIPINTRIN_LAST_RESORT(unsigned char(hipintrin_call_half2uchar_rz)(detail::Reluctant<__half>))
#endif
#endif

#if !HIPINTRIN_DEVICE_PASS
HIPINTRIN_YIELD_TO_HOST(__half(__float2half)(...))
HIPINTRIN_YIELD_TO_HOST(__half(__float2half_rn)(...))
HIPINTRIN_YIELD_TO_HOST(__half2(__float2half2_rn)(...))
HIPINTRIN_YIELD_TO_HOST(__half2(__floats2half2_rn)(...))
HIPINTRIN_YIELD_TO_HOST(__half2(__float22half2_rn)(...))
#endif
} // namespace hipintrin

using hipintrin::__double2half;
using hipintrin::__float2half;
using hipintrin::__float2half_rn;
using hipintrin::__float2half_rz;
using hipintrin::__float2half_ru;
using hipintrin::__float2half_rd;
using hipintrin::__half2short_rn;
using hipintrin::__half2short_rz;
using hipintrin::__half2short_ru;
using hipintrin::__half2short_rd;
using hipintrin::__short2half_rn;
using hipintrin::__short2half_rz;
using hipintrin::__short2half_ru;
using hipintrin::__short2half_rd;
using hipintrin::__half2ushort_rn;
using hipintrin::__half2ushort_rz;
using hipintrin::__half2ushort_ru;
using hipintrin::__half2ushort_rd;
using hipintrin::__ushort2half_rn;
using hipintrin::__ushort2half_rz;
using hipintrin::__ushort2half_ru;
using hipintrin::__ushort2half_rd;
using hipintrin::__half2int_rn;
using hipintrin::__half2int_rz;
using hipintrin::__half2int_ru;
using hipintrin::__half2int_rd;
using hipintrin::__int2half_rn;
using hipintrin::__int2half_rz;
using hipintrin::__int2half_ru;
using hipintrin::__int2half_rd;
using hipintrin::__half2uint_rn;
using hipintrin::__half2uint_rz;
using hipintrin::__half2uint_ru;
using hipintrin::__half2uint_rd;
using hipintrin::__uint2half_rn;
using hipintrin::__uint2half_rz;
using hipintrin::__uint2half_ru;
using hipintrin::__uint2half_rd;
using hipintrin::__half2ll_rn;
using hipintrin::__half2ll_rz;
using hipintrin::__half2ll_ru;
using hipintrin::__half2ll_rd;
using hipintrin::__ll2half_rn;
using hipintrin::__ll2half_rz;
using hipintrin::__ll2half_ru;
using hipintrin::__ll2half_rd;
using hipintrin::__half2ull_rn;
using hipintrin::__half2ull_rz;
using hipintrin::__half2ull_ru;
using hipintrin::__half2ull_rd;
using hipintrin::__ull2half_rn;
using hipintrin::__ull2half_rz;
using hipintrin::__ull2half_ru;
using hipintrin::__ull2half_rd;
using hipintrin::__half2char_rz;
using hipintrin::__half2uchar_rz;
using hipintrin::__float2half2_rn;
using hipintrin::__floats2half2_rn;
using hipintrin::__float22half2_rn;
#if (defined(__HIPCC_RTC__) || !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H))
using hipintrin::hipintrin_call_double2half;
using hipintrin::hipintrin_call_float2half_rz;
using hipintrin::hipintrin_call_float2half_ru;
using hipintrin::hipintrin_call_float2half_rd;
using hipintrin::hipintrin_call_half2short_rn;
using hipintrin::hipintrin_call_half2short_rz;
using hipintrin::hipintrin_call_half2short_ru;
using hipintrin::hipintrin_call_half2short_rd;
using hipintrin::hipintrin_call_short2half_rn;
using hipintrin::hipintrin_call_short2half_rz;
using hipintrin::hipintrin_call_short2half_ru;
using hipintrin::hipintrin_call_short2half_rd;
using hipintrin::hipintrin_call_half2ushort_rn;
using hipintrin::hipintrin_call_half2ushort_rz;
using hipintrin::hipintrin_call_half2ushort_ru;
using hipintrin::hipintrin_call_half2ushort_rd;
using hipintrin::hipintrin_call_ushort2half_rn;
using hipintrin::hipintrin_call_ushort2half_rz;
using hipintrin::hipintrin_call_ushort2half_ru;
using hipintrin::hipintrin_call_ushort2half_rd;
using hipintrin::hipintrin_call_half2int_rn;
using hipintrin::hipintrin_call_half2int_rz;
using hipintrin::hipintrin_call_half2int_ru;
using hipintrin::hipintrin_call_half2int_rd;
using hipintrin::hipintrin_call_int2half_rn;
using hipintrin::hipintrin_call_int2half_rz;
using hipintrin::hipintrin_call_int2half_ru;
using hipintrin::hipintrin_call_int2half_rd;
using hipintrin::hipintrin_call_half2uint_rn;
using hipintrin::hipintrin_call_half2uint_rz;
using hipintrin::hipintrin_call_half2uint_ru;
using hipintrin::hipintrin_call_half2uint_rd;
using hipintrin::hipintrin_call_uint2half_rn;
using hipintrin::hipintrin_call_uint2half_rz;
using hipintrin::hipintrin_call_uint2half_ru;
using hipintrin::hipintrin_call_uint2half_rd;
using hipintrin::hipintrin_call_half2ll_rn;
using hipintrin::hipintrin_call_half2ll_rz;
using hipintrin::hipintrin_call_half2ll_ru;
using hipintrin::hipintrin_call_half2ll_rd;
using hipintrin::hipintrin_call_ll2half_rn;
using hipintrin::hipintrin_call_ll2half_rz;
using hipintrin::hipintrin_call_ll2half_ru;
using hipintrin::hipintrin_call_ll2half_rd;
using hipintrin::hipintrin_call_half2ull_rn;
using hipintrin::hipintrin_call_half2ull_rz;
using hipintrin::hipintrin_call_half2ull_ru;
using hipintrin::hipintrin_call_half2ull_rd;
using hipintrin::hipintrin_call_ull2half_rn;
using hipintrin::hipintrin_call_ull2half_rz;
using hipintrin::hipintrin_call_ull2half_ru;
using hipintrin::hipintrin_call_ull2half_rd;
using hipintrin::hipintrin_call_half2char_rz;
using hipintrin::hipintrin_call_half2uchar_rz;
#endif

#if HIP_VERSION_MAJOR < 7
namespace {
using hipintrin::__double2half;
using hipintrin::__float2half;
using hipintrin::__float2half_rn;
using hipintrin::__float2half_rz;
using hipintrin::__float2half_ru;
using hipintrin::__float2half_rd;
using hipintrin::__half2short_rn;
using hipintrin::__half2short_rz;
using hipintrin::__half2short_ru;
using hipintrin::__half2short_rd;
using hipintrin::__short2half_rn;
using hipintrin::__short2half_rz;
using hipintrin::__short2half_ru;
using hipintrin::__short2half_rd;
using hipintrin::__half2ushort_rn;
using hipintrin::__half2ushort_rz;
using hipintrin::__half2ushort_ru;
using hipintrin::__half2ushort_rd;
using hipintrin::__ushort2half_rn;
using hipintrin::__ushort2half_rz;
using hipintrin::__ushort2half_ru;
using hipintrin::__ushort2half_rd;
using hipintrin::__half2int_rn;
using hipintrin::__half2int_rz;
using hipintrin::__half2int_ru;
using hipintrin::__half2int_rd;
using hipintrin::__int2half_rn;
using hipintrin::__int2half_rz;
using hipintrin::__int2half_ru;
using hipintrin::__int2half_rd;
using hipintrin::__half2uint_rn;
using hipintrin::__half2uint_rz;
using hipintrin::__half2uint_ru;
using hipintrin::__half2uint_rd;
using hipintrin::__uint2half_rn;
using hipintrin::__uint2half_rz;
using hipintrin::__uint2half_ru;
using hipintrin::__uint2half_rd;
using hipintrin::__half2ll_rn;
using hipintrin::__half2ll_rz;
using hipintrin::__half2ll_ru;
using hipintrin::__half2ll_rd;
using hipintrin::__ll2half_rn;
using hipintrin::__ll2half_rz;
using hipintrin::__ll2half_ru;
using hipintrin::__ll2half_rd;
using hipintrin::__half2ull_rn;
using hipintrin::__half2ull_rz;
using hipintrin::__half2ull_ru;
using hipintrin::__half2ull_rd;
using hipintrin::__ull2half_rn;
using hipintrin::__ull2half_rz;
using hipintrin::__ull2half_ru;
using hipintrin::__ull2half_rd;
using hipintrin::__half2char_rz;
using hipintrin::__half2uchar_rz;
using hipintrin::__float2half2_rn;
using hipintrin::__floats2half2_rn;
using hipintrin::__float22half2_rn;
#if (defined(__HIPCC_RTC__) || !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H))
using hipintrin::hipintrin_call_double2half;
using hipintrin::hipintrin_call_float2half_rz;
using hipintrin::hipintrin_call_float2half_ru;
using hipintrin::hipintrin_call_float2half_rd;
using hipintrin::hipintrin_call_half2short_rn;
using hipintrin::hipintrin_call_half2short_rz;
using hipintrin::hipintrin_call_half2short_ru;
using hipintrin::hipintrin_call_half2short_rd;
using hipintrin::hipintrin_call_short2half_rn;
using hipintrin::hipintrin_call_short2half_rz;
using hipintrin::hipintrin_call_short2half_ru;
using hipintrin::hipintrin_call_short2half_rd;
using hipintrin::hipintrin_call_half2ushort_rn;
using hipintrin::hipintrin_call_half2ushort_rz;
using hipintrin::hipintrin_call_half2ushort_ru;
using hipintrin::hipintrin_call_half2ushort_rd;
using hipintrin::hipintrin_call_ushort2half_rn;
using hipintrin::hipintrin_call_ushort2half_rz;
using hipintrin::hipintrin_call_ushort2half_ru;
using hipintrin::hipintrin_call_ushort2half_rd;
using hipintrin::hipintrin_call_half2int_rn;
using hipintrin::hipintrin_call_half2int_rz;
using hipintrin::hipintrin_call_half2int_ru;
using hipintrin::hipintrin_call_half2int_rd;
using hipintrin::hipintrin_call_int2half_rn;
using hipintrin::hipintrin_call_int2half_rz;
using hipintrin::hipintrin_call_int2half_ru;
using hipintrin::hipintrin_call_int2half_rd;
using hipintrin::hipintrin_call_half2uint_rn;
using hipintrin::hipintrin_call_half2uint_rz;
using hipintrin::hipintrin_call_half2uint_ru;
using hipintrin::hipintrin_call_half2uint_rd;
using hipintrin::hipintrin_call_uint2half_rn;
using hipintrin::hipintrin_call_uint2half_rz;
using hipintrin::hipintrin_call_uint2half_ru;
using hipintrin::hipintrin_call_uint2half_rd;
using hipintrin::hipintrin_call_half2ll_rn;
using hipintrin::hipintrin_call_half2ll_rz;
using hipintrin::hipintrin_call_half2ll_ru;
using hipintrin::hipintrin_call_half2ll_rd;
using hipintrin::hipintrin_call_ll2half_rn;
using hipintrin::hipintrin_call_ll2half_rz;
using hipintrin::hipintrin_call_ll2half_ru;
using hipintrin::hipintrin_call_ll2half_rd;
using hipintrin::hipintrin_call_half2ull_rn;
using hipintrin::hipintrin_call_half2ull_rz;
using hipintrin::hipintrin_call_half2ull_ru;
using hipintrin::hipintrin_call_half2ull_rd;
using hipintrin::hipintrin_call_ull2half_rn;
using hipintrin::hipintrin_call_ull2half_rz;
using hipintrin::hipintrin_call_ull2half_ru;
using hipintrin::hipintrin_call_ull2half_rd;
using hipintrin::hipintrin_call_half2char_rz;
using hipintrin::hipintrin_call_half2uchar_rz;
#endif
} // namespace
#endif
#endif

#include "../detail/unnamed_namespace.h"
