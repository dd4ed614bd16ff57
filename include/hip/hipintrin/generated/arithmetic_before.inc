// What the declarations of arithmetic.h need.
// Written by tools/generate from catalogue/.

#include "../detail/routing.h"

#if !defined(HIPINTRIN_NO_ARITHMETIC)
#ifndef __fadd_rn
#define __fadd_rn hipintrin_fadd_rn
#pragma push_macro("__fadd_rn")
#define hipintrin_fadd_rn(...) HIPINTRIN_CALL(2, fadd_rn, __VA_ARGS__)
#endif
#ifndef __fadd_rz
#define __fadd_rz hipintrin_fadd_rz
#pragma push_macro("__fadd_rz")
#define hipintrin_fadd_rz(...) HIPINTRIN_CALL(2, fadd_rz, __VA_ARGS__)
#endif
#ifndef __fadd_ru
#define __fadd_ru hipintrin_fadd_ru
#pragma push_macro("__fadd_ru")
#define hipintrin_fadd_ru(...) HIPINTRIN_CALL(2, fadd_ru, __VA_ARGS__)
#endif
#ifndef __fadd_rd
#define __fadd_rd hipintrin_fadd_rd
#pragma push_macro("__fadd_rd")
#define hipintrin_fadd_rd(...) HIPINTRIN_CALL(2, fadd_rd, __VA_ARGS__)
#endif
#ifndef __fsub_rn
#define __fsub_rn hipintrin_fsub_rn
#pragma push_macro("__fsub_rn")
#define hipintrin_fsub_rn(...) HIPINTRIN_CALL(2, fsub_rn, __VA_ARGS__)
#endif
#ifndef __fsub_rz
#define __fsub_rz hipintrin_fsub_rz
#pragma push_macro("__fsub_rz")
#define hipintrin_fsub_rz(...) HIPINTRIN_CALL(2, fsub_rz, __VA_ARGS__)
#endif
#ifndef __fsub_ru
#define __fsub_ru hipintrin_fsub_ru
#pragma push_macro("__fsub_ru")
#define hipintrin_fsub_ru(...) HIPINTRIN_CALL(2, fsub_ru, __VA_ARGS__)
#endif
#ifndef __fsub_rd
#define __fsub_rd hipintrin_fsub_rd
#pragma push_macro("__fsub_rd")
#define hipintrin_fsub_rd(...) HIPINTRIN_CALL(2, fsub_rd, __VA_ARGS__)
#endif
#ifndef __fmul_rn
#define __fmul_rn hipintrin_fmul_rn
#pragma push_macro("__fmul_rn")
#define hipintrin_fmul_rn(...) HIPINTRIN_CALL(2, fmul_rn, __VA_ARGS__)
#endif
#ifndef __fmul_rz
#define __fmul_rz hipintrin_fmul_rz
#pragma push_macro("__fmul_rz")
#define hipintrin_fmul_rz(...) HIPINTRIN_CALL(2, fmul_rz, __VA_ARGS__)
#endif
#ifndef __fmul_ru
#define __fmul_ru hipintrin_fmul_ru
#pragma push_macro("__fmul_ru")
#define hipintrin_fmul_ru(...) HIPINTRIN_CALL(2, fmul_ru, __VA_ARGS__)
#endif
#ifndef __fmul_rd
#define __fmul_rd hipintrin_fmul_rd
#pragma push_macro("__fmul_rd")
#define hipintrin_fmul_rd(...) HIPINTRIN_CALL(2, fmul_rd, __VA_ARGS__)
#endif
#ifndef __fdiv_rn
#define __fdiv_rn hipintrin_fdiv_rn
#pragma push_macro("__fdiv_rn")
#define hipintrin_fdiv_rn(...) HIPINTRIN_CALL(2, fdiv_rn, __VA_ARGS__)
#endif
#ifndef __fdiv_rz
#define __fdiv_rz hipintrin_fdiv_rz
#pragma push_macro("__fdiv_rz")
#define hipintrin_fdiv_rz(...) HIPINTRIN_CALL(2, fdiv_rz, __VA_ARGS__)
#endif
#ifndef __fdiv_ru
#define __fdiv_ru hipintrin_fdiv_ru
#pragma push_macro("__fdiv_ru")
#define hipintrin_fdiv_ru(...) HIPINTRIN_CALL(2, fdiv_ru, __VA_ARGS__)
#endif
#ifndef __fdiv_rd
#define __fdiv_rd hipintrin_fdiv_rd
#pragma push_macro("__fdiv_rd")
#define hipintrin_fdiv_rd(...) HIPINTRIN_CALL(2, fdiv_rd, __VA_ARGS__)
#endif
#ifndef __fmaf_rn
#define __fmaf_rn hipintrin_fmaf_rn
#pragma push_macro("__fmaf_rn")
#define hipintrin_fmaf_rn(...) HIPINTRIN_CALL(3, fmaf_rn, __VA_ARGS__)
#endif
#ifndef __fmaf_rz
#define __fmaf_rz hipintrin_fmaf_rz
#pragma push_macro("__fmaf_rz")
#define hipintrin_fmaf_rz(...) HIPINTRIN_CALL(3, fmaf_rz, __VA_ARGS__)
#endif
#ifndef __fmaf_ru
#define __fmaf_ru hipintrin_fmaf_ru
#pragma push_macro("__fmaf_ru")
#define hipintrin_fmaf_ru(...) HIPINTRIN_CALL(3, fmaf_ru, __VA_ARGS__)
#endif
#ifndef __fmaf_rd
#define __fmaf_rd hipintrin_fmaf_rd
#pragma push_macro("__fmaf_rd")
#define hipintrin_fmaf_rd(...) HIPINTRIN_CALL(3, fmaf_rd, __VA_ARGS__)
#endif
#ifndef __fmaf_ieee_rn
#define __fmaf_ieee_rn hipintrin_fmaf_ieee_rn
#pragma push_macro("__fmaf_ieee_rn")
#define hipintrin_fmaf_ieee_rn(...) HIPINTRIN_CALL(3, fmaf_ieee_rn, __VA_ARGS__)
#endif
#ifndef __fmaf_ieee_rz
#define __fmaf_ieee_rz hipintrin_fmaf_ieee_rz
#pragma push_macro("__fmaf_ieee_rz")
#define hipintrin_fmaf_ieee_rz(...) HIPINTRIN_CALL(3, fmaf_ieee_rz, __VA_ARGS__)
#endif
#ifndef __fmaf_ieee_ru
#define __fmaf_ieee_ru hipintrin_fmaf_ieee_ru
#pragma push_macro("__fmaf_ieee_ru")
#define hipintrin_fmaf_ieee_ru(...) HIPINTRIN_CALL(3, fmaf_ieee_ru, __VA_ARGS__)
#endif
#ifndef __fmaf_ieee_rd
#define __fmaf_ieee_rd hipintrin_fmaf_ieee_rd
#pragma push_macro("__fmaf_ieee_rd")
#define hipintrin_fmaf_ieee_rd(...) HIPINTRIN_CALL(3, fmaf_ieee_rd, __VA_ARGS__)
#endif
#ifndef __frcp_rn
#define __frcp_rn hipintrin_frcp_rn
#pragma push_macro("__frcp_rn")
#endif
#ifndef __frcp_rz
#define __frcp_rz hipintrin_frcp_rz
#pragma push_macro("__frcp_rz")
#endif
#ifndef __frcp_ru
#define __frcp_ru hipintrin_frcp_ru
#pragma push_macro("__frcp_ru")
#endif
#ifndef __frcp_rd
#define __frcp_rd hipintrin_frcp_rd
#pragma push_macro("__frcp_rd")
#endif
#ifndef __fsqrt_rn
#define __fsqrt_rn hipintrin_fsqrt_rn
#pragma push_macro("__fsqrt_rn")
#endif
#ifndef __fsqrt_rz
#define __fsqrt_rz hipintrin_fsqrt_rz
#pragma push_macro("__fsqrt_rz")
#endif
#ifndef __fsqrt_ru
#define __fsqrt_ru hipintrin_fsqrt_ru
#pragma push_macro("__fsqrt_ru")
#endif
#ifndef __fsqrt_rd
#define __fsqrt_rd hipintrin_fsqrt_rd
#pragma push_macro("__fsqrt_rd")
#endif
#ifndef __frsqrt_rn
#define __frsqrt_rn hipintrin_frsqrt_rn
#pragma push_macro("__frsqrt_rn")
#endif
#ifndef __saturatef
#define __saturatef hipintrin_saturatef
#pragma push_macro("__saturatef")
#endif
#ifndef __dadd_rn
#define __dadd_rn hipintrin_dadd_rn
#pragma push_macro("__dadd_rn")
#define hipintrin_dadd_rn(...) HIPINTRIN_CALL(2, dadd_rn, __VA_ARGS__)
#endif
#ifndef __dadd_rz
#define __dadd_rz hipintrin_dadd_rz
#pragma push_macro("__dadd_rz")
#define hipintrin_dadd_rz(...) HIPINTRIN_CALL(2, dadd_rz, __VA_ARGS__)
#endif
#ifndef __dadd_ru
#define __dadd_ru hipintrin_dadd_ru
#pragma push_macro("__dadd_ru")
#define hipintrin_dadd_ru(...) HIPINTRIN_CALL(2, dadd_ru, __VA_ARGS__)
#endif
#ifndef __dadd_rd
#define __dadd_rd hipintrin_dadd_rd
#pragma push_macro("__dadd_rd")
#define hipintrin_dadd_rd(...) HIPINTRIN_CALL(2, dadd_rd, __VA_ARGS__)
#endif
#ifndef __dsub_rn
#define __dsub_rn hipintrin_dsub_rn
#pragma push_macro("__dsub_rn")
#define hipintrin_dsub_rn(...) HIPINTRIN_CALL(2, dsub_rn, __VA_ARGS__)
#endif
#ifndef __dsub_rz
#define __dsub_rz hipintrin_dsub_rz
#pragma push_macro("__dsub_rz")
#define hipintrin_dsub_rz(...) HIPINTRIN_CALL(2, dsub_rz, __VA_ARGS__)
#endif
#ifndef __dsub_ru
#define __dsub_ru hipintrin_dsub_ru
#pragma push_macro("__dsub_ru")
#define hipintrin_dsub_ru(...) HIPINTRIN_CALL(2, dsub_ru, __VA_ARGS__)
#endif
#ifndef __dsub_rd
#define __dsub_rd hipintrin_dsub_rd
#pragma push_macro("__dsub_rd")
#define hipintrin_dsub_rd(...) HIPINTRIN_CALL(2, dsub_rd, __VA_ARGS__)
#endif
#ifndef __dmul_rn
#define __dmul_rn hipintrin_dmul_rn
#pragma push_macro("__dmul_rn")
#define hipintrin_dmul_rn(...) HIPINTRIN_CALL(2, dmul_rn, __VA_ARGS__)
#endif
#ifndef __dmul_rz
#define __dmul_rz hipintrin_dmul_rz
#pragma push_macro("__dmul_rz")
#define hipintrin_dmul_rz(...) HIPINTRIN_CALL(2, dmul_rz, __VA_ARGS__)
#endif
#ifndef __dmul_ru
#define __dmul_ru hipintrin_dmul_ru
#pragma push_macro("__dmul_ru")
#define hipintrin_dmul_ru(...) HIPINTRIN_CALL(2, dmul_ru, __VA_ARGS__)
#endif
#ifndef __dmul_rd
#define __dmul_rd hipintrin_dmul_rd
#pragma push_macro("__dmul_rd")
#define hipintrin_dmul_rd(...) HIPINTRIN_CALL(2, dmul_rd, __VA_ARGS__)
#endif
#ifndef __ddiv_rn
#define __ddiv_rn hipintrin_ddiv_rn
#pragma push_macro("__ddiv_rn")
#define hipintrin_ddiv_rn(...) HIPINTRIN_CALL(2, ddiv_rn, __VA_ARGS__)
#endif
#ifndef __ddiv_rz
#define __ddiv_rz hipintrin_ddiv_rz
#pragma push_macro("__ddiv_rz")
#define hipintrin_ddiv_rz(...) HIPINTRIN_CALL(2, ddiv_rz, __VA_ARGS__)
#endif
#ifndef __ddiv_ru
#define __ddiv_ru hipintrin_ddiv_ru
#pragma push_macro("__ddiv_ru")
#define hipintrin_ddiv_ru(...) HIPINTRIN_CALL(2, ddiv_ru, __VA_ARGS__)
#endif
#ifndef __ddiv_rd
#define __ddiv_rd hipintrin_ddiv_rd
#pragma push_macro("__ddiv_rd")
#define hipintrin_ddiv_rd(...) HIPINTRIN_CALL(2, ddiv_rd, __VA_ARGS__)
#endif
#ifndef __fma_rn
#define __fma_rn hipintrin_fma_rn
#pragma push_macro("__fma_rn")
#define hipintrin_fma_rn(...) HIPINTRIN_CALL(3, fma_rn, __VA_ARGS__)
#endif
#ifndef __fma_rz
#define __fma_rz hipintrin_fma_rz
#pragma push_macro("__fma_rz")
#define hipintrin_fma_rz(...) HIPINTRIN_CALL(3, fma_rz, __VA_ARGS__)
#endif
#ifndef __fma_ru
#define __fma_ru hipintrin_fma_ru
#pragma push_macro("__fma_ru")
#define hipintrin_fma_ru(...) HIPINTRIN_CALL(3, fma_ru, __VA_ARGS__)
#endif
#ifndef __fma_rd
#define __fma_rd hipintrin_fma_rd
#pragma push_macro("__fma_rd")
#define hipintrin_fma_rd(...) HIPINTRIN_CALL(3, fma_rd, __VA_ARGS__)
#endif
#ifndef __drcp_rn
#define __drcp_rn hipintrin_drcp_rn
#pragma push_macro("__drcp_rn")
#endif
#ifndef __drcp_rz
#define __drcp_rz hipintrin_drcp_rz
#pragma push_macro("__drcp_rz")
#endif
#ifndef __drcp_ru
#define __drcp_ru hipintrin_drcp_ru
#pragma push_macro("__drcp_ru")
#endif
#ifndef __drcp_rd
#define __drcp_rd hipintrin_drcp_rd
#pragma push_macro("__drcp_rd")
#endif
#ifndef __dsqrt_rn
#define __dsqrt_rn hipintrin_dsqrt_rn
#pragma push_macro("__dsqrt_rn")
#endif
#ifndef __dsqrt_rz
#define __dsqrt_rz hipintrin_dsqrt_rz
#pragma push_macro("__dsqrt_rz")
#endif
#ifndef __dsqrt_ru
#define __dsqrt_ru hipintrin_dsqrt_ru
#pragma push_macro("__dsqrt_ru")
#endif
#ifndef __dsqrt_rd
#define __dsqrt_rd hipintrin_dsqrt_rd
#pragma push_macro("__dsqrt_rd")
#endif
#endif
