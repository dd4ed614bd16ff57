// The other names of the functions of dot.h.
// Written by tools/generate from catalogue/.

namespace hipintrin {
HIPINTRIN_BEGIN_SYMBOLS;

__device__ int(dp4a)(int a, int b, int sum) HIPINTRIN_SYMBOL(dp4a_i32, ByGeneration);
__device__ unsigned(dp4a)(unsigned a, unsigned b, unsigned sum) HIPINTRIN_SYMBOL(dp4a_u32, ByGeneration);
__device__ int(dp4a)(char4 a, char4 b, int sum) HIPINTRIN_SYMBOL(dp4a_char4, ByGeneration);
__device__ unsigned(dp4a)(uchar4 a, uchar4 b, unsigned sum) HIPINTRIN_SYMBOL(dp4a_uchar4, ByGeneration);
__device__ int(dp2a_lo)(int a, int b, int sum) HIPINTRIN_SYMBOL(dp2a_lo_i32, ByGeneration);
__device__ unsigned(dp2a_lo)(unsigned a, unsigned b, unsigned sum) HIPINTRIN_SYMBOL(dp2a_lo_u32, ByGeneration);
__device__ int(dp2a_lo)(short2 a, char4 b, int sum) HIPINTRIN_SYMBOL(dp2a_lo_char4, ByGeneration);
__device__ unsigned(dp2a_lo)(ushort2 a, uchar4 b, unsigned sum) HIPINTRIN_SYMBOL(dp2a_lo_uchar4, ByGeneration);
__device__ int(dp2a_hi)(int a, int b, int sum) HIPINTRIN_SYMBOL(dp2a_hi_i32, ByGeneration);
__device__ unsigned(dp2a_hi)(unsigned a, unsigned b, unsigned sum) HIPINTRIN_SYMBOL(dp2a_hi_u32, ByGeneration);
__device__ int(dp2a_hi)(short2 a, char4 b, int sum) HIPINTRIN_SYMBOL(dp2a_hi_char4, ByGeneration);
__device__ unsigned(dp2a_hi)(ushort2 a, uchar4 b, unsigned sum) HIPINTRIN_SYMBOL(dp2a_hi_uchar4, ByGeneration);

HIPINTRIN_END_SYMBOLS;
} // namespace hipintrin

#if !defined(HIPINTRIN_NO_DOT)
namespace hipintrin {
HIPINTRIN_BEHIND_SHIMS(__dp4a)
HIPINTRIN_BEHIND_SHIMS(__dp2a_lo)
HIPINTRIN_BEHIND_SHIMS(__dp2a_hi)
} // namespace hipintrin

using namespace hipintrin::behind_shims;
#endif
