// What the declarations of integer.h need.
// Written by tools/generate from catalogue/.

#include "../detail/routing.h"

#include "../detail/hip_results.h"

#if !defined(HIPINTRIN_NO_INTEGER)
#if defined(HIPINTRIN_WARP32)
#ifndef __popc
#define __popc hipintrin_popc
#pragma push_macro("__popc")
#endif
#ifndef __popcll
#define __popcll hipintrin_popcll
#pragma push_macro("__popcll")
#endif
#ifndef __umul24
#define __umul24 hipintrin_umul24
#pragma push_macro("__umul24")
#endif
#endif
#ifndef __ffs
#define __ffs hipintrin_ffs
#pragma push_macro("__ffs")
#endif
#ifndef __ffsll
#define __ffsll hipintrin_ffsll
#pragma push_macro("__ffsll")
#endif
#ifndef __fns
#define __fns hipintrin_fns
#pragma push_macro("__fns")
#endif
#ifndef __byte_perm
#define __byte_perm hipintrin_byte_perm
#pragma push_macro("__byte_perm")
#endif
#ifndef __funnelshift_l
#define __funnelshift_l hipintrin_funnelshift_l
#pragma push_macro("__funnelshift_l")
#endif
#ifndef __funnelshift_lc
#define __funnelshift_lc hipintrin_funnelshift_lc
#pragma push_macro("__funnelshift_lc")
#endif
#ifndef __nv_bswap16
#define __nv_bswap16 hipintrin_nv_bswap16
#pragma push_macro("__nv_bswap16")
#endif
#ifndef __nv_bswap32
#define __nv_bswap32 hipintrin_nv_bswap32
#pragma push_macro("__nv_bswap32")
#endif
#ifndef __nv_bswap64
#define __nv_bswap64 hipintrin_nv_bswap64
#pragma push_macro("__nv_bswap64")
#endif
#ifndef __rhadd
#define __rhadd hipintrin_rhadd
#pragma push_macro("__rhadd")
#endif
#ifndef __uhadd
#define __uhadd hipintrin_uhadd
#pragma push_macro("__uhadd")
#endif
#ifndef __urhadd
#define __urhadd hipintrin_urhadd
#pragma push_macro("__urhadd")
#endif
#ifndef __sad
#define __sad hipintrin_sad
#pragma push_macro("__sad")
#endif
#ifndef __usad
#define __usad hipintrin_usad
#pragma push_macro("__usad")
#endif
#ifndef __hip_hc_add8pk
#define __hip_hc_add8pk hipintrin_hip_hc_add8pk
#pragma push_macro("__hip_hc_add8pk")
#endif
#ifndef __hip_hc_sub8pk
#define __hip_hc_sub8pk hipintrin_hip_hc_sub8pk
#pragma push_macro("__hip_hc_sub8pk")
#endif
#ifndef __hip_hc_mul8pk
#define __hip_hc_mul8pk hipintrin_hip_hc_mul8pk
#pragma push_macro("__hip_hc_mul8pk")
#endif
#if !HIPINTRIN_HAS_READ_HALVES
#ifndef __hadd
#define __hadd hipintrin_hadd
#pragma push_macro("__hadd")
#endif
#endif
#endif
