// The other names of the functions of fast_math.h.
// Written by tools/generate from catalogue/.

namespace hipintrin {
HIPINTRIN_BEGIN_SYMBOLS;

__device__ float(fdividef)(float x, float y) HIPINTRIN_SYMBOL(fdividef, ByXnack);
__device__ float(expf)(float x) HIPINTRIN_SYMBOL(expf, ByAll);
__device__ float(exp10f)(float x) HIPINTRIN_SYMBOL(exp10f, ByAll);
__device__ float(log2f)(float x) HIPINTRIN_SYMBOL(log2f, ByXnack);
__device__ float(tanhf)(float x) HIPINTRIN_SYMBOL(tanhf, ByXnack);
__device__ float(logf)(float x) HIPINTRIN_SYMBOL(logf, ByXnack);
__device__ float(log10f)(float x) HIPINTRIN_SYMBOL(log10f, ByXnack);
__device__ float(sinf)(float x) HIPINTRIN_SYMBOL(sinf, ByXnack);
__device__ float(cosf)(float x) HIPINTRIN_SYMBOL(cosf, ByXnack);
__device__ float(tanf)(float x) HIPINTRIN_SYMBOL(tanf, ByXnack);
__device__ void(sincosf)(float x, float* sine, float* cosine) HIPINTRIN_SYMBOL(sincosf, ByXnack);
__device__ float(powf)(float x, float y) HIPINTRIN_SYMBOL(powf, ByXnack);

HIPINTRIN_END_SYMBOLS;
} // namespace hipintrin

#if !defined(HIPINTRIN_NO_FAST_MATH)
namespace hipintrin {
#if !HIPINTRIN_DEVICE_PASS
HIPINTRIN_YIELD_TO_HOST(float(__tanhf)(detail::Reluctant<float>))
#endif
} // namespace hipintrin

using hipintrin::__fdividef;
using hipintrin::__expf;
using hipintrin::__exp10f;
using hipintrin::__log2f;
using hipintrin::__tanhf;
#endif
