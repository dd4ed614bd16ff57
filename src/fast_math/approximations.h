// CUDA's fast approximations. The hardware's are within an ulp but always flush subnormals, which
// CUDA's do only under -ftz=true, so operands are scaled past them.
#pragma once

#include "entry.h"
#include "support/subnormals.h"
#include "target/float_steps.h"

namespace hipintrin {

constexpr float log2_of_e = 0x1.715476p0F;
constexpr float log2_of_10 = 0x1.a934fp1F;

inline float power_of(float log2_of_base, float x) {
  if (flushes_subnormals())
    return __builtin_amdgcn_exp2f(x * log2_of_base);
  const bool is_tiny = x < -125.99F / log2_of_base;
  return __builtin_amdgcn_exp2f(fma(x, log2_of_base, is_tiny ? 32.0F : 0.0F)) *
         (is_tiny ? 0x1p-32F : 1.0F);
}

float entry::__expf(float x) { return power_of(log2_of_e, x); }
float entry::__exp10f(float x) { return power_of(log2_of_10, x); }

// LLVM scales this one by itself.
float entry::__log2f(float x) { return __builtin_log2f(flushed_if_folded(x)); }
float entry::__logf(float x) { return __log2f(x) * 0x1.62e43p-1F; }
float entry::__log10f(float x) { return __log2f(x) * 0x1.344136p-2F; }
float entry::__powf(float x, float y) { return __builtin_exp2f(y * __log2f(x)); }

// Above 2^126, CUDA promises 0, or NaN for an infinite x.
float entry::__fdividef(float x, float y) {
  const float size = __builtin_fabsf(y);
  const float factor = !flushes_subnormals() && size < 0x1p-126F ? 0x1p24F : 1.0F;
  // With y = 1, no instruction would be left to flush x.
  return (is_constant(y) ? flushed(x) : never_a_constant(x)) * (size > 0x1p126F ? 0.0F : factor) *
         target::estimate_reciprocal(flushed_if_folded(y * factor));
}

// LLVM makes each of these its instruction, with the reduction that the target needs.
float entry::__sinf(float x) { return __builtin_sinf(x); }
float entry::__cosf(float x) { return __builtin_cosf(x); }
float entry::__tanf(float x) { return __sinf(x) * target::estimate_reciprocal(__cosf(x)); }
void entry::__sincosf(float x, float* sine, float* cosine) {
  *sine = __sinf(x);
  *cosine = __cosf(x);
}

// 1 - 2 / (e^2x + 1) cancels near zero. Below 2^-6, x itself is within 2^-13 of the answer.
float entry::__tanhf(float x) {
  const float size = __builtin_fabsf(x);
  const float power = __builtin_amdgcn_exp2f(size * (2 * log2_of_e));
  const float result = fma(target::estimate_reciprocal(power + 1), -2.0F, 1.0F);
  return size >= 0x1p-6F ? __builtin_copysignf(result, x) : x;
}

} // namespace hipintrin
