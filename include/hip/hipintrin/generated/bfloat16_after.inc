// The other names of the functions of bfloat16.h.
// Written by tools/generate from catalogue/.

namespace hipintrin {
HIPINTRIN_BEGIN_SYMBOLS;

__device__ __hip_bfloat16(double2bfloat16)(double x) HIPINTRIN_SYMBOL(double2bfloat16, ByBfloat16);
__device__ float(bfloat162float)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162float, ByAll);
__device__ __hip_bfloat16(float2bfloat16)(float x) HIPINTRIN_SYMBOL(float2bfloat16, ByBfloat16);
__device__ __hip_bfloat16(float2bfloat16_rn)(float x) HIPINTRIN_SYMBOL(float2bfloat16_rn, ByBfloat16);
__device__ __hip_bfloat16(float2bfloat16_rz)(float x) HIPINTRIN_SYMBOL(float2bfloat16_rz, ByXnack);
__device__ __hip_bfloat16(float2bfloat16_ru)(float x) HIPINTRIN_SYMBOL(float2bfloat16_ru, ByXnack);
__device__ __hip_bfloat16(float2bfloat16_rd)(float x) HIPINTRIN_SYMBOL(float2bfloat16_rd, ByXnack);
__device__ short(bfloat162short_rn)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162short_rn, ByXnack);
__device__ short(bfloat162short_rz)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162short_rz, ByXnack);
__device__ short(bfloat162short_ru)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162short_ru, ByXnack);
__device__ short(bfloat162short_rd)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162short_rd, ByXnack);
__device__ __hip_bfloat16(short2bfloat16_rn)(short x) HIPINTRIN_SYMBOL(short2bfloat16_rn, ByBfloat16);
__device__ __hip_bfloat16(short2bfloat16_rz)(short x) HIPINTRIN_SYMBOL(short2bfloat16_rz, ByAll);
__device__ __hip_bfloat16(short2bfloat16_ru)(short x) HIPINTRIN_SYMBOL(short2bfloat16_ru, ByAll);
__device__ __hip_bfloat16(short2bfloat16_rd)(short x) HIPINTRIN_SYMBOL(short2bfloat16_rd, ByAll);
__device__ unsigned short(bfloat162ushort_rn)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162ushort_rn, ByXnack);
__device__ unsigned short(bfloat162ushort_rz)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162ushort_rz, ByXnack);
__device__ unsigned short(bfloat162ushort_ru)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162ushort_ru, ByXnack);
__device__ unsigned short(bfloat162ushort_rd)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162ushort_rd, ByXnack);
__device__ __hip_bfloat16(ushort2bfloat16_rn)(unsigned short x) HIPINTRIN_SYMBOL(ushort2bfloat16_rn, ByBfloat16);
__device__ __hip_bfloat16(ushort2bfloat16_rz)(unsigned short x) HIPINTRIN_SYMBOL(ushort2bfloat16_rz, ByAll);
__device__ __hip_bfloat16(ushort2bfloat16_ru)(unsigned short x) HIPINTRIN_SYMBOL(ushort2bfloat16_ru, ByAll);
__device__ __hip_bfloat16(ushort2bfloat16_rd)(unsigned short x) HIPINTRIN_SYMBOL(ushort2bfloat16_rd, ByAll);
__device__ int(bfloat162int_rn)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162int_rn, ByXnack);
__device__ int(bfloat162int_rz)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162int_rz, ByXnack);
__device__ int(bfloat162int_ru)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162int_ru, ByXnack);
__device__ int(bfloat162int_rd)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162int_rd, ByXnack);
__device__ __hip_bfloat16(int2bfloat16_rn)(int x) HIPINTRIN_SYMBOL(int2bfloat16_rn, ByBfloat16);
__device__ __hip_bfloat16(int2bfloat16_rz)(int x) HIPINTRIN_SYMBOL(int2bfloat16_rz, ByConversion);
__device__ __hip_bfloat16(int2bfloat16_ru)(int x) HIPINTRIN_SYMBOL(int2bfloat16_ru, ByConversion);
__device__ __hip_bfloat16(int2bfloat16_rd)(int x) HIPINTRIN_SYMBOL(int2bfloat16_rd, ByConversion);
__device__ unsigned(bfloat162uint_rn)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162uint_rn, ByXnack);
__device__ unsigned(bfloat162uint_rz)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162uint_rz, ByXnack);
__device__ unsigned(bfloat162uint_ru)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162uint_ru, ByXnack);
__device__ unsigned(bfloat162uint_rd)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162uint_rd, ByXnack);
__device__ __hip_bfloat16(uint2bfloat16_rn)(unsigned x) HIPINTRIN_SYMBOL(uint2bfloat16_rn, ByBfloat16);
__device__ __hip_bfloat16(uint2bfloat16_rz)(unsigned x) HIPINTRIN_SYMBOL(uint2bfloat16_rz, ByConversion);
__device__ __hip_bfloat16(uint2bfloat16_ru)(unsigned x) HIPINTRIN_SYMBOL(uint2bfloat16_ru, ByConversion);
__device__ __hip_bfloat16(uint2bfloat16_rd)(unsigned x) HIPINTRIN_SYMBOL(uint2bfloat16_rd, ByConversion);
__device__ long long(bfloat162ll_rn)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162ll_rn, ByXnack);
__device__ long long(bfloat162ll_rz)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162ll_rz, ByXnack);
__device__ long long(bfloat162ll_ru)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162ll_ru, ByXnack);
__device__ long long(bfloat162ll_rd)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162ll_rd, ByXnack);
__device__ __hip_bfloat16(ll2bfloat16_rn)(long long x) HIPINTRIN_SYMBOL(ll2bfloat16_rn, ByIsa);
__device__ __hip_bfloat16(ll2bfloat16_rz)(long long x) HIPINTRIN_SYMBOL(ll2bfloat16_rz, ByConversion);
__device__ __hip_bfloat16(ll2bfloat16_ru)(long long x) HIPINTRIN_SYMBOL(ll2bfloat16_ru, ByConversion);
__device__ __hip_bfloat16(ll2bfloat16_rd)(long long x) HIPINTRIN_SYMBOL(ll2bfloat16_rd, ByConversion);
__device__ unsigned long long(bfloat162ull_rn)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162ull_rn, ByXnack);
__device__ unsigned long long(bfloat162ull_rz)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162ull_rz, ByXnack);
__device__ unsigned long long(bfloat162ull_ru)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162ull_ru, ByXnack);
__device__ unsigned long long(bfloat162ull_rd)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162ull_rd, ByXnack);
__device__ __hip_bfloat16(ull2bfloat16_rn)(unsigned long long x) HIPINTRIN_SYMBOL(ull2bfloat16_rn, ByIsa);
__device__ __hip_bfloat16(ull2bfloat16_rz)(unsigned long long x) HIPINTRIN_SYMBOL(ull2bfloat16_rz, ByConversion);
__device__ __hip_bfloat16(ull2bfloat16_ru)(unsigned long long x) HIPINTRIN_SYMBOL(ull2bfloat16_ru, ByConversion);
__device__ __hip_bfloat16(ull2bfloat16_rd)(unsigned long long x) HIPINTRIN_SYMBOL(ull2bfloat16_rd, ByConversion);
__device__ signed char(bfloat162char_rz)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162char_rz, ByXnack);
__device__ unsigned char(bfloat162uchar_rz)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat162uchar_rz, ByXnack);

HIPINTRIN_END_SYMBOLS;

template <class Result = __hip_bfloat162> HIPINTRIN_WRAPPER Result(float2bfloat162_rn)(float x) { return detail::copy_bits<Result>((detail::float2bfloat162_rn)(x)); }
template <class Result = __hip_bfloat162> HIPINTRIN_WRAPPER Result(floats2bfloat162_rn)(float low, float high) { return detail::copy_bits<Result>((detail::floats2bfloat162_rn)(low, high)); }
template <class Result = __hip_bfloat162, class Later = void> HIPINTRIN_WRAPPER Result(float22bfloat162_rn)(const float2& x) { return detail::copy_bits<Result>((detail::float22bfloat162_rn)(detail::copy_bits<hipintrin_float2, Later>(x))); }
template <class Result = float2, class Later = void> HIPINTRIN_WRAPPER Result(bfloat1622float2)(const __hip_bfloat162& x) { return detail::copy_bits<Result>((detail::bfloat1622float2)(detail::copy_bits<hipintrin_bfloat162, Later>(x))); }
template <class Later = void> HIPINTRIN_WRAPPER float(low2float)(const __hip_bfloat162& x) { return (detail::low2float_bfloat162)(detail::copy_bits<hipintrin_bfloat162, Later>(x)); }
template <class Later = void> HIPINTRIN_WRAPPER float(high2float)(const __hip_bfloat162& x) { return (detail::high2float_bfloat162)(detail::copy_bits<hipintrin_bfloat162, Later>(x)); }

HIPINTRIN_BEGIN_SYMBOLS;

__device__ short(bfloat16_as_short)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat16_as_short, ByAll);
__device__ __hip_bfloat16(short_as_bfloat16)(short x) HIPINTRIN_SYMBOL(short_as_bfloat16, ByAll);
__device__ unsigned short(bfloat16_as_ushort)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat16_as_ushort, ByAll);
__device__ __hip_bfloat16(ushort_as_bfloat16)(unsigned short x) HIPINTRIN_SYMBOL(ushort_as_bfloat16, ByAll);

HIPINTRIN_END_SYMBOLS;
} // namespace hipintrin

#if !defined(HIPINTRIN_NO_BFLOAT16)
namespace hipintrin {
#if !(HIP_VERSION_MAJOR >= 6)
#if HIPINTRIN_DEVICE_PASS
HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// The bits of x, as the other type.
__device__ short(hipintrin_call_bfloat16_as_short)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat16_as_short, ByAll);

/// The bits of x, as the other type.
__device__ __hip_bfloat16(hipintrin_call_short_as_bfloat16)(short x) HIPINTRIN_SYMBOL(short_as_bfloat16, ByAll);

/// The bits of x, as the other type.
__device__ unsigned short(hipintrin_call_bfloat16_as_ushort)(__hip_bfloat16 x) HIPINTRIN_SYMBOL(bfloat16_as_ushort, ByAll);

/// The bits of x, as the other type.
__device__ __hip_bfloat16(hipintrin_call_ushort_as_bfloat16)(unsigned short x) HIPINTRIN_SYMBOL(ushort_as_bfloat16, ByAll);

HIPINTRIN_END_SYMBOLS;
#else
HIPINTRIN_LAST_RESORT(short(hipintrin_call_bfloat16_as_short)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_LAST_RESORT(__hip_bfloat16(hipintrin_call_short_as_bfloat16)(detail::Reluctant<short>))
HIPINTRIN_LAST_RESORT(unsigned short(hipintrin_call_bfloat16_as_ushort)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_LAST_RESORT(__hip_bfloat16(hipintrin_call_ushort_as_bfloat16)(detail::Reluctant<unsigned short>))
#endif
#endif

#if !HIPINTRIN_DEVICE_PASS
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__float2bfloat16_rn)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__float2bfloat16_rz)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__float2bfloat16_ru)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__float2bfloat16_rd)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(short(__bfloat162short_rn)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(short(__bfloat162short_rz)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(short(__bfloat162short_ru)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(short(__bfloat162short_rd)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__short2bfloat16_rn)(detail::Reluctant<short>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__short2bfloat16_rz)(detail::Reluctant<short>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__short2bfloat16_ru)(detail::Reluctant<short>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__short2bfloat16_rd)(detail::Reluctant<short>))
HIPINTRIN_YIELD_TO_HOST(unsigned short(__bfloat162ushort_rn)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(unsigned short(__bfloat162ushort_rz)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(unsigned short(__bfloat162ushort_ru)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(unsigned short(__bfloat162ushort_rd)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__ushort2bfloat16_rn)(detail::Reluctant<unsigned short>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__ushort2bfloat16_rz)(detail::Reluctant<unsigned short>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__ushort2bfloat16_ru)(detail::Reluctant<unsigned short>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__ushort2bfloat16_rd)(detail::Reluctant<unsigned short>))
HIPINTRIN_YIELD_TO_HOST(int(__bfloat162int_rn)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(int(__bfloat162int_rz)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(int(__bfloat162int_ru)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(int(__bfloat162int_rd)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__int2bfloat16_rz)(detail::Reluctant<int>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__int2bfloat16_ru)(detail::Reluctant<int>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__int2bfloat16_rd)(detail::Reluctant<int>))
HIPINTRIN_YIELD_TO_HOST(unsigned(__bfloat162uint_rn)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(unsigned(__bfloat162uint_rz)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(unsigned(__bfloat162uint_ru)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(unsigned(__bfloat162uint_rd)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__uint2bfloat16_rn)(detail::Reluctant<unsigned>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__uint2bfloat16_rz)(detail::Reluctant<unsigned>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__uint2bfloat16_ru)(detail::Reluctant<unsigned>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__uint2bfloat16_rd)(detail::Reluctant<unsigned>))
HIPINTRIN_YIELD_TO_HOST(long long(__bfloat162ll_rn)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(long long(__bfloat162ll_rz)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(long long(__bfloat162ll_ru)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(long long(__bfloat162ll_rd)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__ll2bfloat16_rn)(detail::Reluctant<long long>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__ll2bfloat16_rz)(detail::Reluctant<long long>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__ll2bfloat16_ru)(detail::Reluctant<long long>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__ll2bfloat16_rd)(detail::Reluctant<long long>))
HIPINTRIN_YIELD_TO_HOST(unsigned long long(__bfloat162ull_rn)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(unsigned long long(__bfloat162ull_rz)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(unsigned long long(__bfloat162ull_ru)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(unsigned long long(__bfloat162ull_rd)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__ull2bfloat16_rn)(detail::Reluctant<unsigned long long>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__ull2bfloat16_rz)(detail::Reluctant<unsigned long long>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__ull2bfloat16_ru)(detail::Reluctant<unsigned long long>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__ull2bfloat16_rd)(detail::Reluctant<unsigned long long>))
HIPINTRIN_YIELD_TO_HOST(signed char(__bfloat162char_rz)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(unsigned char(__bfloat162uchar_rz)(detail::Reluctant<__hip_bfloat16>))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__double2bfloat16)(...))
HIPINTRIN_YIELD_TO_HOST(float(__bfloat162float)(...))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__float2bfloat16)(...))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__int2bfloat16_rn)(...))
#if HIP_VERSION_MAJOR >= 6
HIPINTRIN_YIELD_TO_HOST(short(__bfloat16_as_short)(...))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__short_as_bfloat16)(...))
HIPINTRIN_YIELD_TO_HOST(unsigned short(__bfloat16_as_ushort)(...))
HIPINTRIN_YIELD_TO_HOST(__hip_bfloat16(__ushort_as_bfloat16)(...))
#endif
#endif
} // namespace hipintrin

using hipintrin::__double2bfloat16;
using hipintrin::__bfloat162float;
using hipintrin::__float2bfloat16;
using hipintrin::__float2bfloat16_rn;
using hipintrin::__float2bfloat16_rz;
using hipintrin::__float2bfloat16_ru;
using hipintrin::__float2bfloat16_rd;
using hipintrin::__bfloat162short_rn;
using hipintrin::__bfloat162short_rz;
using hipintrin::__bfloat162short_ru;
using hipintrin::__bfloat162short_rd;
using hipintrin::__short2bfloat16_rn;
using hipintrin::__short2bfloat16_rz;
using hipintrin::__short2bfloat16_ru;
using hipintrin::__short2bfloat16_rd;
using hipintrin::__bfloat162ushort_rn;
using hipintrin::__bfloat162ushort_rz;
using hipintrin::__bfloat162ushort_ru;
using hipintrin::__bfloat162ushort_rd;
using hipintrin::__ushort2bfloat16_rn;
using hipintrin::__ushort2bfloat16_rz;
using hipintrin::__ushort2bfloat16_ru;
using hipintrin::__ushort2bfloat16_rd;
using hipintrin::__bfloat162int_rn;
using hipintrin::__bfloat162int_rz;
using hipintrin::__bfloat162int_ru;
using hipintrin::__bfloat162int_rd;
using hipintrin::__int2bfloat16_rn;
using hipintrin::__int2bfloat16_rz;
using hipintrin::__int2bfloat16_ru;
using hipintrin::__int2bfloat16_rd;
using hipintrin::__bfloat162uint_rn;
using hipintrin::__bfloat162uint_rz;
using hipintrin::__bfloat162uint_ru;
using hipintrin::__bfloat162uint_rd;
using hipintrin::__uint2bfloat16_rn;
using hipintrin::__uint2bfloat16_rz;
using hipintrin::__uint2bfloat16_ru;
using hipintrin::__uint2bfloat16_rd;
using hipintrin::__bfloat162ll_rn;
using hipintrin::__bfloat162ll_rz;
using hipintrin::__bfloat162ll_ru;
using hipintrin::__bfloat162ll_rd;
using hipintrin::__ll2bfloat16_rn;
using hipintrin::__ll2bfloat16_rz;
using hipintrin::__ll2bfloat16_ru;
using hipintrin::__ll2bfloat16_rd;
using hipintrin::__bfloat162ull_rn;
using hipintrin::__bfloat162ull_rz;
using hipintrin::__bfloat162ull_ru;
using hipintrin::__bfloat162ull_rd;
using hipintrin::__ull2bfloat16_rn;
using hipintrin::__ull2bfloat16_rz;
using hipintrin::__ull2bfloat16_ru;
using hipintrin::__ull2bfloat16_rd;
using hipintrin::__bfloat162char_rz;
using hipintrin::__bfloat162uchar_rz;
using hipintrin::__float2bfloat162_rn;
using hipintrin::__floats2bfloat162_rn;
using hipintrin::__bfloat16_as_short;
using hipintrin::__short_as_bfloat16;
using hipintrin::__bfloat16_as_ushort;
using hipintrin::__ushort_as_bfloat16;
#if !(HIP_VERSION_MAJOR >= 6)
using hipintrin::hipintrin_call_bfloat16_as_short;
using hipintrin::hipintrin_call_short_as_bfloat16;
using hipintrin::hipintrin_call_bfloat16_as_ushort;
using hipintrin::hipintrin_call_ushort_as_bfloat16;
#endif
#endif
