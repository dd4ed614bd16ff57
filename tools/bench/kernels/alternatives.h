// What a HIP program without the library would call, for each intrinsic that stock HIP lacks. The
// rest are stock's own. Being in the benchmark's namespace, these are found before HIP's.
#pragma once

#include "tools/bench/kernels/per_lane.h"

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#include <limits>
#include <type_traits>

namespace bench {

template <class Bytes, class Sum> __device__ Sum __dp4a(Bytes a, Bytes b, Sum sum) {
  using Four = std::conditional_t<std::is_signed_v<Sum>, char4, uchar4>;
  return amd_mixed_dot(__builtin_bit_cast(Four, a), __builtin_bit_cast(Four, b), sum, false);
}

__device__ inline unsigned short __nv_bswap16(unsigned short x) { return __builtin_bswap16(x); }
__device__ inline unsigned __nv_bswap32(unsigned x) { return __builtin_bswap32(x); }
__device__ inline unsigned long long __nv_bswap64(unsigned long long x) {
  return __builtin_bswap64(x);
}
__device__ inline float __tanhf(float x) { return tanhf(x); }
__device__ inline __half __double2half(double x) { return static_cast<_Float16>(x); }
__device__ inline __hip_bfloat162 __floats2bfloat162_rn(float a, float b) {
  return __float22bfloat162_rn(make_float2(a, b));
}
__device__ inline __hip_bfloat162 __float2bfloat162_rn(float x) {
  return __floats2bfloat162_rn(x, x);
}

enum class Mode { rn, rz, ru, rd };

// Steps the nearest value to its neighbour if it fell on the wrong side. `excess` has the sign of
// the nearest value less the exact one.
template <Mode mode, class Float> __device__ Float redirect(Float nearest, Float excess) {
  constexpr Float infinity = std::numeric_limits<Float>::infinity();
  if constexpr (mode == Mode::ru)
    return excess < 0 ? nextafter(nearest, infinity) : nearest;
  else if constexpr (mode == Mode::rd)
    return excess > 0 ? nextafter(nearest, -infinity) : nearest;
  else
    return excess != 0 && (excess < 0) == (nearest < 0) ? nextafter(nearest, Float{0}) : nearest;
}

template <Mode mode, class Float> __device__ Float divide(Float a, Float b) {
  const Float quotient = a / b;
  const Float residual = fma(quotient, b, -a);
  return redirect<mode>(quotient, b < 0 ? -residual : residual);
}

template <Mode mode, class Float> __device__ Float root(Float x) {
  const Float nearest = sqrt(x);
  return redirect<mode>(nearest, fma(nearest, nearest, -x));
}

template <Mode mode> __device__ __hip_bfloat16 to_bfloat16(float x) {
  if constexpr (mode == Mode::rn) {
    return __float2bfloat16(x);
  } else {
    const unsigned bits = __float_as_uint(x);
    const bool away = mode == Mode::ru ? x > 0 : mode == Mode::rd && x < 0;
    return __ushort_as_bfloat16(x != x ? 0x7fff : (bits + (away ? 0xffff : 0)) >> 16);
  }
}

template <class Narrow> __device__ Narrow clamp_to(int x) {
  return static_cast<Narrow>(saturate<Narrow>(x));
}

#define OBVIOUS_OCML(m, ocml, f, Float, bits)                                                      \
  extern "C" __device__ Float __ocml_add_##ocml##_f##bits(Float, Float);                           \
  extern "C" __device__ Float __ocml_sub_##ocml##_f##bits(Float, Float);                           \
  extern "C" __device__ Float __ocml_mul_##ocml##_f##bits(Float, Float);                           \
  extern "C" __device__ Float __ocml_fma_##ocml##_f##bits(Float, Float, Float);                    \
  __device__ inline Float __##f##add_##m(Float a, Float b) {                                       \
    return __ocml_add_##ocml##_f##bits(a, b);                                                      \
  }                                                                                                \
  __device__ inline Float __##f##sub_##m(Float a, Float b) {                                       \
    return __ocml_sub_##ocml##_f##bits(a, b);                                                      \
  }                                                                                                \
  __device__ inline Float __##f##mul_##m(Float a, Float b) {                                       \
    return __ocml_mul_##ocml##_f##bits(a, b);                                                      \
  }                                                                                                \
  __device__ inline Float __##f##div_##m(Float a, Float b) { return divide<Mode::m>(a, b); }       \
  __device__ inline Float __##f##rcp_##m(Float x) { return divide<Mode::m>(Float{1}, x); }         \
  __device__ inline Float __##f##sqrt_##m(Float x) { return root<Mode::m>(x); }

#define OBVIOUS_DIRECTED(m, ocml)                                                                  \
  OBVIOUS_OCML(m, ocml, f, float, 32)                                                              \
  OBVIOUS_OCML(m, ocml, d, double, 64)                                                             \
  __device__ inline float __fmaf_##m(float a, float b, float c) {                                  \
    return __ocml_fma_##ocml##_f32(a, b, c);                                                       \
  }                                                                                                \
  __device__ inline double __fma_##m(double a, double b, double c) {                               \
    return __ocml_fma_##ocml##_f64(a, b, c);                                                       \
  }

OBVIOUS_DIRECTED(rz, rtz)
OBVIOUS_DIRECTED(ru, rtp)
OBVIOUS_DIRECTED(rd, rtn)

#define OBVIOUS_NARROW(m, name, Narrow)                                                            \
  __device__ inline Narrow __float2##name##_##m(float x) {                                         \
    return clamp_to<Narrow>(__float2int_##m(x));                                                   \
  }                                                                                                \
  __device__ inline Narrow __double2##name##_##m(double x) {                                       \
    return clamp_to<Narrow>(__double2int_##m(x));                                                  \
  }

// By way of a float, which `wide` converts to and from.
#define OBVIOUS_BFLOAT16(m, name, Integer, wide)                                                   \
  __device__ inline Integer __bfloat162##name##_##m(__hip_bfloat16 x) {                            \
    return __float2##name##_##m(__bfloat162float(x));                                              \
  }                                                                                                \
  __device__ inline __hip_bfloat16 __##name##2bfloat16_##m(Integer x) {                            \
    return to_bfloat16<Mode::m>(__##wide##2float_##m(x));                                          \
  }

#define OBVIOUS_IN_EACH_MODE(m)                                                                    \
  __device__ inline float __fmaf_ieee_##m(float a, float b, float c) {                             \
    return __fmaf_##m(a, b, c);                                                                    \
  }                                                                                                \
  __device__ inline float2 __fadd2_##m(float2 a, float2 b) {                                       \
    return make_float2(__fadd_##m(a.x, b.x), __fadd_##m(a.y, b.y));                                \
  }                                                                                                \
  __device__ inline float2 __fmul2_##m(float2 a, float2 b) {                                       \
    return make_float2(__fmul_##m(a.x, b.x), __fmul_##m(a.y, b.y));                                \
  }                                                                                                \
  __device__ inline float2 __ffma2_##m(float2 a, float2 b, float2 c) {                             \
    return make_float2(__fmaf_##m(a.x, b.x, c.x), __fmaf_##m(a.y, b.y, c.y));                      \
  }                                                                                                \
  OBVIOUS_NARROW(m, char, signed char)                                                             \
  OBVIOUS_NARROW(m, uchar, unsigned char)                                                          \
  OBVIOUS_NARROW(m, short, short)                                                                  \
  OBVIOUS_NARROW(m, ushort, unsigned short)                                                        \
  __device__ inline __hip_bfloat16 __float2bfloat16_##m(float x) {                                 \
    return to_bfloat16<Mode::m>(x);                                                                \
  }                                                                                                \
  OBVIOUS_BFLOAT16(m, short, short, int)                                                           \
  OBVIOUS_BFLOAT16(m, ushort, unsigned short, uint)                                                \
  OBVIOUS_BFLOAT16(m, int, int, int)                                                               \
  OBVIOUS_BFLOAT16(m, uint, unsigned, uint)                                                        \
  OBVIOUS_BFLOAT16(m, ll, long long, ll)                                                           \
  OBVIOUS_BFLOAT16(m, ull, unsigned long long, ull)

OBVIOUS_IN_EACH_MODE(rn)
OBVIOUS_IN_EACH_MODE(rz)
OBVIOUS_IN_EACH_MODE(ru)
OBVIOUS_IN_EACH_MODE(rd)

__device__ inline signed char __half2char_rz(__half x) { return __float2char_rz(x); }
__device__ inline unsigned char __half2uchar_rz(__half x) { return __float2uchar_rz(x); }
__device__ inline signed char __bfloat162char_rz(__hip_bfloat16 x) {
  return __float2char_rz(__bfloat162float(x));
}
__device__ inline unsigned char __bfloat162uchar_rz(__hip_bfloat16 x) {
  return __float2uchar_rz(__bfloat162float(x));
}

} // namespace bench
