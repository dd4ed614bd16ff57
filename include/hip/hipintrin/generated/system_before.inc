// What the declarations of system.h need.
// Written by tools/generate from catalogue/.

#include "../detail/routing.h"

namespace hipintrin {
namespace detail {
HIPINTRIN_BEGIN_SYMBOLS;

__device__ unsigned char(ldca)(const unsigned char* address) HIPINTRIN_SYMBOL(ldca_8, ByAll);
__device__ unsigned short(ldca)(const unsigned short* address) HIPINTRIN_SYMBOL(ldca_16, ByAll);
__device__ unsigned(ldca)(const unsigned* address) HIPINTRIN_SYMBOL(ldca_32, ByAll);
__device__ unsigned long long(ldca)(const unsigned long long* address) HIPINTRIN_SYMBOL(ldca_64, ByAll);
__device__ hipintrin_uint4(ldca)(const hipintrin_uint4* address) HIPINTRIN_SYMBOL(ldca_128, ByAll);
__device__ unsigned char(ldcg)(const unsigned char* address) HIPINTRIN_SYMBOL(ldcg_8, ByAll);
__device__ unsigned short(ldcg)(const unsigned short* address) HIPINTRIN_SYMBOL(ldcg_16, ByAll);
__device__ unsigned(ldcg)(const unsigned* address) HIPINTRIN_SYMBOL(ldcg_32, ByAll);
__device__ unsigned long long(ldcg)(const unsigned long long* address) HIPINTRIN_SYMBOL(ldcg_64, ByAll);
__device__ hipintrin_uint4(ldcg)(const hipintrin_uint4* address) HIPINTRIN_SYMBOL(ldcg_128, ByAll);
__device__ unsigned char(ldcs)(const unsigned char* address) HIPINTRIN_SYMBOL(ldcs_8, ByAll);
__device__ unsigned short(ldcs)(const unsigned short* address) HIPINTRIN_SYMBOL(ldcs_16, ByAll);
__device__ unsigned(ldcs)(const unsigned* address) HIPINTRIN_SYMBOL(ldcs_32, ByAll);
__device__ unsigned long long(ldcs)(const unsigned long long* address) HIPINTRIN_SYMBOL(ldcs_64, ByAll);
__device__ hipintrin_uint4(ldcs)(const hipintrin_uint4* address) HIPINTRIN_SYMBOL(ldcs_128, ByAll);
__device__ unsigned char(ldlu)(const unsigned char* address) HIPINTRIN_SYMBOL(ldlu_8, ByAll);
__device__ unsigned short(ldlu)(const unsigned short* address) HIPINTRIN_SYMBOL(ldlu_16, ByAll);
__device__ unsigned(ldlu)(const unsigned* address) HIPINTRIN_SYMBOL(ldlu_32, ByAll);
__device__ unsigned long long(ldlu)(const unsigned long long* address) HIPINTRIN_SYMBOL(ldlu_64, ByAll);
__device__ hipintrin_uint4(ldlu)(const hipintrin_uint4* address) HIPINTRIN_SYMBOL(ldlu_128, ByAll);
__device__ unsigned char(ldcv)(const unsigned char* address) HIPINTRIN_SYMBOL(ldcv_8, ByAll);
__device__ unsigned short(ldcv)(const unsigned short* address) HIPINTRIN_SYMBOL(ldcv_16, ByAll);
__device__ unsigned(ldcv)(const unsigned* address) HIPINTRIN_SYMBOL(ldcv_32, ByAll);
__device__ unsigned long long(ldcv)(const unsigned long long* address) HIPINTRIN_SYMBOL(ldcv_64, ByAll);
__device__ hipintrin_uint4(ldcv)(const hipintrin_uint4* address) HIPINTRIN_SYMBOL(ldcv_128, ByAll);
__device__ void(stwb)(unsigned char* address, unsigned char value) HIPINTRIN_SYMBOL(stwb_8, ByAll);
__device__ void(stwb)(unsigned short* address, unsigned short value) HIPINTRIN_SYMBOL(stwb_16, ByAll);
__device__ void(stwb)(unsigned* address, unsigned value) HIPINTRIN_SYMBOL(stwb_32, ByAll);
__device__ void(stwb)(unsigned long long* address, unsigned long long value) HIPINTRIN_SYMBOL(stwb_64, ByAll);
__device__ void(stwb)(hipintrin_uint4* address, hipintrin_uint4 value) HIPINTRIN_SYMBOL(stwb_128, ByAll);
__device__ void(stcg)(unsigned char* address, unsigned char value) HIPINTRIN_SYMBOL(stcg_8, ByAll);
__device__ void(stcg)(unsigned short* address, unsigned short value) HIPINTRIN_SYMBOL(stcg_16, ByAll);
__device__ void(stcg)(unsigned* address, unsigned value) HIPINTRIN_SYMBOL(stcg_32, ByAll);
__device__ void(stcg)(unsigned long long* address, unsigned long long value) HIPINTRIN_SYMBOL(stcg_64, ByAll);
__device__ void(stcg)(hipintrin_uint4* address, hipintrin_uint4 value) HIPINTRIN_SYMBOL(stcg_128, ByAll);
__device__ void(stcs)(unsigned char* address, unsigned char value) HIPINTRIN_SYMBOL(stcs_8, ByAll);
__device__ void(stcs)(unsigned short* address, unsigned short value) HIPINTRIN_SYMBOL(stcs_16, ByAll);
__device__ void(stcs)(unsigned* address, unsigned value) HIPINTRIN_SYMBOL(stcs_32, ByAll);
__device__ void(stcs)(unsigned long long* address, unsigned long long value) HIPINTRIN_SYMBOL(stcs_64, ByAll);
__device__ void(stcs)(hipintrin_uint4* address, hipintrin_uint4 value) HIPINTRIN_SYMBOL(stcs_128, ByAll);
__device__ void(stwt)(unsigned char* address, unsigned char value) HIPINTRIN_SYMBOL(stwt_8, ByAll);
__device__ void(stwt)(unsigned short* address, unsigned short value) HIPINTRIN_SYMBOL(stwt_16, ByAll);
__device__ void(stwt)(unsigned* address, unsigned value) HIPINTRIN_SYMBOL(stwt_32, ByAll);
__device__ void(stwt)(unsigned long long* address, unsigned long long value) HIPINTRIN_SYMBOL(stwt_64, ByAll);
__device__ void(stwt)(hipintrin_uint4* address, hipintrin_uint4 value) HIPINTRIN_SYMBOL(stwt_128, ByAll);

HIPINTRIN_END_SYMBOLS;
} // namespace detail
} // namespace hipintrin

#include "../detail/access.h"
