// The other names of the functions of cast.h.
// Written by tools/generate from catalogue/.

namespace hipintrin {
HIPINTRIN_BEGIN_SYMBOLS;

__device__ int(float_as_int)(float x) HIPINTRIN_SYMBOL(float_as_int, ByAll);
__device__ unsigned(float_as_uint)(float x) HIPINTRIN_SYMBOL(float_as_uint, ByAll);
__device__ float(int_as_float)(int x) HIPINTRIN_SYMBOL(int_as_float, ByAll);
__device__ float(uint_as_float)(unsigned x) HIPINTRIN_SYMBOL(uint_as_float, ByAll);
__device__ long long(double_as_longlong)(double x) HIPINTRIN_SYMBOL(double_as_longlong, ByAll);
__device__ double(longlong_as_double)(long long x) HIPINTRIN_SYMBOL(longlong_as_double, ByAll);
__device__ int(double2hiint)(double x) HIPINTRIN_SYMBOL(double2hiint, ByAll);
__device__ int(double2loint)(double x) HIPINTRIN_SYMBOL(double2loint, ByAll);
__device__ double(hiloint2double)(int high, int low) HIPINTRIN_SYMBOL(hiloint2double, ByAll);

HIPINTRIN_END_SYMBOLS;
} // namespace hipintrin
