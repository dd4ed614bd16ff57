// The other names of the functions of integer.h.
// Written by tools/generate from catalogue/.

namespace hipintrin {
HIPINTRIN_BEGIN_SYMBOLS;

__device__ int(popc)(unsigned x) HIPINTRIN_SYMBOL(popc, ByAll);
__device__ int(popcll)(unsigned long long x) HIPINTRIN_SYMBOL(popcll, ByAll);
__device__ int(clz)(int x) HIPINTRIN_SYMBOL(clz, ByAll);
__device__ int(clzll)(long long x) HIPINTRIN_SYMBOL(clzll, ByAll);
__device__ unsigned(brev)(unsigned x) HIPINTRIN_SYMBOL(brev, ByAll);
__device__ unsigned long long(brevll)(unsigned long long x) HIPINTRIN_SYMBOL(brevll, ByAll);
__device__ int(ffs)(int x) HIPINTRIN_SYMBOL(ffs, ByAll);
__device__ int(ffsll)(long long x) HIPINTRIN_SYMBOL(ffsll, ByAll);
__device__ unsigned(fns)(unsigned mask, unsigned base, int offset) HIPINTRIN_SYMBOL(fns, ByAll);
__device__ unsigned(byte_perm)(unsigned low, unsigned high, unsigned selectors) HIPINTRIN_SYMBOL(byte_perm, ByAll);
__device__ unsigned(funnelshift_l)(unsigned low, unsigned high, unsigned shift) HIPINTRIN_SYMBOL(funnelshift_l, ByAll);
__device__ unsigned(funnelshift_lc)(unsigned low, unsigned high, unsigned shift) HIPINTRIN_SYMBOL(funnelshift_lc, ByAll);
__device__ unsigned(funnelshift_r)(unsigned low, unsigned high, unsigned shift) HIPINTRIN_SYMBOL(funnelshift_r, ByAll);
__device__ unsigned(funnelshift_rc)(unsigned low, unsigned high, unsigned shift) HIPINTRIN_SYMBOL(funnelshift_rc, ByAll);
__device__ unsigned short(nv_bswap16)(unsigned short x) HIPINTRIN_SYMBOL(nv_bswap16, ByAll);
__device__ unsigned(nv_bswap32)(unsigned x) HIPINTRIN_SYMBOL(nv_bswap32, ByAll);
__device__ unsigned long long(nv_bswap64)(unsigned long long x) HIPINTRIN_SYMBOL(nv_bswap64, ByAll);
__device__ int(hadd)(int a, int b) HIPINTRIN_SYMBOL(hadd, ByXnack);
__device__ int(rhadd)(int a, int b) HIPINTRIN_SYMBOL(rhadd, ByXnack);
__device__ unsigned(uhadd)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(uhadd, ByAll);
__device__ unsigned(urhadd)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(urhadd, ByXnack);
__device__ unsigned(sad)(int a, int b, unsigned sum) HIPINTRIN_SYMBOL(sad, ByAll);
__device__ unsigned(usad)(unsigned a, unsigned b, unsigned sum) HIPINTRIN_SYMBOL(usad, ByAll);
__device__ int(mul24)(int a, int b) HIPINTRIN_SYMBOL(mul24, ByAll);
__device__ unsigned(umul24)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(umul24, ByAll);
__device__ int(mulhi)(int a, int b) HIPINTRIN_SYMBOL(mulhi, ByAll);
__device__ unsigned(umulhi)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(umulhi, ByAll);
__device__ long long(mul64hi)(long long a, long long b) HIPINTRIN_SYMBOL(mul64hi, ByAll);
__device__ unsigned long long(umul64hi)(unsigned long long a, unsigned long long b) HIPINTRIN_SYMBOL(umul64hi, ByAll);
__device__ char4(hip_hc_add8pk)(char4 a, char4 b) HIPINTRIN_SYMBOL(hip_hc_add8pk, ByAll);
__device__ char4(hip_hc_sub8pk)(char4 a, char4 b) HIPINTRIN_SYMBOL(hip_hc_sub8pk, ByAll);
__device__ char4(hip_hc_mul8pk)(char4 a, char4 b) HIPINTRIN_SYMBOL(hip_hc_mul8pk, ByAll);

HIPINTRIN_END_SYMBOLS;
} // namespace hipintrin

#if !defined(HIPINTRIN_NO_INTEGER)
namespace hipintrin {
#if !HIPINTRIN_DEVICE_PASS
HIPINTRIN_YIELD_TO_HOST(unsigned short(__nv_bswap16)(detail::Reluctant<unsigned short>))
HIPINTRIN_YIELD_TO_HOST(unsigned(__nv_bswap32)(detail::Reluctant<unsigned>))
HIPINTRIN_YIELD_TO_HOST(unsigned long long(__nv_bswap64)(detail::Reluctant<unsigned long long>))
#endif
} // namespace hipintrin

#if defined(HIPINTRIN_WARP32)
using hipintrin::__popc;
using hipintrin::__popcll;
using hipintrin::__ffs;
using hipintrin::__ffsll;
using hipintrin::__fns;
using hipintrin::__umul24;
#endif
using hipintrin::__byte_perm;
using hipintrin::__funnelshift_l;
using hipintrin::__funnelshift_lc;
using hipintrin::__nv_bswap16;
using hipintrin::__nv_bswap32;
using hipintrin::__nv_bswap64;
using hipintrin::__hadd;
using hipintrin::__rhadd;
using hipintrin::__uhadd;
using hipintrin::__urhadd;
using hipintrin::__sad;
using hipintrin::__usad;
using hipintrin::__hip_hc_add8pk;
using hipintrin::__hip_hc_sub8pk;
using hipintrin::__hip_hc_mul8pk;
#endif

#include "../detail/native_integers.h"
