// Fast math. docs/reference.md has more.
// Written by tools/generate from catalogue/.

#pragma once
#pragma clang system_header

#include "generated/fast_math_before.inc"

namespace hipintrin {

HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// Approximates x / y.
__device__ float(__fdividef)(float x, float y) HIPINTRIN_SYMBOL(fdividef, ByXnack);

/// Approximates e^x.
__device__ float(__expf)(float x) HIPINTRIN_SYMBOL(expf, ByAll);

/// Approximates 10^x.
__device__ float(__exp10f)(float x) HIPINTRIN_SYMBOL(exp10f, ByAll);

/// Approximates the base-2 logarithm.
__device__ float(__log2f)(float x) HIPINTRIN_SYMBOL(log2f, ByXnack);

/// Approximates the hyperbolic tangent.
__device__ float(__tanhf)(float x) HIPINTRIN_SYMBOL(tanhf, ByXnack);

/// Approximates the natural logarithm.
__device__ float(__logf)(float x) HIPINTRIN_SYMBOL(logf, ByXnack);

/// Approximates the base-10 logarithm.
__device__ float(__log10f)(float x) HIPINTRIN_SYMBOL(log10f, ByXnack);

/// Approximates the sine.
__device__ float(__sinf)(float x) HIPINTRIN_SYMBOL(sinf, ByXnack);

/// Approximates the cosine.
__device__ float(__cosf)(float x) HIPINTRIN_SYMBOL(cosf, ByXnack);

/// Approximates the tangent.
__device__ float(__tanf)(float x) HIPINTRIN_SYMBOL(tanf, ByXnack);

/// Approximates the sine and the cosine.
__device__ void(__sincosf)(float x, float* sine, float* cosine) HIPINTRIN_SYMBOL(sincosf, ByXnack);

/// Approximates x^y.
__device__ float(__powf)(float x, float y) HIPINTRIN_SYMBOL(powf, ByXnack);

HIPINTRIN_END_SYMBOLS;

} // namespace hipintrin

#include "generated/fast_math_after.inc"
