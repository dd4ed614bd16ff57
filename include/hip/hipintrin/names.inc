// Written by tools/update-names from the catalogue. routing.h explains it.

#if !defined(HIPINTRIN_NO_CONVERSION)
#ifndef __float2int_rn
#define __float2int_rn hipintrin_float2int_rn
HIPINTRIN_RENAMED(float2int_rn)
#endif
#ifndef __float2int_rz
#define __float2int_rz hipintrin_float2int_rz
HIPINTRIN_RENAMED(float2int_rz)
#endif
#ifndef __float2int_ru
#define __float2int_ru hipintrin_float2int_ru
HIPINTRIN_RENAMED(float2int_ru)
#endif
#ifndef __float2int_rd
#define __float2int_rd hipintrin_float2int_rd
HIPINTRIN_RENAMED(float2int_rd)
#endif
#ifndef __float2uint_rn
#define __float2uint_rn hipintrin_float2uint_rn
HIPINTRIN_RENAMED(float2uint_rn)
#endif
#ifndef __float2uint_rz
#define __float2uint_rz hipintrin_float2uint_rz
HIPINTRIN_RENAMED(float2uint_rz)
#endif
#ifndef __float2uint_ru
#define __float2uint_ru hipintrin_float2uint_ru
HIPINTRIN_RENAMED(float2uint_ru)
#endif
#ifndef __float2uint_rd
#define __float2uint_rd hipintrin_float2uint_rd
HIPINTRIN_RENAMED(float2uint_rd)
#endif
#ifndef __float2ll_rn
#define __float2ll_rn hipintrin_float2ll_rn
HIPINTRIN_RENAMED(float2ll_rn)
#endif
#ifndef __float2ll_rz
#define __float2ll_rz hipintrin_float2ll_rz
HIPINTRIN_RENAMED(float2ll_rz)
#endif
#ifndef __float2ll_ru
#define __float2ll_ru hipintrin_float2ll_ru
HIPINTRIN_RENAMED(float2ll_ru)
#endif
#ifndef __float2ll_rd
#define __float2ll_rd hipintrin_float2ll_rd
HIPINTRIN_RENAMED(float2ll_rd)
#endif
#ifndef __float2ull_rn
#define __float2ull_rn hipintrin_float2ull_rn
HIPINTRIN_RENAMED(float2ull_rn)
#endif
#ifndef __float2ull_rz
#define __float2ull_rz hipintrin_float2ull_rz
HIPINTRIN_RENAMED(float2ull_rz)
#endif
#ifndef __float2ull_ru
#define __float2ull_ru hipintrin_float2ull_ru
HIPINTRIN_RENAMED(float2ull_ru)
#endif
#ifndef __float2ull_rd
#define __float2ull_rd hipintrin_float2ull_rd
HIPINTRIN_RENAMED(float2ull_rd)
#endif
#ifndef __double2int_rn
#define __double2int_rn hipintrin_double2int_rn
HIPINTRIN_RENAMED(double2int_rn)
#endif
#ifndef __double2int_rz
#define __double2int_rz hipintrin_double2int_rz
HIPINTRIN_RENAMED(double2int_rz)
#endif
#ifndef __double2int_ru
#define __double2int_ru hipintrin_double2int_ru
HIPINTRIN_RENAMED(double2int_ru)
#endif
#ifndef __double2int_rd
#define __double2int_rd hipintrin_double2int_rd
HIPINTRIN_RENAMED(double2int_rd)
#endif
#ifndef __double2uint_rn
#define __double2uint_rn hipintrin_double2uint_rn
HIPINTRIN_RENAMED(double2uint_rn)
#endif
#ifndef __double2uint_rz
#define __double2uint_rz hipintrin_double2uint_rz
HIPINTRIN_RENAMED(double2uint_rz)
#endif
#ifndef __double2uint_ru
#define __double2uint_ru hipintrin_double2uint_ru
HIPINTRIN_RENAMED(double2uint_ru)
#endif
#ifndef __double2uint_rd
#define __double2uint_rd hipintrin_double2uint_rd
HIPINTRIN_RENAMED(double2uint_rd)
#endif
#ifndef __double2ll_rn
#define __double2ll_rn hipintrin_double2ll_rn
HIPINTRIN_RENAMED(double2ll_rn)
#endif
#ifndef __double2ll_rz
#define __double2ll_rz hipintrin_double2ll_rz
HIPINTRIN_RENAMED(double2ll_rz)
#endif
#ifndef __double2ll_ru
#define __double2ll_ru hipintrin_double2ll_ru
HIPINTRIN_RENAMED(double2ll_ru)
#endif
#ifndef __double2ll_rd
#define __double2ll_rd hipintrin_double2ll_rd
HIPINTRIN_RENAMED(double2ll_rd)
#endif
#ifndef __double2ull_rn
#define __double2ull_rn hipintrin_double2ull_rn
HIPINTRIN_RENAMED(double2ull_rn)
#endif
#ifndef __double2ull_rz
#define __double2ull_rz hipintrin_double2ull_rz
HIPINTRIN_RENAMED(double2ull_rz)
#endif
#ifndef __double2ull_ru
#define __double2ull_ru hipintrin_double2ull_ru
HIPINTRIN_RENAMED(double2ull_ru)
#endif
#ifndef __double2ull_rd
#define __double2ull_rd hipintrin_double2ull_rd
HIPINTRIN_RENAMED(double2ull_rd)
#endif
#ifndef __int2float_rz
#define __int2float_rz hipintrin_int2float_rz
HIPINTRIN_RENAMED(int2float_rz)
#endif
#ifndef __int2float_ru
#define __int2float_ru hipintrin_int2float_ru
HIPINTRIN_RENAMED(int2float_ru)
#endif
#ifndef __int2float_rd
#define __int2float_rd hipintrin_int2float_rd
HIPINTRIN_RENAMED(int2float_rd)
#endif
#ifndef __uint2float_rz
#define __uint2float_rz hipintrin_uint2float_rz
HIPINTRIN_RENAMED(uint2float_rz)
#endif
#ifndef __uint2float_ru
#define __uint2float_ru hipintrin_uint2float_ru
HIPINTRIN_RENAMED(uint2float_ru)
#endif
#ifndef __uint2float_rd
#define __uint2float_rd hipintrin_uint2float_rd
HIPINTRIN_RENAMED(uint2float_rd)
#endif
#ifndef __ll2float_rz
#define __ll2float_rz hipintrin_ll2float_rz
HIPINTRIN_RENAMED(ll2float_rz)
#endif
#ifndef __ll2float_ru
#define __ll2float_ru hipintrin_ll2float_ru
HIPINTRIN_RENAMED(ll2float_ru)
#endif
#ifndef __ll2float_rd
#define __ll2float_rd hipintrin_ll2float_rd
HIPINTRIN_RENAMED(ll2float_rd)
#endif
#ifndef __ull2float_rz
#define __ull2float_rz hipintrin_ull2float_rz
HIPINTRIN_RENAMED(ull2float_rz)
#endif
#ifndef __ull2float_ru
#define __ull2float_ru hipintrin_ull2float_ru
HIPINTRIN_RENAMED(ull2float_ru)
#endif
#ifndef __ull2float_rd
#define __ull2float_rd hipintrin_ull2float_rd
HIPINTRIN_RENAMED(ull2float_rd)
#endif
#ifndef __ll2double_rz
#define __ll2double_rz hipintrin_ll2double_rz
HIPINTRIN_RENAMED(ll2double_rz)
#endif
#ifndef __ll2double_ru
#define __ll2double_ru hipintrin_ll2double_ru
HIPINTRIN_RENAMED(ll2double_ru)
#endif
#ifndef __ll2double_rd
#define __ll2double_rd hipintrin_ll2double_rd
HIPINTRIN_RENAMED(ll2double_rd)
#endif
#ifndef __ull2double_rz
#define __ull2double_rz hipintrin_ull2double_rz
HIPINTRIN_RENAMED(ull2double_rz)
#endif
#ifndef __ull2double_ru
#define __ull2double_ru hipintrin_ull2double_ru
HIPINTRIN_RENAMED(ull2double_ru)
#endif
#ifndef __ull2double_rd
#define __ull2double_rd hipintrin_ull2double_rd
HIPINTRIN_RENAMED(ull2double_rd)
#endif
#ifndef __double2float_rn
#define __double2float_rn hipintrin_double2float_rn
HIPINTRIN_RENAMED(double2float_rn)
#endif
#ifndef __double2float_rz
#define __double2float_rz hipintrin_double2float_rz
HIPINTRIN_RENAMED(double2float_rz)
#endif
#ifndef __double2float_ru
#define __double2float_ru hipintrin_double2float_ru
HIPINTRIN_RENAMED(double2float_ru)
#endif
#ifndef __double2float_rd
#define __double2float_rd hipintrin_double2float_rd
HIPINTRIN_RENAMED(double2float_rd)
#endif
HIPINTRIN_ADDED(float2char_rn, signed char (float))
HIPINTRIN_ADDED(float2char_rz, signed char (float))
HIPINTRIN_ADDED(float2char_ru, signed char (float))
HIPINTRIN_ADDED(float2char_rd, signed char (float))
HIPINTRIN_ADDED(float2uchar_rn, unsigned char (float))
HIPINTRIN_ADDED(float2uchar_rz, unsigned char (float))
HIPINTRIN_ADDED(float2uchar_ru, unsigned char (float))
HIPINTRIN_ADDED(float2uchar_rd, unsigned char (float))
HIPINTRIN_ADDED(float2short_rn, short (float))
HIPINTRIN_ADDED(float2short_rz, short (float))
HIPINTRIN_ADDED(float2short_ru, short (float))
HIPINTRIN_ADDED(float2short_rd, short (float))
HIPINTRIN_ADDED(float2ushort_rn, unsigned short (float))
HIPINTRIN_ADDED(float2ushort_rz, unsigned short (float))
HIPINTRIN_ADDED(float2ushort_ru, unsigned short (float))
HIPINTRIN_ADDED(float2ushort_rd, unsigned short (float))
HIPINTRIN_ADDED(double2char_rn, signed char (double))
HIPINTRIN_ADDED(double2char_rz, signed char (double))
HIPINTRIN_ADDED(double2char_ru, signed char (double))
HIPINTRIN_ADDED(double2char_rd, signed char (double))
HIPINTRIN_ADDED(double2uchar_rn, unsigned char (double))
HIPINTRIN_ADDED(double2uchar_rz, unsigned char (double))
HIPINTRIN_ADDED(double2uchar_ru, unsigned char (double))
HIPINTRIN_ADDED(double2uchar_rd, unsigned char (double))
HIPINTRIN_ADDED(double2short_rn, short (double))
HIPINTRIN_ADDED(double2short_rz, short (double))
HIPINTRIN_ADDED(double2short_ru, short (double))
HIPINTRIN_ADDED(double2short_rd, short (double))
HIPINTRIN_ADDED(double2ushort_rn, unsigned short (double))
HIPINTRIN_ADDED(double2ushort_rz, unsigned short (double))
HIPINTRIN_ADDED(double2ushort_ru, unsigned short (double))
HIPINTRIN_ADDED(double2ushort_rd, unsigned short (double))
#endif

#if !defined(HIPINTRIN_NO_INTEGER)
#ifndef __hip_hc_add8pk
#define __hip_hc_add8pk hipintrin_hip_hc_add8pk
HIPINTRIN_RENAMED(hip_hc_add8pk)
#endif
#ifndef __hip_hc_sub8pk
#define __hip_hc_sub8pk hipintrin_hip_hc_sub8pk
HIPINTRIN_RENAMED(hip_hc_sub8pk)
#endif
#ifndef __hip_hc_mul8pk
#define __hip_hc_mul8pk hipintrin_hip_hc_mul8pk
HIPINTRIN_RENAMED(hip_hc_mul8pk)
#endif
#endif

#if !defined(HIPINTRIN_NO_INTEGER) && defined(HIPINTRIN_WARP32)
#ifndef __popc
#define __popc hipintrin_popc
HIPINTRIN_RENAMED(popc)
#endif
#ifndef __popcll
#define __popcll hipintrin_popcll
HIPINTRIN_RENAMED(popcll)
#endif
#ifndef __ffs
#define __ffs hipintrin_ffs
HIPINTRIN_RENAMED(ffs)
#endif
#ifndef __ffsll
#define __ffsll hipintrin_ffsll
HIPINTRIN_RENAMED(ffsll)
#endif
#endif

#if !defined(HIPINTRIN_NO_INTEGER)
#ifndef __fns
#define __fns hipintrin_fns
HIPINTRIN_RENAMED(fns)
#endif
#ifndef __byte_perm
#define __byte_perm hipintrin_byte_perm
HIPINTRIN_RENAMED(byte_perm)
#endif
#ifndef __funnelshift_l
#define __funnelshift_l hipintrin_funnelshift_l
HIPINTRIN_RENAMED(funnelshift_l)
#endif
#ifndef __funnelshift_lc
#define __funnelshift_lc hipintrin_funnelshift_lc
HIPINTRIN_RENAMED(funnelshift_lc)
#endif
#ifndef __nv_bswap16
#define __nv_bswap16 hipintrin_nv_bswap16
HIPINTRIN_RENAMED(nv_bswap16)
#endif
HIPINTRIN_ADDED(nv_bswap16, unsigned short (unsigned short))
#ifndef __nv_bswap32
#define __nv_bswap32 hipintrin_nv_bswap32
HIPINTRIN_RENAMED(nv_bswap32)
#endif
HIPINTRIN_ADDED(nv_bswap32, unsigned (unsigned))
#ifndef __nv_bswap64
#define __nv_bswap64 hipintrin_nv_bswap64
HIPINTRIN_RENAMED(nv_bswap64)
#endif
HIPINTRIN_ADDED(nv_bswap64, unsigned long long (unsigned long long))
#endif

#if !defined(HIPINTRIN_NO_INTEGER) && !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H) && \
    !defined(_HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_)
#ifndef __hadd
#define __hadd hipintrin_hadd
HIPINTRIN_RENAMED(hadd)
#endif
#endif

#if !defined(HIPINTRIN_NO_INTEGER)
#ifndef __rhadd
#define __rhadd hipintrin_rhadd
HIPINTRIN_RENAMED(rhadd)
#endif
#ifndef __uhadd
#define __uhadd hipintrin_uhadd
HIPINTRIN_RENAMED(uhadd)
#endif
#ifndef __urhadd
#define __urhadd hipintrin_urhadd
HIPINTRIN_RENAMED(urhadd)
#endif
#ifndef __sad
#define __sad hipintrin_sad
HIPINTRIN_RENAMED(sad)
#endif
#ifndef __usad
#define __usad hipintrin_usad
HIPINTRIN_RENAMED(usad)
#endif
#endif

#if !defined(HIPINTRIN_NO_INTEGER) && defined(HIPINTRIN_WARP32)
#ifndef __umul24
#define __umul24 hipintrin_umul24
HIPINTRIN_RENAMED(umul24)
#endif
#endif

#if !defined(HIPINTRIN_NO_ARITHMETIC)
#ifndef __fadd_rn
#define __fadd_rn hipintrin_fadd_rn
#define hipintrin_fadd_rn(...) HIPINTRIN_CALL(2, fadd_rn, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fadd_rn, float, (float, float))
#endif
#ifndef __fadd_rz
#define __fadd_rz hipintrin_fadd_rz
#define hipintrin_fadd_rz(...) HIPINTRIN_CALL(2, fadd_rz, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fadd_rz, float, (float, float))
#endif
#ifndef __fadd_ru
#define __fadd_ru hipintrin_fadd_ru
#define hipintrin_fadd_ru(...) HIPINTRIN_CALL(2, fadd_ru, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fadd_ru, float, (float, float))
#endif
#ifndef __fadd_rd
#define __fadd_rd hipintrin_fadd_rd
#define hipintrin_fadd_rd(...) HIPINTRIN_CALL(2, fadd_rd, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fadd_rd, float, (float, float))
#endif
#ifndef __fsub_rn
#define __fsub_rn hipintrin_fsub_rn
#define hipintrin_fsub_rn(...) HIPINTRIN_CALL(2, fsub_rn, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fsub_rn, float, (float, float))
#endif
#ifndef __fsub_rz
#define __fsub_rz hipintrin_fsub_rz
#define hipintrin_fsub_rz(...) HIPINTRIN_CALL(2, fsub_rz, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fsub_rz, float, (float, float))
#endif
#ifndef __fsub_ru
#define __fsub_ru hipintrin_fsub_ru
#define hipintrin_fsub_ru(...) HIPINTRIN_CALL(2, fsub_ru, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fsub_ru, float, (float, float))
#endif
#ifndef __fsub_rd
#define __fsub_rd hipintrin_fsub_rd
#define hipintrin_fsub_rd(...) HIPINTRIN_CALL(2, fsub_rd, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fsub_rd, float, (float, float))
#endif
#ifndef __fmul_rn
#define __fmul_rn hipintrin_fmul_rn
#define hipintrin_fmul_rn(...) HIPINTRIN_CALL(2, fmul_rn, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fmul_rn, float, (float, float))
#endif
#ifndef __fmul_rz
#define __fmul_rz hipintrin_fmul_rz
#define hipintrin_fmul_rz(...) HIPINTRIN_CALL(2, fmul_rz, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fmul_rz, float, (float, float))
#endif
#ifndef __fmul_ru
#define __fmul_ru hipintrin_fmul_ru
#define hipintrin_fmul_ru(...) HIPINTRIN_CALL(2, fmul_ru, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fmul_ru, float, (float, float))
#endif
#ifndef __fmul_rd
#define __fmul_rd hipintrin_fmul_rd
#define hipintrin_fmul_rd(...) HIPINTRIN_CALL(2, fmul_rd, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fmul_rd, float, (float, float))
#endif
#ifndef __fdiv_rn
#define __fdiv_rn hipintrin_fdiv_rn
#define hipintrin_fdiv_rn(...) HIPINTRIN_CALL(2, fdiv_rn, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fdiv_rn, float, (float, float))
#endif
#ifndef __fdiv_rz
#define __fdiv_rz hipintrin_fdiv_rz
#define hipintrin_fdiv_rz(...) HIPINTRIN_CALL(2, fdiv_rz, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fdiv_rz, float, (float, float))
#endif
#ifndef __fdiv_ru
#define __fdiv_ru hipintrin_fdiv_ru
#define hipintrin_fdiv_ru(...) HIPINTRIN_CALL(2, fdiv_ru, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fdiv_ru, float, (float, float))
#endif
#ifndef __fdiv_rd
#define __fdiv_rd hipintrin_fdiv_rd
#define hipintrin_fdiv_rd(...) HIPINTRIN_CALL(2, fdiv_rd, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fdiv_rd, float, (float, float))
#endif
#ifndef __fmaf_rn
#define __fmaf_rn hipintrin_fmaf_rn
#define hipintrin_fmaf_rn(...) HIPINTRIN_CALL(3, fmaf_rn, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fmaf_rn, float, (float, float, float))
#endif
#ifndef __fmaf_rz
#define __fmaf_rz hipintrin_fmaf_rz
#define hipintrin_fmaf_rz(...) HIPINTRIN_CALL(3, fmaf_rz, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fmaf_rz, float, (float, float, float))
#endif
#ifndef __fmaf_ru
#define __fmaf_ru hipintrin_fmaf_ru
#define hipintrin_fmaf_ru(...) HIPINTRIN_CALL(3, fmaf_ru, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fmaf_ru, float, (float, float, float))
#endif
#ifndef __fmaf_rd
#define __fmaf_rd hipintrin_fmaf_rd
#define hipintrin_fmaf_rd(...) HIPINTRIN_CALL(3, fmaf_rd, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fmaf_rd, float, (float, float, float))
#endif
#ifndef __fmaf_ieee_rn
#define __fmaf_ieee_rn hipintrin_fmaf_ieee_rn
#define hipintrin_fmaf_ieee_rn(...) HIPINTRIN_CALL(3, fmaf_ieee_rn, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fmaf_ieee_rn, float, (float, float, float))
#endif
#ifndef __fmaf_ieee_rz
#define __fmaf_ieee_rz hipintrin_fmaf_ieee_rz
#define hipintrin_fmaf_ieee_rz(...) HIPINTRIN_CALL(3, fmaf_ieee_rz, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fmaf_ieee_rz, float, (float, float, float))
#endif
#ifndef __fmaf_ieee_ru
#define __fmaf_ieee_ru hipintrin_fmaf_ieee_ru
#define hipintrin_fmaf_ieee_ru(...) HIPINTRIN_CALL(3, fmaf_ieee_ru, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fmaf_ieee_ru, float, (float, float, float))
#endif
#ifndef __fmaf_ieee_rd
#define __fmaf_ieee_rd hipintrin_fmaf_ieee_rd
#define hipintrin_fmaf_ieee_rd(...) HIPINTRIN_CALL(3, fmaf_ieee_rd, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fmaf_ieee_rd, float, (float, float, float))
#endif
#ifndef __frcp_rn
#define __frcp_rn hipintrin_frcp_rn
HIPINTRIN_RENAMED(frcp_rn)
#endif
HIPINTRIN_ADDED(frcp_rn, float (float))
#ifndef __frcp_rz
#define __frcp_rz hipintrin_frcp_rz
HIPINTRIN_RENAMED(frcp_rz)
#endif
HIPINTRIN_ADDED(frcp_rz, float (float))
#ifndef __frcp_ru
#define __frcp_ru hipintrin_frcp_ru
HIPINTRIN_RENAMED(frcp_ru)
#endif
HIPINTRIN_ADDED(frcp_ru, float (float))
#ifndef __frcp_rd
#define __frcp_rd hipintrin_frcp_rd
HIPINTRIN_RENAMED(frcp_rd)
#endif
HIPINTRIN_ADDED(frcp_rd, float (float))
#ifndef __fsqrt_rn
#define __fsqrt_rn hipintrin_fsqrt_rn
HIPINTRIN_RENAMED(fsqrt_rn)
#endif
HIPINTRIN_ADDED(fsqrt_rn, float (float))
#ifndef __fsqrt_rz
#define __fsqrt_rz hipintrin_fsqrt_rz
HIPINTRIN_RENAMED(fsqrt_rz)
#endif
HIPINTRIN_ADDED(fsqrt_rz, float (float))
#ifndef __fsqrt_ru
#define __fsqrt_ru hipintrin_fsqrt_ru
HIPINTRIN_RENAMED(fsqrt_ru)
#endif
HIPINTRIN_ADDED(fsqrt_ru, float (float))
#ifndef __fsqrt_rd
#define __fsqrt_rd hipintrin_fsqrt_rd
HIPINTRIN_RENAMED(fsqrt_rd)
#endif
HIPINTRIN_ADDED(fsqrt_rd, float (float))
#ifndef __frsqrt_rn
#define __frsqrt_rn hipintrin_frsqrt_rn
HIPINTRIN_RENAMED(frsqrt_rn)
#endif
HIPINTRIN_ADDED(frsqrt_rn, float (float))
#ifndef __saturatef
#define __saturatef hipintrin_saturatef
HIPINTRIN_RENAMED(saturatef)
#endif
HIPINTRIN_ADDED(saturatef, float (float))
#ifndef __dadd_rn
#define __dadd_rn hipintrin_dadd_rn
#define hipintrin_dadd_rn(...) HIPINTRIN_CALL(2, dadd_rn, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(dadd_rn, double, (double, double))
#endif
#ifndef __dadd_rz
#define __dadd_rz hipintrin_dadd_rz
#define hipintrin_dadd_rz(...) HIPINTRIN_CALL(2, dadd_rz, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(dadd_rz, double, (double, double))
#endif
#ifndef __dadd_ru
#define __dadd_ru hipintrin_dadd_ru
#define hipintrin_dadd_ru(...) HIPINTRIN_CALL(2, dadd_ru, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(dadd_ru, double, (double, double))
#endif
#ifndef __dadd_rd
#define __dadd_rd hipintrin_dadd_rd
#define hipintrin_dadd_rd(...) HIPINTRIN_CALL(2, dadd_rd, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(dadd_rd, double, (double, double))
#endif
#ifndef __dsub_rn
#define __dsub_rn hipintrin_dsub_rn
#define hipintrin_dsub_rn(...) HIPINTRIN_CALL(2, dsub_rn, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(dsub_rn, double, (double, double))
#endif
#ifndef __dsub_rz
#define __dsub_rz hipintrin_dsub_rz
#define hipintrin_dsub_rz(...) HIPINTRIN_CALL(2, dsub_rz, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(dsub_rz, double, (double, double))
#endif
#ifndef __dsub_ru
#define __dsub_ru hipintrin_dsub_ru
#define hipintrin_dsub_ru(...) HIPINTRIN_CALL(2, dsub_ru, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(dsub_ru, double, (double, double))
#endif
#ifndef __dsub_rd
#define __dsub_rd hipintrin_dsub_rd
#define hipintrin_dsub_rd(...) HIPINTRIN_CALL(2, dsub_rd, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(dsub_rd, double, (double, double))
#endif
#ifndef __dmul_rn
#define __dmul_rn hipintrin_dmul_rn
#define hipintrin_dmul_rn(...) HIPINTRIN_CALL(2, dmul_rn, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(dmul_rn, double, (double, double))
#endif
#ifndef __dmul_rz
#define __dmul_rz hipintrin_dmul_rz
#define hipintrin_dmul_rz(...) HIPINTRIN_CALL(2, dmul_rz, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(dmul_rz, double, (double, double))
#endif
#ifndef __dmul_ru
#define __dmul_ru hipintrin_dmul_ru
#define hipintrin_dmul_ru(...) HIPINTRIN_CALL(2, dmul_ru, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(dmul_ru, double, (double, double))
#endif
#ifndef __dmul_rd
#define __dmul_rd hipintrin_dmul_rd
#define hipintrin_dmul_rd(...) HIPINTRIN_CALL(2, dmul_rd, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(dmul_rd, double, (double, double))
#endif
#ifndef __ddiv_rn
#define __ddiv_rn hipintrin_ddiv_rn
#define hipintrin_ddiv_rn(...) HIPINTRIN_CALL(2, ddiv_rn, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(ddiv_rn, double, (double, double))
#endif
#ifndef __ddiv_rz
#define __ddiv_rz hipintrin_ddiv_rz
#define hipintrin_ddiv_rz(...) HIPINTRIN_CALL(2, ddiv_rz, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(ddiv_rz, double, (double, double))
#endif
#ifndef __ddiv_ru
#define __ddiv_ru hipintrin_ddiv_ru
#define hipintrin_ddiv_ru(...) HIPINTRIN_CALL(2, ddiv_ru, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(ddiv_ru, double, (double, double))
#endif
#ifndef __ddiv_rd
#define __ddiv_rd hipintrin_ddiv_rd
#define hipintrin_ddiv_rd(...) HIPINTRIN_CALL(2, ddiv_rd, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(ddiv_rd, double, (double, double))
#endif
#ifndef __fma_rn
#define __fma_rn hipintrin_fma_rn
#define hipintrin_fma_rn(...) HIPINTRIN_CALL(3, fma_rn, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fma_rn, double, (double, double, double))
#endif
#ifndef __fma_rz
#define __fma_rz hipintrin_fma_rz
#define hipintrin_fma_rz(...) HIPINTRIN_CALL(3, fma_rz, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fma_rz, double, (double, double, double))
#endif
#ifndef __fma_ru
#define __fma_ru hipintrin_fma_ru
#define hipintrin_fma_ru(...) HIPINTRIN_CALL(3, fma_ru, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fma_ru, double, (double, double, double))
#endif
#ifndef __fma_rd
#define __fma_rd hipintrin_fma_rd
#define hipintrin_fma_rd(...) HIPINTRIN_CALL(3, fma_rd, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(fma_rd, double, (double, double, double))
#endif
#ifndef __drcp_rn
#define __drcp_rn hipintrin_drcp_rn
HIPINTRIN_RENAMED(drcp_rn)
#endif
HIPINTRIN_ADDED(drcp_rn, double (double))
#ifndef __drcp_rz
#define __drcp_rz hipintrin_drcp_rz
HIPINTRIN_RENAMED(drcp_rz)
#endif
HIPINTRIN_ADDED(drcp_rz, double (double))
#ifndef __drcp_ru
#define __drcp_ru hipintrin_drcp_ru
HIPINTRIN_RENAMED(drcp_ru)
#endif
HIPINTRIN_ADDED(drcp_ru, double (double))
#ifndef __drcp_rd
#define __drcp_rd hipintrin_drcp_rd
HIPINTRIN_RENAMED(drcp_rd)
#endif
HIPINTRIN_ADDED(drcp_rd, double (double))
#ifndef __dsqrt_rn
#define __dsqrt_rn hipintrin_dsqrt_rn
HIPINTRIN_RENAMED(dsqrt_rn)
#endif
HIPINTRIN_ADDED(dsqrt_rn, double (double))
#ifndef __dsqrt_rz
#define __dsqrt_rz hipintrin_dsqrt_rz
HIPINTRIN_RENAMED(dsqrt_rz)
#endif
HIPINTRIN_ADDED(dsqrt_rz, double (double))
#ifndef __dsqrt_ru
#define __dsqrt_ru hipintrin_dsqrt_ru
HIPINTRIN_RENAMED(dsqrt_ru)
#endif
HIPINTRIN_ADDED(dsqrt_ru, double (double))
#ifndef __dsqrt_rd
#define __dsqrt_rd hipintrin_dsqrt_rd
HIPINTRIN_RENAMED(dsqrt_rd)
#endif
HIPINTRIN_ADDED(dsqrt_rd, double (double))
HIPINTRIN_ADDED(fadd2_rn, hipintrin_float2 (hipintrin_float2, hipintrin_float2))
HIPINTRIN_ADDED(fadd2_rz, hipintrin_float2 (hipintrin_float2, hipintrin_float2))
HIPINTRIN_ADDED(fadd2_ru, hipintrin_float2 (hipintrin_float2, hipintrin_float2))
HIPINTRIN_ADDED(fadd2_rd, hipintrin_float2 (hipintrin_float2, hipintrin_float2))
HIPINTRIN_ADDED(fmul2_rn, hipintrin_float2 (hipintrin_float2, hipintrin_float2))
HIPINTRIN_ADDED(fmul2_rz, hipintrin_float2 (hipintrin_float2, hipintrin_float2))
HIPINTRIN_ADDED(fmul2_ru, hipintrin_float2 (hipintrin_float2, hipintrin_float2))
HIPINTRIN_ADDED(fmul2_rd, hipintrin_float2 (hipintrin_float2, hipintrin_float2))
HIPINTRIN_ADDED(ffma2_rn, hipintrin_float2 (hipintrin_float2, hipintrin_float2, hipintrin_float2))
HIPINTRIN_ADDED(ffma2_rz, hipintrin_float2 (hipintrin_float2, hipintrin_float2, hipintrin_float2))
HIPINTRIN_ADDED(ffma2_ru, hipintrin_float2 (hipintrin_float2, hipintrin_float2, hipintrin_float2))
HIPINTRIN_ADDED(ffma2_rd, hipintrin_float2 (hipintrin_float2, hipintrin_float2, hipintrin_float2))
#endif

#if !defined(HIPINTRIN_NO_SIMD)
HIPINTRIN_ADDED(vabs2, unsigned (unsigned))
HIPINTRIN_ADDED(vabsss2, unsigned (unsigned))
HIPINTRIN_ADDED(vneg2, unsigned (unsigned))
HIPINTRIN_ADDED(vnegss2, unsigned (unsigned))
#ifndef __vadd2
#define __vadd2 hipintrin_vadd2
#define hipintrin_vadd2(...) HIPINTRIN_CALL(2, vadd2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vadd2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vaddss2
#define __vaddss2 hipintrin_vaddss2
#define hipintrin_vaddss2(...) HIPINTRIN_CALL(2, vaddss2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vaddss2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vaddus2
#define __vaddus2 hipintrin_vaddus2
#define hipintrin_vaddus2(...) HIPINTRIN_CALL(2, vaddus2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vaddus2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsub2
#define __vsub2 hipintrin_vsub2
#define hipintrin_vsub2(...) HIPINTRIN_CALL(2, vsub2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsub2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsubss2
#define __vsubss2 hipintrin_vsubss2
#define hipintrin_vsubss2(...) HIPINTRIN_CALL(2, vsubss2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsubss2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsubus2
#define __vsubus2 hipintrin_vsubus2
#define hipintrin_vsubus2(...) HIPINTRIN_CALL(2, vsubus2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsubus2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vavgs2
#define __vavgs2 hipintrin_vavgs2
#define hipintrin_vavgs2(...) HIPINTRIN_CALL(2, vavgs2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vavgs2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vavgu2
#define __vavgu2 hipintrin_vavgu2
#define hipintrin_vavgu2(...) HIPINTRIN_CALL(2, vavgu2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vavgu2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vhaddu2
#define __vhaddu2 hipintrin_vhaddu2
#define hipintrin_vhaddu2(...) HIPINTRIN_CALL(2, vhaddu2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vhaddu2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vmaxs2
#define __vmaxs2 hipintrin_vmaxs2
#define hipintrin_vmaxs2(...) HIPINTRIN_CALL(2, vmaxs2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vmaxs2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vmaxu2
#define __vmaxu2 hipintrin_vmaxu2
#define hipintrin_vmaxu2(...) HIPINTRIN_CALL(2, vmaxu2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vmaxu2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vmins2
#define __vmins2 hipintrin_vmins2
#define hipintrin_vmins2(...) HIPINTRIN_CALL(2, vmins2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vmins2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vminu2
#define __vminu2 hipintrin_vminu2
#define hipintrin_vminu2(...) HIPINTRIN_CALL(2, vminu2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vminu2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vabsdiffs2
#define __vabsdiffs2 hipintrin_vabsdiffs2
#define hipintrin_vabsdiffs2(...) HIPINTRIN_CALL(2, vabsdiffs2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vabsdiffs2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vabsdiffu2
#define __vabsdiffu2 hipintrin_vabsdiffu2
#define hipintrin_vabsdiffu2(...) HIPINTRIN_CALL(2, vabsdiffu2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vabsdiffu2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsads2
#define __vsads2 hipintrin_vsads2
#define hipintrin_vsads2(...) HIPINTRIN_CALL(2, vsads2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsads2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsadu2
#define __vsadu2 hipintrin_vsadu2
#define hipintrin_vsadu2(...) HIPINTRIN_CALL(2, vsadu2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsadu2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmpeq2
#define __vcmpeq2 hipintrin_vcmpeq2
#define hipintrin_vcmpeq2(...) HIPINTRIN_CALL(2, vcmpeq2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmpeq2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmpne2
#define __vcmpne2 hipintrin_vcmpne2
#define hipintrin_vcmpne2(...) HIPINTRIN_CALL(2, vcmpne2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmpne2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmpges2
#define __vcmpges2 hipintrin_vcmpges2
#define hipintrin_vcmpges2(...) HIPINTRIN_CALL(2, vcmpges2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmpges2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmpgeu2
#define __vcmpgeu2 hipintrin_vcmpgeu2
#define hipintrin_vcmpgeu2(...) HIPINTRIN_CALL(2, vcmpgeu2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmpgeu2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmpgts2
#define __vcmpgts2 hipintrin_vcmpgts2
#define hipintrin_vcmpgts2(...) HIPINTRIN_CALL(2, vcmpgts2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmpgts2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmpgtu2
#define __vcmpgtu2 hipintrin_vcmpgtu2
#define hipintrin_vcmpgtu2(...) HIPINTRIN_CALL(2, vcmpgtu2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmpgtu2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmples2
#define __vcmples2 hipintrin_vcmples2
#define hipintrin_vcmples2(...) HIPINTRIN_CALL(2, vcmples2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmples2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmpleu2
#define __vcmpleu2 hipintrin_vcmpleu2
#define hipintrin_vcmpleu2(...) HIPINTRIN_CALL(2, vcmpleu2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmpleu2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmplts2
#define __vcmplts2 hipintrin_vcmplts2
#define hipintrin_vcmplts2(...) HIPINTRIN_CALL(2, vcmplts2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmplts2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmpltu2
#define __vcmpltu2 hipintrin_vcmpltu2
#define hipintrin_vcmpltu2(...) HIPINTRIN_CALL(2, vcmpltu2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmpltu2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vseteq2
#define __vseteq2 hipintrin_vseteq2
#define hipintrin_vseteq2(...) HIPINTRIN_CALL(2, vseteq2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vseteq2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetne2
#define __vsetne2 hipintrin_vsetne2
#define hipintrin_vsetne2(...) HIPINTRIN_CALL(2, vsetne2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetne2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetges2
#define __vsetges2 hipintrin_vsetges2
#define hipintrin_vsetges2(...) HIPINTRIN_CALL(2, vsetges2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetges2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetgeu2
#define __vsetgeu2 hipintrin_vsetgeu2
#define hipintrin_vsetgeu2(...) HIPINTRIN_CALL(2, vsetgeu2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetgeu2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetgts2
#define __vsetgts2 hipintrin_vsetgts2
#define hipintrin_vsetgts2(...) HIPINTRIN_CALL(2, vsetgts2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetgts2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetgtu2
#define __vsetgtu2 hipintrin_vsetgtu2
#define hipintrin_vsetgtu2(...) HIPINTRIN_CALL(2, vsetgtu2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetgtu2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetles2
#define __vsetles2 hipintrin_vsetles2
#define hipintrin_vsetles2(...) HIPINTRIN_CALL(2, vsetles2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetles2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetleu2
#define __vsetleu2 hipintrin_vsetleu2
#define hipintrin_vsetleu2(...) HIPINTRIN_CALL(2, vsetleu2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetleu2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetlts2
#define __vsetlts2 hipintrin_vsetlts2
#define hipintrin_vsetlts2(...) HIPINTRIN_CALL(2, vsetlts2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetlts2, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetltu2
#define __vsetltu2 hipintrin_vsetltu2
#define hipintrin_vsetltu2(...) HIPINTRIN_CALL(2, vsetltu2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetltu2, unsigned, (unsigned, unsigned))
#endif
HIPINTRIN_ADDED(vabs4, unsigned (unsigned))
HIPINTRIN_ADDED(vabsss4, unsigned (unsigned))
HIPINTRIN_ADDED(vneg4, unsigned (unsigned))
HIPINTRIN_ADDED(vnegss4, unsigned (unsigned))
#ifndef __vadd4
#define __vadd4 hipintrin_vadd4
#define hipintrin_vadd4(...) HIPINTRIN_CALL(2, vadd4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vadd4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vaddss4
#define __vaddss4 hipintrin_vaddss4
#define hipintrin_vaddss4(...) HIPINTRIN_CALL(2, vaddss4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vaddss4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vaddus4
#define __vaddus4 hipintrin_vaddus4
#define hipintrin_vaddus4(...) HIPINTRIN_CALL(2, vaddus4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vaddus4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsub4
#define __vsub4 hipintrin_vsub4
#define hipintrin_vsub4(...) HIPINTRIN_CALL(2, vsub4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsub4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsubss4
#define __vsubss4 hipintrin_vsubss4
#define hipintrin_vsubss4(...) HIPINTRIN_CALL(2, vsubss4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsubss4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsubus4
#define __vsubus4 hipintrin_vsubus4
#define hipintrin_vsubus4(...) HIPINTRIN_CALL(2, vsubus4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsubus4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vavgs4
#define __vavgs4 hipintrin_vavgs4
#define hipintrin_vavgs4(...) HIPINTRIN_CALL(2, vavgs4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vavgs4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vavgu4
#define __vavgu4 hipintrin_vavgu4
#define hipintrin_vavgu4(...) HIPINTRIN_CALL(2, vavgu4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vavgu4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vhaddu4
#define __vhaddu4 hipintrin_vhaddu4
#define hipintrin_vhaddu4(...) HIPINTRIN_CALL(2, vhaddu4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vhaddu4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vmaxs4
#define __vmaxs4 hipintrin_vmaxs4
#define hipintrin_vmaxs4(...) HIPINTRIN_CALL(2, vmaxs4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vmaxs4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vmaxu4
#define __vmaxu4 hipintrin_vmaxu4
#define hipintrin_vmaxu4(...) HIPINTRIN_CALL(2, vmaxu4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vmaxu4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vmins4
#define __vmins4 hipintrin_vmins4
#define hipintrin_vmins4(...) HIPINTRIN_CALL(2, vmins4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vmins4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vminu4
#define __vminu4 hipintrin_vminu4
#define hipintrin_vminu4(...) HIPINTRIN_CALL(2, vminu4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vminu4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vabsdiffs4
#define __vabsdiffs4 hipintrin_vabsdiffs4
#define hipintrin_vabsdiffs4(...) HIPINTRIN_CALL(2, vabsdiffs4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vabsdiffs4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vabsdiffu4
#define __vabsdiffu4 hipintrin_vabsdiffu4
#define hipintrin_vabsdiffu4(...) HIPINTRIN_CALL(2, vabsdiffu4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vabsdiffu4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsads4
#define __vsads4 hipintrin_vsads4
#define hipintrin_vsads4(...) HIPINTRIN_CALL(2, vsads4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsads4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsadu4
#define __vsadu4 hipintrin_vsadu4
#define hipintrin_vsadu4(...) HIPINTRIN_CALL(2, vsadu4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsadu4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmpeq4
#define __vcmpeq4 hipintrin_vcmpeq4
#define hipintrin_vcmpeq4(...) HIPINTRIN_CALL(2, vcmpeq4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmpeq4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmpne4
#define __vcmpne4 hipintrin_vcmpne4
#define hipintrin_vcmpne4(...) HIPINTRIN_CALL(2, vcmpne4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmpne4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmpges4
#define __vcmpges4 hipintrin_vcmpges4
#define hipintrin_vcmpges4(...) HIPINTRIN_CALL(2, vcmpges4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmpges4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmpgeu4
#define __vcmpgeu4 hipintrin_vcmpgeu4
#define hipintrin_vcmpgeu4(...) HIPINTRIN_CALL(2, vcmpgeu4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmpgeu4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmpgts4
#define __vcmpgts4 hipintrin_vcmpgts4
#define hipintrin_vcmpgts4(...) HIPINTRIN_CALL(2, vcmpgts4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmpgts4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmpgtu4
#define __vcmpgtu4 hipintrin_vcmpgtu4
#define hipintrin_vcmpgtu4(...) HIPINTRIN_CALL(2, vcmpgtu4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmpgtu4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmples4
#define __vcmples4 hipintrin_vcmples4
#define hipintrin_vcmples4(...) HIPINTRIN_CALL(2, vcmples4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmples4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmpleu4
#define __vcmpleu4 hipintrin_vcmpleu4
#define hipintrin_vcmpleu4(...) HIPINTRIN_CALL(2, vcmpleu4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmpleu4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmplts4
#define __vcmplts4 hipintrin_vcmplts4
#define hipintrin_vcmplts4(...) HIPINTRIN_CALL(2, vcmplts4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmplts4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vcmpltu4
#define __vcmpltu4 hipintrin_vcmpltu4
#define hipintrin_vcmpltu4(...) HIPINTRIN_CALL(2, vcmpltu4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vcmpltu4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vseteq4
#define __vseteq4 hipintrin_vseteq4
#define hipintrin_vseteq4(...) HIPINTRIN_CALL(2, vseteq4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vseteq4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetne4
#define __vsetne4 hipintrin_vsetne4
#define hipintrin_vsetne4(...) HIPINTRIN_CALL(2, vsetne4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetne4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetges4
#define __vsetges4 hipintrin_vsetges4
#define hipintrin_vsetges4(...) HIPINTRIN_CALL(2, vsetges4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetges4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetgeu4
#define __vsetgeu4 hipintrin_vsetgeu4
#define hipintrin_vsetgeu4(...) HIPINTRIN_CALL(2, vsetgeu4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetgeu4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetgts4
#define __vsetgts4 hipintrin_vsetgts4
#define hipintrin_vsetgts4(...) HIPINTRIN_CALL(2, vsetgts4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetgts4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetgtu4
#define __vsetgtu4 hipintrin_vsetgtu4
#define hipintrin_vsetgtu4(...) HIPINTRIN_CALL(2, vsetgtu4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetgtu4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetles4
#define __vsetles4 hipintrin_vsetles4
#define hipintrin_vsetles4(...) HIPINTRIN_CALL(2, vsetles4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetles4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetleu4
#define __vsetleu4 hipintrin_vsetleu4
#define hipintrin_vsetleu4(...) HIPINTRIN_CALL(2, vsetleu4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetleu4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetlts4
#define __vsetlts4 hipintrin_vsetlts4
#define hipintrin_vsetlts4(...) HIPINTRIN_CALL(2, vsetlts4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetlts4, unsigned, (unsigned, unsigned))
#endif
#ifndef __vsetltu4
#define __vsetltu4 hipintrin_vsetltu4
#define hipintrin_vsetltu4(...) HIPINTRIN_CALL(2, vsetltu4, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vsetltu4, unsigned, (unsigned, unsigned))
#endif
#endif

#if !defined(HIPINTRIN_NO_DPX)
#ifndef __vimax_s32_relu
#define __vimax_s32_relu hipintrin_vimax_s32_relu
#define hipintrin_vimax_s32_relu(...) HIPINTRIN_CALL(2, vimax_s32_relu, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vimax_s32_relu, int, (int, int))
#endif
#ifndef __vimax_s16x2_relu
#define __vimax_s16x2_relu hipintrin_vimax_s16x2_relu
#define hipintrin_vimax_s16x2_relu(...) HIPINTRIN_CALL(2, vimax_s16x2_relu, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vimax_s16x2_relu, unsigned, (unsigned, unsigned))
#endif
#ifndef __vimax3_s32
#define __vimax3_s32 hipintrin_vimax3_s32
#define hipintrin_vimax3_s32(...) HIPINTRIN_CALL(3, vimax3_s32, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vimax3_s32, int, (int, int, int))
#endif
#ifndef __vimax3_s32_relu
#define __vimax3_s32_relu hipintrin_vimax3_s32_relu
#define hipintrin_vimax3_s32_relu(...) HIPINTRIN_CALL(3, vimax3_s32_relu, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vimax3_s32_relu, int, (int, int, int))
#endif
#ifndef __vimax3_u32
#define __vimax3_u32 hipintrin_vimax3_u32
#define hipintrin_vimax3_u32(...) HIPINTRIN_CALL(3, vimax3_u32, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vimax3_u32, unsigned, (unsigned, unsigned, unsigned))
#endif
#ifndef __vimax3_s16x2
#define __vimax3_s16x2 hipintrin_vimax3_s16x2
#define hipintrin_vimax3_s16x2(...) HIPINTRIN_CALL(3, vimax3_s16x2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vimax3_s16x2, unsigned, (unsigned, unsigned, unsigned))
#endif
#ifndef __vimax3_s16x2_relu
#define __vimax3_s16x2_relu hipintrin_vimax3_s16x2_relu
#define hipintrin_vimax3_s16x2_relu(...) HIPINTRIN_CALL(3, vimax3_s16x2_relu, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vimax3_s16x2_relu, unsigned, (unsigned, unsigned, unsigned))
#endif
#ifndef __vimax3_u16x2
#define __vimax3_u16x2 hipintrin_vimax3_u16x2
#define hipintrin_vimax3_u16x2(...) HIPINTRIN_CALL(3, vimax3_u16x2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vimax3_u16x2, unsigned, (unsigned, unsigned, unsigned))
#endif
#ifndef __viaddmax_s32
#define __viaddmax_s32 hipintrin_viaddmax_s32
#define hipintrin_viaddmax_s32(...) HIPINTRIN_CALL(3, viaddmax_s32, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(viaddmax_s32, int, (int, int, int))
#endif
#ifndef __viaddmax_s32_relu
#define __viaddmax_s32_relu hipintrin_viaddmax_s32_relu
#define hipintrin_viaddmax_s32_relu(...) HIPINTRIN_CALL(3, viaddmax_s32_relu, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(viaddmax_s32_relu, int, (int, int, int))
#endif
#ifndef __viaddmax_u32
#define __viaddmax_u32 hipintrin_viaddmax_u32
#define hipintrin_viaddmax_u32(...) HIPINTRIN_CALL(3, viaddmax_u32, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(viaddmax_u32, unsigned, (unsigned, unsigned, unsigned))
#endif
#ifndef __viaddmax_s16x2
#define __viaddmax_s16x2 hipintrin_viaddmax_s16x2
#define hipintrin_viaddmax_s16x2(...) HIPINTRIN_CALL(3, viaddmax_s16x2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(viaddmax_s16x2, unsigned, (unsigned, unsigned, unsigned))
#endif
#ifndef __viaddmax_s16x2_relu
#define __viaddmax_s16x2_relu hipintrin_viaddmax_s16x2_relu
#define hipintrin_viaddmax_s16x2_relu(...) HIPINTRIN_CALL(3, viaddmax_s16x2_relu, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(viaddmax_s16x2_relu, unsigned, (unsigned, unsigned, unsigned))
#endif
#ifndef __viaddmax_u16x2
#define __viaddmax_u16x2 hipintrin_viaddmax_u16x2
#define hipintrin_viaddmax_u16x2(...) HIPINTRIN_CALL(3, viaddmax_u16x2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(viaddmax_u16x2, unsigned, (unsigned, unsigned, unsigned))
#endif
#ifndef __vibmax_s32
#define __vibmax_s32 hipintrin_vibmax_s32
#define hipintrin_vibmax_s32(...) HIPINTRIN_CALL(3, vibmax_s32, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vibmax_s32, int, (int, int, bool*))
#endif
#ifndef __vibmax_u32
#define __vibmax_u32 hipintrin_vibmax_u32
#define hipintrin_vibmax_u32(...) HIPINTRIN_CALL(3, vibmax_u32, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vibmax_u32, unsigned, (unsigned, unsigned, bool*))
#endif
#ifndef __vibmax_s16x2
#define __vibmax_s16x2 hipintrin_vibmax_s16x2
#define hipintrin_vibmax_s16x2(...) HIPINTRIN_CALL(4, vibmax_s16x2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vibmax_s16x2, unsigned, (unsigned, unsigned, bool*, bool*))
#endif
#ifndef __vibmax_u16x2
#define __vibmax_u16x2 hipintrin_vibmax_u16x2
#define hipintrin_vibmax_u16x2(...) HIPINTRIN_CALL(4, vibmax_u16x2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vibmax_u16x2, unsigned, (unsigned, unsigned, bool*, bool*))
#endif
#ifndef __vimin_s32_relu
#define __vimin_s32_relu hipintrin_vimin_s32_relu
#define hipintrin_vimin_s32_relu(...) HIPINTRIN_CALL(2, vimin_s32_relu, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vimin_s32_relu, int, (int, int))
#endif
#ifndef __vimin_s16x2_relu
#define __vimin_s16x2_relu hipintrin_vimin_s16x2_relu
#define hipintrin_vimin_s16x2_relu(...) HIPINTRIN_CALL(2, vimin_s16x2_relu, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vimin_s16x2_relu, unsigned, (unsigned, unsigned))
#endif
#ifndef __vimin3_s32
#define __vimin3_s32 hipintrin_vimin3_s32
#define hipintrin_vimin3_s32(...) HIPINTRIN_CALL(3, vimin3_s32, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vimin3_s32, int, (int, int, int))
#endif
#ifndef __vimin3_s32_relu
#define __vimin3_s32_relu hipintrin_vimin3_s32_relu
#define hipintrin_vimin3_s32_relu(...) HIPINTRIN_CALL(3, vimin3_s32_relu, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vimin3_s32_relu, int, (int, int, int))
#endif
#ifndef __vimin3_u32
#define __vimin3_u32 hipintrin_vimin3_u32
#define hipintrin_vimin3_u32(...) HIPINTRIN_CALL(3, vimin3_u32, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vimin3_u32, unsigned, (unsigned, unsigned, unsigned))
#endif
#ifndef __vimin3_s16x2
#define __vimin3_s16x2 hipintrin_vimin3_s16x2
#define hipintrin_vimin3_s16x2(...) HIPINTRIN_CALL(3, vimin3_s16x2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vimin3_s16x2, unsigned, (unsigned, unsigned, unsigned))
#endif
#ifndef __vimin3_s16x2_relu
#define __vimin3_s16x2_relu hipintrin_vimin3_s16x2_relu
#define hipintrin_vimin3_s16x2_relu(...) HIPINTRIN_CALL(3, vimin3_s16x2_relu, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vimin3_s16x2_relu, unsigned, (unsigned, unsigned, unsigned))
#endif
#ifndef __vimin3_u16x2
#define __vimin3_u16x2 hipintrin_vimin3_u16x2
#define hipintrin_vimin3_u16x2(...) HIPINTRIN_CALL(3, vimin3_u16x2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vimin3_u16x2, unsigned, (unsigned, unsigned, unsigned))
#endif
#ifndef __viaddmin_s32
#define __viaddmin_s32 hipintrin_viaddmin_s32
#define hipintrin_viaddmin_s32(...) HIPINTRIN_CALL(3, viaddmin_s32, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(viaddmin_s32, int, (int, int, int))
#endif
#ifndef __viaddmin_s32_relu
#define __viaddmin_s32_relu hipintrin_viaddmin_s32_relu
#define hipintrin_viaddmin_s32_relu(...) HIPINTRIN_CALL(3, viaddmin_s32_relu, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(viaddmin_s32_relu, int, (int, int, int))
#endif
#ifndef __viaddmin_u32
#define __viaddmin_u32 hipintrin_viaddmin_u32
#define hipintrin_viaddmin_u32(...) HIPINTRIN_CALL(3, viaddmin_u32, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(viaddmin_u32, unsigned, (unsigned, unsigned, unsigned))
#endif
#ifndef __viaddmin_s16x2
#define __viaddmin_s16x2 hipintrin_viaddmin_s16x2
#define hipintrin_viaddmin_s16x2(...) HIPINTRIN_CALL(3, viaddmin_s16x2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(viaddmin_s16x2, unsigned, (unsigned, unsigned, unsigned))
#endif
#ifndef __viaddmin_s16x2_relu
#define __viaddmin_s16x2_relu hipintrin_viaddmin_s16x2_relu
#define hipintrin_viaddmin_s16x2_relu(...) HIPINTRIN_CALL(3, viaddmin_s16x2_relu, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(viaddmin_s16x2_relu, unsigned, (unsigned, unsigned, unsigned))
#endif
#ifndef __viaddmin_u16x2
#define __viaddmin_u16x2 hipintrin_viaddmin_u16x2
#define hipintrin_viaddmin_u16x2(...) HIPINTRIN_CALL(3, viaddmin_u16x2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(viaddmin_u16x2, unsigned, (unsigned, unsigned, unsigned))
#endif
#ifndef __vibmin_s32
#define __vibmin_s32 hipintrin_vibmin_s32
#define hipintrin_vibmin_s32(...) HIPINTRIN_CALL(3, vibmin_s32, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vibmin_s32, int, (int, int, bool*))
#endif
#ifndef __vibmin_u32
#define __vibmin_u32 hipintrin_vibmin_u32
#define hipintrin_vibmin_u32(...) HIPINTRIN_CALL(3, vibmin_u32, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vibmin_u32, unsigned, (unsigned, unsigned, bool*))
#endif
#ifndef __vibmin_s16x2
#define __vibmin_s16x2 hipintrin_vibmin_s16x2
#define hipintrin_vibmin_s16x2(...) HIPINTRIN_CALL(4, vibmin_s16x2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vibmin_s16x2, unsigned, (unsigned, unsigned, bool*, bool*))
#endif
#ifndef __vibmin_u16x2
#define __vibmin_u16x2 hipintrin_vibmin_u16x2
#define hipintrin_vibmin_u16x2(...) HIPINTRIN_CALL(4, vibmin_u16x2, __VA_ARGS__)
HIPINTRIN_ROUTED_AND_SETTLED(vibmin_u16x2, unsigned, (unsigned, unsigned, bool*, bool*))
#endif
#endif

#if !defined(HIPINTRIN_NO_HALF) && (defined(__HIPCC_RTC__) || !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H))
#ifndef __double2half
#define __double2half hipintrin_double2half
#define hipintrin_double2half(...) HIPINTRIN_CALL(1, double2half, __VA_ARGS__)
HIPINTRIN_ROUTED(double2half, hipintrin_half, (double))
#endif
#endif

#if !defined(HIPINTRIN_NO_HALF)
HIPINTRIN_SHARED(float2half, hipintrin_half)
HIPINTRIN_SHARED(float2half_rn, hipintrin_half)
#endif

#if !defined(HIPINTRIN_NO_HALF) && (defined(__HIPCC_RTC__) || !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H))
#ifndef __float2half_rz
#define __float2half_rz hipintrin_float2half_rz
#define hipintrin_float2half_rz(...) HIPINTRIN_CALL(1, float2half_rz, __VA_ARGS__)
HIPINTRIN_ROUTED(float2half_rz, hipintrin_half, (float))
#endif
#ifndef __float2half_ru
#define __float2half_ru hipintrin_float2half_ru
#define hipintrin_float2half_ru(...) HIPINTRIN_CALL(1, float2half_ru, __VA_ARGS__)
HIPINTRIN_ROUTED(float2half_ru, hipintrin_half, (float))
#endif
#ifndef __float2half_rd
#define __float2half_rd hipintrin_float2half_rd
#define hipintrin_float2half_rd(...) HIPINTRIN_CALL(1, float2half_rd, __VA_ARGS__)
HIPINTRIN_ROUTED(float2half_rd, hipintrin_half, (float))
#endif
#ifndef __half2short_rn
#define __half2short_rn hipintrin_half2short_rn
#define hipintrin_half2short_rn(...) HIPINTRIN_CALL(1, half2short_rn, __VA_ARGS__)
HIPINTRIN_ROUTED(half2short_rn, short, (hipintrin_half))
#endif
#ifndef __half2short_rz
#define __half2short_rz hipintrin_half2short_rz
#define hipintrin_half2short_rz(...) HIPINTRIN_CALL(1, half2short_rz, __VA_ARGS__)
HIPINTRIN_ROUTED(half2short_rz, short, (hipintrin_half))
#endif
#ifndef __half2short_ru
#define __half2short_ru hipintrin_half2short_ru
#define hipintrin_half2short_ru(...) HIPINTRIN_CALL(1, half2short_ru, __VA_ARGS__)
HIPINTRIN_ROUTED(half2short_ru, short, (hipintrin_half))
#endif
#ifndef __half2short_rd
#define __half2short_rd hipintrin_half2short_rd
#define hipintrin_half2short_rd(...) HIPINTRIN_CALL(1, half2short_rd, __VA_ARGS__)
HIPINTRIN_ROUTED(half2short_rd, short, (hipintrin_half))
#endif
#ifndef __short2half_rn
#define __short2half_rn hipintrin_short2half_rn
#define hipintrin_short2half_rn(...) HIPINTRIN_CALL(1, short2half_rn, __VA_ARGS__)
HIPINTRIN_ROUTED(short2half_rn, hipintrin_half, (short))
#endif
#ifndef __short2half_rz
#define __short2half_rz hipintrin_short2half_rz
#define hipintrin_short2half_rz(...) HIPINTRIN_CALL(1, short2half_rz, __VA_ARGS__)
HIPINTRIN_ROUTED(short2half_rz, hipintrin_half, (short))
#endif
#ifndef __short2half_ru
#define __short2half_ru hipintrin_short2half_ru
#define hipintrin_short2half_ru(...) HIPINTRIN_CALL(1, short2half_ru, __VA_ARGS__)
HIPINTRIN_ROUTED(short2half_ru, hipintrin_half, (short))
#endif
#ifndef __short2half_rd
#define __short2half_rd hipintrin_short2half_rd
#define hipintrin_short2half_rd(...) HIPINTRIN_CALL(1, short2half_rd, __VA_ARGS__)
HIPINTRIN_ROUTED(short2half_rd, hipintrin_half, (short))
#endif
#ifndef __half2ushort_rn
#define __half2ushort_rn hipintrin_half2ushort_rn
#define hipintrin_half2ushort_rn(...) HIPINTRIN_CALL(1, half2ushort_rn, __VA_ARGS__)
HIPINTRIN_ROUTED(half2ushort_rn, unsigned short, (hipintrin_half))
#endif
#ifndef __half2ushort_rz
#define __half2ushort_rz hipintrin_half2ushort_rz
#define hipintrin_half2ushort_rz(...) HIPINTRIN_CALL(1, half2ushort_rz, __VA_ARGS__)
HIPINTRIN_ROUTED(half2ushort_rz, unsigned short, (hipintrin_half))
#endif
#ifndef __half2ushort_ru
#define __half2ushort_ru hipintrin_half2ushort_ru
#define hipintrin_half2ushort_ru(...) HIPINTRIN_CALL(1, half2ushort_ru, __VA_ARGS__)
HIPINTRIN_ROUTED(half2ushort_ru, unsigned short, (hipintrin_half))
#endif
#ifndef __half2ushort_rd
#define __half2ushort_rd hipintrin_half2ushort_rd
#define hipintrin_half2ushort_rd(...) HIPINTRIN_CALL(1, half2ushort_rd, __VA_ARGS__)
HIPINTRIN_ROUTED(half2ushort_rd, unsigned short, (hipintrin_half))
#endif
#ifndef __ushort2half_rn
#define __ushort2half_rn hipintrin_ushort2half_rn
#define hipintrin_ushort2half_rn(...) HIPINTRIN_CALL(1, ushort2half_rn, __VA_ARGS__)
HIPINTRIN_ROUTED(ushort2half_rn, hipintrin_half, (unsigned short))
#endif
#ifndef __ushort2half_rz
#define __ushort2half_rz hipintrin_ushort2half_rz
#define hipintrin_ushort2half_rz(...) HIPINTRIN_CALL(1, ushort2half_rz, __VA_ARGS__)
HIPINTRIN_ROUTED(ushort2half_rz, hipintrin_half, (unsigned short))
#endif
#ifndef __ushort2half_ru
#define __ushort2half_ru hipintrin_ushort2half_ru
#define hipintrin_ushort2half_ru(...) HIPINTRIN_CALL(1, ushort2half_ru, __VA_ARGS__)
HIPINTRIN_ROUTED(ushort2half_ru, hipintrin_half, (unsigned short))
#endif
#ifndef __ushort2half_rd
#define __ushort2half_rd hipintrin_ushort2half_rd
#define hipintrin_ushort2half_rd(...) HIPINTRIN_CALL(1, ushort2half_rd, __VA_ARGS__)
HIPINTRIN_ROUTED(ushort2half_rd, hipintrin_half, (unsigned short))
#endif
#ifndef __half2int_rn
#define __half2int_rn hipintrin_half2int_rn
#define hipintrin_half2int_rn(...) HIPINTRIN_CALL(1, half2int_rn, __VA_ARGS__)
HIPINTRIN_ROUTED(half2int_rn, int, (hipintrin_half))
#endif
#ifndef __half2int_rz
#define __half2int_rz hipintrin_half2int_rz
#define hipintrin_half2int_rz(...) HIPINTRIN_CALL(1, half2int_rz, __VA_ARGS__)
HIPINTRIN_ROUTED(half2int_rz, int, (hipintrin_half))
#endif
#ifndef __half2int_ru
#define __half2int_ru hipintrin_half2int_ru
#define hipintrin_half2int_ru(...) HIPINTRIN_CALL(1, half2int_ru, __VA_ARGS__)
HIPINTRIN_ROUTED(half2int_ru, int, (hipintrin_half))
#endif
#ifndef __half2int_rd
#define __half2int_rd hipintrin_half2int_rd
#define hipintrin_half2int_rd(...) HIPINTRIN_CALL(1, half2int_rd, __VA_ARGS__)
HIPINTRIN_ROUTED(half2int_rd, int, (hipintrin_half))
#endif
#ifndef __int2half_rn
#define __int2half_rn hipintrin_int2half_rn
#define hipintrin_int2half_rn(...) HIPINTRIN_CALL(1, int2half_rn, __VA_ARGS__)
HIPINTRIN_ROUTED(int2half_rn, hipintrin_half, (int))
#endif
#ifndef __int2half_rz
#define __int2half_rz hipintrin_int2half_rz
#define hipintrin_int2half_rz(...) HIPINTRIN_CALL(1, int2half_rz, __VA_ARGS__)
HIPINTRIN_ROUTED(int2half_rz, hipintrin_half, (int))
#endif
#ifndef __int2half_ru
#define __int2half_ru hipintrin_int2half_ru
#define hipintrin_int2half_ru(...) HIPINTRIN_CALL(1, int2half_ru, __VA_ARGS__)
HIPINTRIN_ROUTED(int2half_ru, hipintrin_half, (int))
#endif
#ifndef __int2half_rd
#define __int2half_rd hipintrin_int2half_rd
#define hipintrin_int2half_rd(...) HIPINTRIN_CALL(1, int2half_rd, __VA_ARGS__)
HIPINTRIN_ROUTED(int2half_rd, hipintrin_half, (int))
#endif
#ifndef __half2uint_rn
#define __half2uint_rn hipintrin_half2uint_rn
#define hipintrin_half2uint_rn(...) HIPINTRIN_CALL(1, half2uint_rn, __VA_ARGS__)
HIPINTRIN_ROUTED(half2uint_rn, unsigned, (hipintrin_half))
#endif
#ifndef __half2uint_rz
#define __half2uint_rz hipintrin_half2uint_rz
#define hipintrin_half2uint_rz(...) HIPINTRIN_CALL(1, half2uint_rz, __VA_ARGS__)
HIPINTRIN_ROUTED(half2uint_rz, unsigned, (hipintrin_half))
#endif
#ifndef __half2uint_ru
#define __half2uint_ru hipintrin_half2uint_ru
#define hipintrin_half2uint_ru(...) HIPINTRIN_CALL(1, half2uint_ru, __VA_ARGS__)
HIPINTRIN_ROUTED(half2uint_ru, unsigned, (hipintrin_half))
#endif
#ifndef __half2uint_rd
#define __half2uint_rd hipintrin_half2uint_rd
#define hipintrin_half2uint_rd(...) HIPINTRIN_CALL(1, half2uint_rd, __VA_ARGS__)
HIPINTRIN_ROUTED(half2uint_rd, unsigned, (hipintrin_half))
#endif
#ifndef __uint2half_rn
#define __uint2half_rn hipintrin_uint2half_rn
#define hipintrin_uint2half_rn(...) HIPINTRIN_CALL(1, uint2half_rn, __VA_ARGS__)
HIPINTRIN_ROUTED(uint2half_rn, hipintrin_half, (unsigned))
#endif
#ifndef __uint2half_rz
#define __uint2half_rz hipintrin_uint2half_rz
#define hipintrin_uint2half_rz(...) HIPINTRIN_CALL(1, uint2half_rz, __VA_ARGS__)
HIPINTRIN_ROUTED(uint2half_rz, hipintrin_half, (unsigned))
#endif
#ifndef __uint2half_ru
#define __uint2half_ru hipintrin_uint2half_ru
#define hipintrin_uint2half_ru(...) HIPINTRIN_CALL(1, uint2half_ru, __VA_ARGS__)
HIPINTRIN_ROUTED(uint2half_ru, hipintrin_half, (unsigned))
#endif
#ifndef __uint2half_rd
#define __uint2half_rd hipintrin_uint2half_rd
#define hipintrin_uint2half_rd(...) HIPINTRIN_CALL(1, uint2half_rd, __VA_ARGS__)
HIPINTRIN_ROUTED(uint2half_rd, hipintrin_half, (unsigned))
#endif
#ifndef __half2ll_rn
#define __half2ll_rn hipintrin_half2ll_rn
#define hipintrin_half2ll_rn(...) HIPINTRIN_CALL(1, half2ll_rn, __VA_ARGS__)
HIPINTRIN_ROUTED(half2ll_rn, long long, (hipintrin_half))
#endif
#ifndef __half2ll_rz
#define __half2ll_rz hipintrin_half2ll_rz
#define hipintrin_half2ll_rz(...) HIPINTRIN_CALL(1, half2ll_rz, __VA_ARGS__)
HIPINTRIN_ROUTED(half2ll_rz, long long, (hipintrin_half))
#endif
#ifndef __half2ll_ru
#define __half2ll_ru hipintrin_half2ll_ru
#define hipintrin_half2ll_ru(...) HIPINTRIN_CALL(1, half2ll_ru, __VA_ARGS__)
HIPINTRIN_ROUTED(half2ll_ru, long long, (hipintrin_half))
#endif
#ifndef __half2ll_rd
#define __half2ll_rd hipintrin_half2ll_rd
#define hipintrin_half2ll_rd(...) HIPINTRIN_CALL(1, half2ll_rd, __VA_ARGS__)
HIPINTRIN_ROUTED(half2ll_rd, long long, (hipintrin_half))
#endif
#ifndef __ll2half_rn
#define __ll2half_rn hipintrin_ll2half_rn
#define hipintrin_ll2half_rn(...) HIPINTRIN_CALL(1, ll2half_rn, __VA_ARGS__)
HIPINTRIN_ROUTED(ll2half_rn, hipintrin_half, (long long))
#endif
#ifndef __ll2half_rz
#define __ll2half_rz hipintrin_ll2half_rz
#define hipintrin_ll2half_rz(...) HIPINTRIN_CALL(1, ll2half_rz, __VA_ARGS__)
HIPINTRIN_ROUTED(ll2half_rz, hipintrin_half, (long long))
#endif
#ifndef __ll2half_ru
#define __ll2half_ru hipintrin_ll2half_ru
#define hipintrin_ll2half_ru(...) HIPINTRIN_CALL(1, ll2half_ru, __VA_ARGS__)
HIPINTRIN_ROUTED(ll2half_ru, hipintrin_half, (long long))
#endif
#ifndef __ll2half_rd
#define __ll2half_rd hipintrin_ll2half_rd
#define hipintrin_ll2half_rd(...) HIPINTRIN_CALL(1, ll2half_rd, __VA_ARGS__)
HIPINTRIN_ROUTED(ll2half_rd, hipintrin_half, (long long))
#endif
#ifndef __half2ull_rn
#define __half2ull_rn hipintrin_half2ull_rn
#define hipintrin_half2ull_rn(...) HIPINTRIN_CALL(1, half2ull_rn, __VA_ARGS__)
HIPINTRIN_ROUTED(half2ull_rn, unsigned long long, (hipintrin_half))
#endif
#ifndef __half2ull_rz
#define __half2ull_rz hipintrin_half2ull_rz
#define hipintrin_half2ull_rz(...) HIPINTRIN_CALL(1, half2ull_rz, __VA_ARGS__)
HIPINTRIN_ROUTED(half2ull_rz, unsigned long long, (hipintrin_half))
#endif
#ifndef __half2ull_ru
#define __half2ull_ru hipintrin_half2ull_ru
#define hipintrin_half2ull_ru(...) HIPINTRIN_CALL(1, half2ull_ru, __VA_ARGS__)
HIPINTRIN_ROUTED(half2ull_ru, unsigned long long, (hipintrin_half))
#endif
#ifndef __half2ull_rd
#define __half2ull_rd hipintrin_half2ull_rd
#define hipintrin_half2ull_rd(...) HIPINTRIN_CALL(1, half2ull_rd, __VA_ARGS__)
HIPINTRIN_ROUTED(half2ull_rd, unsigned long long, (hipintrin_half))
#endif
#ifndef __ull2half_rn
#define __ull2half_rn hipintrin_ull2half_rn
#define hipintrin_ull2half_rn(...) HIPINTRIN_CALL(1, ull2half_rn, __VA_ARGS__)
HIPINTRIN_ROUTED(ull2half_rn, hipintrin_half, (unsigned long long))
#endif
#ifndef __ull2half_rz
#define __ull2half_rz hipintrin_ull2half_rz
#define hipintrin_ull2half_rz(...) HIPINTRIN_CALL(1, ull2half_rz, __VA_ARGS__)
HIPINTRIN_ROUTED(ull2half_rz, hipintrin_half, (unsigned long long))
#endif
#ifndef __ull2half_ru
#define __ull2half_ru hipintrin_ull2half_ru
#define hipintrin_ull2half_ru(...) HIPINTRIN_CALL(1, ull2half_ru, __VA_ARGS__)
HIPINTRIN_ROUTED(ull2half_ru, hipintrin_half, (unsigned long long))
#endif
#ifndef __ull2half_rd
#define __ull2half_rd hipintrin_ull2half_rd
#define hipintrin_ull2half_rd(...) HIPINTRIN_CALL(1, ull2half_rd, __VA_ARGS__)
HIPINTRIN_ROUTED(ull2half_rd, hipintrin_half, (unsigned long long))
#endif
#ifndef __half2char_rz
#define __half2char_rz hipintrin_half2char_rz
#define hipintrin_half2char_rz(...) HIPINTRIN_CALL(1, half2char_rz, __VA_ARGS__)
HIPINTRIN_ROUTED(half2char_rz, signed char, (hipintrin_half))
#endif
#ifndef __half2uchar_rz
#define __half2uchar_rz hipintrin_half2uchar_rz
#define hipintrin_half2uchar_rz(...) HIPINTRIN_CALL(1, half2uchar_rz, __VA_ARGS__)
HIPINTRIN_ROUTED(half2uchar_rz, unsigned char, (hipintrin_half))
#endif
#endif

#if !defined(HIPINTRIN_NO_HALF)
HIPINTRIN_SHARED(float2half2_rn, hipintrin_half2)
HIPINTRIN_SHARED(floats2half2_rn, hipintrin_half2)
HIPINTRIN_SHARED(float22half2_rn, hipintrin_half2)
#endif

#if !defined(HIPINTRIN_NO_BFLOAT16)
HIPINTRIN_SHARED(double2bfloat16, hipintrin_bfloat16)
HIPINTRIN_SHARED(bfloat162float, float)
HIPINTRIN_SHARED(float2bfloat16, hipintrin_bfloat16)
HIPINTRIN_ADDED(float2bfloat16_rn, hipintrin_bfloat16 (float))
HIPINTRIN_ADDED(float2bfloat16_rz, hipintrin_bfloat16 (float))
HIPINTRIN_ADDED(float2bfloat16_ru, hipintrin_bfloat16 (float))
HIPINTRIN_ADDED(float2bfloat16_rd, hipintrin_bfloat16 (float))
HIPINTRIN_ADDED(bfloat162short_rn, short (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162short_rz, short (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162short_ru, short (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162short_rd, short (hipintrin_bfloat16))
HIPINTRIN_ADDED(short2bfloat16_rn, hipintrin_bfloat16 (short))
HIPINTRIN_ADDED(short2bfloat16_rz, hipintrin_bfloat16 (short))
HIPINTRIN_ADDED(short2bfloat16_ru, hipintrin_bfloat16 (short))
HIPINTRIN_ADDED(short2bfloat16_rd, hipintrin_bfloat16 (short))
HIPINTRIN_ADDED(bfloat162ushort_rn, unsigned short (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162ushort_rz, unsigned short (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162ushort_ru, unsigned short (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162ushort_rd, unsigned short (hipintrin_bfloat16))
HIPINTRIN_ADDED(ushort2bfloat16_rn, hipintrin_bfloat16 (unsigned short))
HIPINTRIN_ADDED(ushort2bfloat16_rz, hipintrin_bfloat16 (unsigned short))
HIPINTRIN_ADDED(ushort2bfloat16_ru, hipintrin_bfloat16 (unsigned short))
HIPINTRIN_ADDED(ushort2bfloat16_rd, hipintrin_bfloat16 (unsigned short))
HIPINTRIN_ADDED(bfloat162int_rn, int (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162int_rz, int (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162int_ru, int (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162int_rd, int (hipintrin_bfloat16))
HIPINTRIN_SHARED(int2bfloat16_rn, hipintrin_bfloat16)
HIPINTRIN_ADDED(int2bfloat16_rz, hipintrin_bfloat16 (int))
HIPINTRIN_ADDED(int2bfloat16_ru, hipintrin_bfloat16 (int))
HIPINTRIN_ADDED(int2bfloat16_rd, hipintrin_bfloat16 (int))
HIPINTRIN_ADDED(bfloat162uint_rn, unsigned (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162uint_rz, unsigned (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162uint_ru, unsigned (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162uint_rd, unsigned (hipintrin_bfloat16))
HIPINTRIN_ADDED(uint2bfloat16_rn, hipintrin_bfloat16 (unsigned))
HIPINTRIN_ADDED(uint2bfloat16_rz, hipintrin_bfloat16 (unsigned))
HIPINTRIN_ADDED(uint2bfloat16_ru, hipintrin_bfloat16 (unsigned))
HIPINTRIN_ADDED(uint2bfloat16_rd, hipintrin_bfloat16 (unsigned))
HIPINTRIN_ADDED(bfloat162ll_rn, long long (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162ll_rz, long long (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162ll_ru, long long (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162ll_rd, long long (hipintrin_bfloat16))
HIPINTRIN_ADDED(ll2bfloat16_rn, hipintrin_bfloat16 (long long))
HIPINTRIN_ADDED(ll2bfloat16_rz, hipintrin_bfloat16 (long long))
HIPINTRIN_ADDED(ll2bfloat16_ru, hipintrin_bfloat16 (long long))
HIPINTRIN_ADDED(ll2bfloat16_rd, hipintrin_bfloat16 (long long))
HIPINTRIN_ADDED(bfloat162ull_rn, unsigned long long (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162ull_rz, unsigned long long (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162ull_ru, unsigned long long (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162ull_rd, unsigned long long (hipintrin_bfloat16))
HIPINTRIN_ADDED(ull2bfloat16_rn, hipintrin_bfloat16 (unsigned long long))
HIPINTRIN_ADDED(ull2bfloat16_rz, hipintrin_bfloat16 (unsigned long long))
HIPINTRIN_ADDED(ull2bfloat16_ru, hipintrin_bfloat16 (unsigned long long))
HIPINTRIN_ADDED(ull2bfloat16_rd, hipintrin_bfloat16 (unsigned long long))
HIPINTRIN_ADDED(bfloat162char_rz, signed char (hipintrin_bfloat16))
HIPINTRIN_ADDED(bfloat162uchar_rz, unsigned char (hipintrin_bfloat16))
#endif

#if !defined(HIPINTRIN_NO_BFLOAT16) && HIP_VERSION_MAJOR < 6
#ifndef __bfloat16_as_short
#define __bfloat16_as_short hipintrin_bfloat16_as_short
#define hipintrin_bfloat16_as_short(...) HIPINTRIN_CALL(1, bfloat16_as_short, __VA_ARGS__)
HIPINTRIN_ROUTED(bfloat16_as_short, short, (hipintrin_bfloat16))
#endif
#endif

#if !defined(HIPINTRIN_NO_BFLOAT16) && HIP_VERSION_MAJOR >= 6
HIPINTRIN_SHARED(bfloat16_as_short, short)
#endif

#if !defined(HIPINTRIN_NO_BFLOAT16) && HIP_VERSION_MAJOR < 6
#ifndef __short_as_bfloat16
#define __short_as_bfloat16 hipintrin_short_as_bfloat16
#define hipintrin_short_as_bfloat16(...) HIPINTRIN_CALL(1, short_as_bfloat16, __VA_ARGS__)
HIPINTRIN_ROUTED(short_as_bfloat16, hipintrin_bfloat16, (short))
#endif
#endif

#if !defined(HIPINTRIN_NO_BFLOAT16) && HIP_VERSION_MAJOR >= 6
HIPINTRIN_SHARED(short_as_bfloat16, hipintrin_bfloat16)
#endif

#if !defined(HIPINTRIN_NO_BFLOAT16) && HIP_VERSION_MAJOR < 6
#ifndef __bfloat16_as_ushort
#define __bfloat16_as_ushort hipintrin_bfloat16_as_ushort
#define hipintrin_bfloat16_as_ushort(...) HIPINTRIN_CALL(1, bfloat16_as_ushort, __VA_ARGS__)
HIPINTRIN_ROUTED(bfloat16_as_ushort, unsigned short, (hipintrin_bfloat16))
#endif
#endif

#if !defined(HIPINTRIN_NO_BFLOAT16) && HIP_VERSION_MAJOR >= 6
HIPINTRIN_SHARED(bfloat16_as_ushort, unsigned short)
#endif

#if !defined(HIPINTRIN_NO_BFLOAT16) && HIP_VERSION_MAJOR < 6
#ifndef __ushort_as_bfloat16
#define __ushort_as_bfloat16 hipintrin_ushort_as_bfloat16
#define hipintrin_ushort_as_bfloat16(...) HIPINTRIN_CALL(1, ushort_as_bfloat16, __VA_ARGS__)
HIPINTRIN_ROUTED(ushort_as_bfloat16, hipintrin_bfloat16, (unsigned short))
#endif
#endif

#if !defined(HIPINTRIN_NO_BFLOAT16) && HIP_VERSION_MAJOR >= 6
HIPINTRIN_SHARED(ushort_as_bfloat16, hipintrin_bfloat16)
#endif

#if !defined(HIPINTRIN_NO_FAST_MATH)
#ifndef __fdividef
#define __fdividef hipintrin_fdividef
HIPINTRIN_RENAMED(fdividef)
#endif
#ifndef __expf
#define __expf hipintrin_expf
HIPINTRIN_RENAMED(expf)
#endif
#ifndef __exp10f
#define __exp10f hipintrin_exp10f
HIPINTRIN_RENAMED(exp10f)
#endif
#ifndef __log2f
#define __log2f hipintrin_log2f
HIPINTRIN_RENAMED(log2f)
#endif
#ifndef __tanhf
#define __tanhf hipintrin_tanhf
HIPINTRIN_RENAMED(tanhf)
#endif
HIPINTRIN_ADDED(tanhf, float (float))
#endif
