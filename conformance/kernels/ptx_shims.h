// The ptx_only group under nvcc: the instructions whose results those functions follow.
#pragma once

#define CONFORMANCE_CVT(mode, from, from_ptx, operand, to, To, to_ptx)                             \
  __device__ inline To __##from##2##to##_##mode(from x) {                                          \
    int whole;                                                                                     \
    asm("cvt." CONFORMANCE_PTX_##mode "." to_ptx "." from_ptx " %0, %1;"                           \
        : "=r"(whole)                                                                              \
        : operand(x));                                                                             \
    return static_cast<To>(whole);                                                                 \
  }
#define CONFORMANCE_PTX_rn "rni"
#define CONFORMANCE_PTX_rz "rzi"
#define CONFORMANCE_PTX_ru "rpi"
#define CONFORMANCE_PTX_rd "rmi"

// nvcc -ftz=true does not reach into asm, so add the modifier as it would.
#ifdef CONFORMANCE_FTZ
#define CONFORMANCE_PTX_FLUSH "ftz."
#else
#define CONFORMANCE_PTX_FLUSH ""
#endif

#define CONFORMANCE_CVT_FROM_BOTH(mode, to, To, to_ptx)                                            \
  CONFORMANCE_CVT(mode, float, "f32", "f", to, To, CONFORMANCE_PTX_FLUSH to_ptx)                   \
  CONFORMANCE_CVT(mode, double, "f64", "d", to, To, to_ptx)

#define CONFORMANCE_CVT_TO_EACH(mode)                                                              \
  CONFORMANCE_CVT_FROM_BOTH(mode, char, signed char, "s8")                                         \
  CONFORMANCE_CVT_FROM_BOTH(mode, uchar, unsigned char, "u8")                                      \
  CONFORMANCE_CVT_FROM_BOTH(mode, short, short, "s16")                                             \
  CONFORMANCE_CVT_FROM_BOTH(mode, ushort, unsigned short, "u16")

CONFORMANCE_CVT_TO_EACH(rn)
CONFORMANCE_CVT_TO_EACH(rz)
CONFORMANCE_CVT_TO_EACH(ru)
CONFORMANCE_CVT_TO_EACH(rd)
