// The other names of the functions of conversion.h.
// Written by tools/generate from catalogue/.

namespace hipintrin {
HIPINTRIN_BEGIN_SYMBOLS;

__device__ int(float2int_rn)(float x) HIPINTRIN_SYMBOL(float2int_rn, ByXnack);
__device__ int(float2int_rz)(float x) HIPINTRIN_SYMBOL(float2int_rz, ByXnack);
__device__ int(float2int_ru)(float x) HIPINTRIN_SYMBOL(float2int_ru, ByXnack);
__device__ int(float2int_rd)(float x) HIPINTRIN_SYMBOL(float2int_rd, ByXnack);
__device__ unsigned(float2uint_rn)(float x) HIPINTRIN_SYMBOL(float2uint_rn, ByXnack);
__device__ unsigned(float2uint_rz)(float x) HIPINTRIN_SYMBOL(float2uint_rz, ByXnack);
__device__ unsigned(float2uint_ru)(float x) HIPINTRIN_SYMBOL(float2uint_ru, ByXnack);
__device__ unsigned(float2uint_rd)(float x) HIPINTRIN_SYMBOL(float2uint_rd, ByXnack);
__device__ long long(float2ll_rn)(float x) HIPINTRIN_SYMBOL(float2ll_rn, ByXnack);
__device__ long long(float2ll_rz)(float x) HIPINTRIN_SYMBOL(float2ll_rz, ByXnack);
__device__ long long(float2ll_ru)(float x) HIPINTRIN_SYMBOL(float2ll_ru, ByXnack);
__device__ long long(float2ll_rd)(float x) HIPINTRIN_SYMBOL(float2ll_rd, ByXnack);
__device__ unsigned long long(float2ull_rn)(float x) HIPINTRIN_SYMBOL(float2ull_rn, ByXnack);
__device__ unsigned long long(float2ull_rz)(float x) HIPINTRIN_SYMBOL(float2ull_rz, ByXnack);
__device__ unsigned long long(float2ull_ru)(float x) HIPINTRIN_SYMBOL(float2ull_ru, ByXnack);
__device__ unsigned long long(float2ull_rd)(float x) HIPINTRIN_SYMBOL(float2ull_rd, ByXnack);
__device__ int(double2int_rn)(double x) HIPINTRIN_SYMBOL(double2int_rn, ByXnack);
__device__ int(double2int_rz)(double x) HIPINTRIN_SYMBOL(double2int_rz, ByXnack);
__device__ int(double2int_ru)(double x) HIPINTRIN_SYMBOL(double2int_ru, ByXnack);
__device__ int(double2int_rd)(double x) HIPINTRIN_SYMBOL(double2int_rd, ByXnack);
__device__ unsigned(double2uint_rn)(double x) HIPINTRIN_SYMBOL(double2uint_rn, ByXnack);
__device__ unsigned(double2uint_rz)(double x) HIPINTRIN_SYMBOL(double2uint_rz, ByXnack);
__device__ unsigned(double2uint_ru)(double x) HIPINTRIN_SYMBOL(double2uint_ru, ByXnack);
__device__ unsigned(double2uint_rd)(double x) HIPINTRIN_SYMBOL(double2uint_rd, ByXnack);
__device__ long long(double2ll_rn)(double x) HIPINTRIN_SYMBOL(double2ll_rn, ByXnack);
__device__ long long(double2ll_rz)(double x) HIPINTRIN_SYMBOL(double2ll_rz, ByXnack);
__device__ long long(double2ll_ru)(double x) HIPINTRIN_SYMBOL(double2ll_ru, ByXnack);
__device__ long long(double2ll_rd)(double x) HIPINTRIN_SYMBOL(double2ll_rd, ByXnack);
__device__ unsigned long long(double2ull_rn)(double x) HIPINTRIN_SYMBOL(double2ull_rn, ByXnack);
__device__ unsigned long long(double2ull_rz)(double x) HIPINTRIN_SYMBOL(double2ull_rz, ByXnack);
__device__ unsigned long long(double2ull_ru)(double x) HIPINTRIN_SYMBOL(double2ull_ru, ByXnack);
__device__ unsigned long long(double2ull_rd)(double x) HIPINTRIN_SYMBOL(double2ull_rd, ByXnack);
__device__ float(int2float_rn)(int x) HIPINTRIN_SYMBOL(int2float_rn, ByAll);
__device__ float(int2float_rz)(int x) HIPINTRIN_SYMBOL(int2float_rz, ByConversion);
__device__ float(int2float_ru)(int x) HIPINTRIN_SYMBOL(int2float_ru, ByConversion);
__device__ float(int2float_rd)(int x) HIPINTRIN_SYMBOL(int2float_rd, ByConversion);
__device__ float(uint2float_rn)(unsigned x) HIPINTRIN_SYMBOL(uint2float_rn, ByAll);
__device__ float(uint2float_rz)(unsigned x) HIPINTRIN_SYMBOL(uint2float_rz, ByConversion);
__device__ float(uint2float_ru)(unsigned x) HIPINTRIN_SYMBOL(uint2float_ru, ByConversion);
__device__ float(uint2float_rd)(unsigned x) HIPINTRIN_SYMBOL(uint2float_rd, ByConversion);
__device__ float(ll2float_rn)(long long x) HIPINTRIN_SYMBOL(ll2float_rn, ByAll);
__device__ float(ll2float_rz)(long long x) HIPINTRIN_SYMBOL(ll2float_rz, ByConversion);
__device__ float(ll2float_ru)(long long x) HIPINTRIN_SYMBOL(ll2float_ru, ByConversion);
__device__ float(ll2float_rd)(long long x) HIPINTRIN_SYMBOL(ll2float_rd, ByConversion);
__device__ float(ull2float_rn)(unsigned long long x) HIPINTRIN_SYMBOL(ull2float_rn, ByAll);
__device__ float(ull2float_rz)(unsigned long long x) HIPINTRIN_SYMBOL(ull2float_rz, ByConversion);
__device__ float(ull2float_ru)(unsigned long long x) HIPINTRIN_SYMBOL(ull2float_ru, ByConversion);
__device__ float(ull2float_rd)(unsigned long long x) HIPINTRIN_SYMBOL(ull2float_rd, ByConversion);
__device__ double(int2double_rn)(int x) HIPINTRIN_SYMBOL(int2double_rn, ByAll);
__device__ double(uint2double_rn)(unsigned x) HIPINTRIN_SYMBOL(uint2double_rn, ByAll);
__device__ double(ll2double_rn)(long long x) HIPINTRIN_SYMBOL(ll2double_rn, ByAll);
__device__ double(ll2double_rz)(long long x) HIPINTRIN_SYMBOL(ll2double_rz, ByConversion);
__device__ double(ll2double_ru)(long long x) HIPINTRIN_SYMBOL(ll2double_ru, ByConversion);
__device__ double(ll2double_rd)(long long x) HIPINTRIN_SYMBOL(ll2double_rd, ByConversion);
__device__ double(ull2double_rn)(unsigned long long x) HIPINTRIN_SYMBOL(ull2double_rn, ByAll);
__device__ double(ull2double_rz)(unsigned long long x) HIPINTRIN_SYMBOL(ull2double_rz, ByConversion);
__device__ double(ull2double_ru)(unsigned long long x) HIPINTRIN_SYMBOL(ull2double_ru, ByConversion);
__device__ double(ull2double_rd)(unsigned long long x) HIPINTRIN_SYMBOL(ull2double_rd, ByConversion);
__device__ float(double2float_rn)(double x) HIPINTRIN_SYMBOL(double2float_rn, ByXnack);
__device__ float(double2float_rz)(double x) HIPINTRIN_SYMBOL(double2float_rz, ByMode);
__device__ float(double2float_ru)(double x) HIPINTRIN_SYMBOL(double2float_ru, ByMode);
__device__ float(double2float_rd)(double x) HIPINTRIN_SYMBOL(double2float_rd, ByMode);
__device__ signed char(float2char_rn)(float x) HIPINTRIN_SYMBOL(float2char_rn, ByXnack);
__device__ signed char(float2char_rz)(float x) HIPINTRIN_SYMBOL(float2char_rz, ByXnack);
__device__ signed char(float2char_ru)(float x) HIPINTRIN_SYMBOL(float2char_ru, ByXnack);
__device__ signed char(float2char_rd)(float x) HIPINTRIN_SYMBOL(float2char_rd, ByXnack);
__device__ unsigned char(float2uchar_rn)(float x) HIPINTRIN_SYMBOL(float2uchar_rn, ByXnack);
__device__ unsigned char(float2uchar_rz)(float x) HIPINTRIN_SYMBOL(float2uchar_rz, ByXnack);
__device__ unsigned char(float2uchar_ru)(float x) HIPINTRIN_SYMBOL(float2uchar_ru, ByXnack);
__device__ unsigned char(float2uchar_rd)(float x) HIPINTRIN_SYMBOL(float2uchar_rd, ByXnack);
__device__ short(float2short_rn)(float x) HIPINTRIN_SYMBOL(float2short_rn, ByXnack);
__device__ short(float2short_rz)(float x) HIPINTRIN_SYMBOL(float2short_rz, ByXnack);
__device__ short(float2short_ru)(float x) HIPINTRIN_SYMBOL(float2short_ru, ByXnack);
__device__ short(float2short_rd)(float x) HIPINTRIN_SYMBOL(float2short_rd, ByXnack);
__device__ unsigned short(float2ushort_rn)(float x) HIPINTRIN_SYMBOL(float2ushort_rn, ByXnack);
__device__ unsigned short(float2ushort_rz)(float x) HIPINTRIN_SYMBOL(float2ushort_rz, ByXnack);
__device__ unsigned short(float2ushort_ru)(float x) HIPINTRIN_SYMBOL(float2ushort_ru, ByXnack);
__device__ unsigned short(float2ushort_rd)(float x) HIPINTRIN_SYMBOL(float2ushort_rd, ByXnack);
__device__ signed char(double2char_rn)(double x) HIPINTRIN_SYMBOL(double2char_rn, ByXnack);
__device__ signed char(double2char_rz)(double x) HIPINTRIN_SYMBOL(double2char_rz, ByXnack);
__device__ signed char(double2char_ru)(double x) HIPINTRIN_SYMBOL(double2char_ru, ByXnack);
__device__ signed char(double2char_rd)(double x) HIPINTRIN_SYMBOL(double2char_rd, ByXnack);
__device__ unsigned char(double2uchar_rn)(double x) HIPINTRIN_SYMBOL(double2uchar_rn, ByXnack);
__device__ unsigned char(double2uchar_rz)(double x) HIPINTRIN_SYMBOL(double2uchar_rz, ByXnack);
__device__ unsigned char(double2uchar_ru)(double x) HIPINTRIN_SYMBOL(double2uchar_ru, ByXnack);
__device__ unsigned char(double2uchar_rd)(double x) HIPINTRIN_SYMBOL(double2uchar_rd, ByXnack);
__device__ short(double2short_rn)(double x) HIPINTRIN_SYMBOL(double2short_rn, ByXnack);
__device__ short(double2short_rz)(double x) HIPINTRIN_SYMBOL(double2short_rz, ByXnack);
__device__ short(double2short_ru)(double x) HIPINTRIN_SYMBOL(double2short_ru, ByXnack);
__device__ short(double2short_rd)(double x) HIPINTRIN_SYMBOL(double2short_rd, ByXnack);
__device__ unsigned short(double2ushort_rn)(double x) HIPINTRIN_SYMBOL(double2ushort_rn, ByXnack);
__device__ unsigned short(double2ushort_rz)(double x) HIPINTRIN_SYMBOL(double2ushort_rz, ByXnack);
__device__ unsigned short(double2ushort_ru)(double x) HIPINTRIN_SYMBOL(double2ushort_ru, ByXnack);
__device__ unsigned short(double2ushort_rd)(double x) HIPINTRIN_SYMBOL(double2ushort_rd, ByXnack);

HIPINTRIN_END_SYMBOLS;
} // namespace hipintrin

#if !defined(HIPINTRIN_NO_CONVERSION)
namespace hipintrin {
#if !HIPINTRIN_DEVICE_PASS
HIPINTRIN_YIELD_TO_HOST(signed char(__float2char_rn)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(signed char(__float2char_rz)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(signed char(__float2char_ru)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(signed char(__float2char_rd)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(unsigned char(__float2uchar_rn)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(unsigned char(__float2uchar_rz)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(unsigned char(__float2uchar_ru)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(unsigned char(__float2uchar_rd)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(short(__float2short_rn)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(short(__float2short_rz)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(short(__float2short_ru)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(short(__float2short_rd)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(unsigned short(__float2ushort_rn)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(unsigned short(__float2ushort_rz)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(unsigned short(__float2ushort_ru)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(unsigned short(__float2ushort_rd)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(signed char(__double2char_rn)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(signed char(__double2char_rz)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(signed char(__double2char_ru)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(signed char(__double2char_rd)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(unsigned char(__double2uchar_rn)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(unsigned char(__double2uchar_rz)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(unsigned char(__double2uchar_ru)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(unsigned char(__double2uchar_rd)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(short(__double2short_rn)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(short(__double2short_rz)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(short(__double2short_ru)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(short(__double2short_rd)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(unsigned short(__double2ushort_rn)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(unsigned short(__double2ushort_rz)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(unsigned short(__double2ushort_ru)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(unsigned short(__double2ushort_rd)(detail::Reluctant<double>))
#endif
} // namespace hipintrin

using hipintrin::__float2int_rn;
using hipintrin::__float2int_rz;
using hipintrin::__float2int_ru;
using hipintrin::__float2int_rd;
using hipintrin::__float2uint_rn;
using hipintrin::__float2uint_rz;
using hipintrin::__float2uint_ru;
using hipintrin::__float2uint_rd;
using hipintrin::__float2ll_rn;
using hipintrin::__float2ll_rz;
using hipintrin::__float2ll_ru;
using hipintrin::__float2ll_rd;
using hipintrin::__float2ull_rn;
using hipintrin::__float2ull_rz;
using hipintrin::__float2ull_ru;
using hipintrin::__float2ull_rd;
using hipintrin::__double2int_rn;
using hipintrin::__double2int_rz;
using hipintrin::__double2int_ru;
using hipintrin::__double2int_rd;
using hipintrin::__double2uint_rn;
using hipintrin::__double2uint_rz;
using hipintrin::__double2uint_ru;
using hipintrin::__double2uint_rd;
using hipintrin::__double2ll_rn;
using hipintrin::__double2ll_rz;
using hipintrin::__double2ll_ru;
using hipintrin::__double2ll_rd;
using hipintrin::__double2ull_rn;
using hipintrin::__double2ull_rz;
using hipintrin::__double2ull_ru;
using hipintrin::__double2ull_rd;
using hipintrin::__int2float_rz;
using hipintrin::__int2float_ru;
using hipintrin::__int2float_rd;
using hipintrin::__uint2float_rz;
using hipintrin::__uint2float_ru;
using hipintrin::__uint2float_rd;
using hipintrin::__ll2float_rz;
using hipintrin::__ll2float_ru;
using hipintrin::__ll2float_rd;
using hipintrin::__ull2float_rz;
using hipintrin::__ull2float_ru;
using hipintrin::__ull2float_rd;
using hipintrin::__ll2double_rz;
using hipintrin::__ll2double_ru;
using hipintrin::__ll2double_rd;
using hipintrin::__ull2double_rz;
using hipintrin::__ull2double_ru;
using hipintrin::__ull2double_rd;
using hipintrin::__double2float_rn;
using hipintrin::__double2float_rz;
using hipintrin::__double2float_ru;
using hipintrin::__double2float_rd;
using hipintrin::__float2char_rn;
using hipintrin::__float2char_rz;
using hipintrin::__float2char_ru;
using hipintrin::__float2char_rd;
using hipintrin::__float2uchar_rn;
using hipintrin::__float2uchar_rz;
using hipintrin::__float2uchar_ru;
using hipintrin::__float2uchar_rd;
using hipintrin::__float2short_rn;
using hipintrin::__float2short_rz;
using hipintrin::__float2short_ru;
using hipintrin::__float2short_rd;
using hipintrin::__float2ushort_rn;
using hipintrin::__float2ushort_rz;
using hipintrin::__float2ushort_ru;
using hipintrin::__float2ushort_rd;
using hipintrin::__double2char_rn;
using hipintrin::__double2char_rz;
using hipintrin::__double2char_ru;
using hipintrin::__double2char_rd;
using hipintrin::__double2uchar_rn;
using hipintrin::__double2uchar_rz;
using hipintrin::__double2uchar_ru;
using hipintrin::__double2uchar_rd;
using hipintrin::__double2short_rn;
using hipintrin::__double2short_rz;
using hipintrin::__double2short_ru;
using hipintrin::__double2short_rd;
using hipintrin::__double2ushort_rn;
using hipintrin::__double2ushort_rz;
using hipintrin::__double2ushort_ru;
using hipintrin::__double2ushort_rd;
#endif
