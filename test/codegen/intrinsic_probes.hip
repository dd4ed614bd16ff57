// Arithmetic in context, and memory accesses.
#include "probe.h"

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

// The unused first argument leaves the result's register free, as it is in a kernel.
#define ALONE(name, Float, ...)                                                                    \
  PROBE Float alone_##name(Float, Float a, Float b, [[maybe_unused]] Float c) {                    \
    return __##name(__VA_ARGS__);                                                                  \
  }
#define DIRECTED(stem, ...)                                                                        \
  ALONE(stem##_rz, __VA_ARGS__) ALONE(stem##_ru, __VA_ARGS__) ALONE(stem##_rd, __VA_ARGS__)
DIRECTED(fadd, float, a, b)
DIRECTED(fsub, float, a, b)
DIRECTED(fmul, float, a, b)
DIRECTED(fmaf, float, a, b, c)
DIRECTED(dadd, double, a, b)
DIRECTED(dsub, double, a, b)
DIRECTED(dmul, double, a, b)
DIRECTED(fma, double, a, b, c)

PROBE int accumulate_bytes(int sum, int a, int b) { return __dp4a(a, b, sum); }

PROBE int accumulate_twice(int sum, int a, int b) { return __dp4a(b, b, __dp4a(a, b, sum)); }
PROBE float accumulate_product(float sum, float a, float b) { return __fmaf_rn(a, b, sum); }
PROBE float unflushed_fma(float a, float b, float c) { return __fmaf_ieee_ru(a, b, c); }

PROBE float compensated_step(float sum, float term, float error) {
  const float corrected = __fsub_rn(term, error);
  return __fsub_rn(__fsub_rn(__fadd_rn(sum, corrected), sum), corrected);
}
PROBE float saturated_product(float a, float b) { return __saturatef(a * b); }
PROBE float constant_arithmetic() {
  return __fsqrt_rn(__fdiv_rn(__fadd_rn(1, 2), __fmul_rn(5, 7)));
}
PROBE __half constant_half() { return __float2half_ru(0.1F); }
PROBE float sum_of_reciprocal(float a, float b) { return __fadd_ru(__builtin_amdgcn_rcpf(a), b); }

#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
using Accumulator = float __attribute__((ext_vector_type(4)));
#define AFTER_MATRIX(name, Result, expression)                                                     \
  PROBE Result name##_after_matrix(float a, float b, Accumulator c) {                              \
    c = __builtin_amdgcn_mfma_f32_16x16x4f32(a, b, c, 0, 0, 0);                                    \
    return expression;                                                                             \
  }
AFTER_MATRIX(add, float, __fadd_ru(a, c.x))
AFTER_MATRIX(fma, float, __fmaf_rd(a, b, c.y))
AFTER_MATRIX(pair, float2, __fmul2_rz(make_float2(a, b), make_float2(c.z, c.w)))
AFTER_MATRIX(divide, float, __fdiv_ru(a, c.x))
PROBE double double_after_matrix(double a, double b, double c) {
  return __dmul_ru(a, __builtin_amdgcn_mfma_f64_4x4x4f64(a, b, c, 0, 0, 0));
}
#endif

KERNEL_PROBE pack_bfloat16(__hip_bfloat162* out, float2* in) {
  const unsigned index = __builtin_amdgcn_workitem_id_x();
  out[index] = __floats2bfloat162_rn(in[index].x, in[index].y);
}

#define LOAD(probe, name, T)                                                                       \
  KERNEL_PROBE probe(T* out, const T* in) {                                                        \
    *out = __##name(in + __builtin_amdgcn_workitem_id_x());                                        \
  }
#define STORE(name)                                                                                \
  KERNEL_PROBE name(float* out) { __##name(out + __builtin_amdgcn_workitem_id_x(), 1); }
LOAD(ldca, ldca, float)
LOAD(ldcg, ldcg, float)
LOAD(ldcs, ldcs, float)
LOAD(ldlu, ldlu, float)
LOAD(ldcv, ldcv, float)
LOAD(ldcg_half, ldcg, __half)
LOAD(ldcg_half2, ldcg, __half2)
LOAD(ldcs_vector, ldcs, float4)
STORE(stwb)
STORE(stcg)
STORE(stcs)
STORE(stwt)

KERNEL_PROBE sleep_600_ns() { __nanosleep(600); }
