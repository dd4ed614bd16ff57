// Directed arithmetic. docs/reference.md has more.
// Written by tools/generate from catalogue/.

#pragma once
#pragma clang system_header

#include "generated/arithmetic_before.inc"

namespace hipintrin {

HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// a + b. Rounds to nearest even.
__device__ float(__fadd_rn)(float a, float b) HIPINTRIN_SYMBOL(fadd_rn, ByXnack);

/// a + b. Rounds toward zero.
__device__ float(__fadd_rz)(float a, float b) HIPINTRIN_SYMBOL(fadd_rz, ByMode);

/// a + b. Rounds up.
__device__ float(__fadd_ru)(float a, float b) HIPINTRIN_SYMBOL(fadd_ru, ByMode);

/// a + b. Rounds down.
__device__ float(__fadd_rd)(float a, float b) HIPINTRIN_SYMBOL(fadd_rd, ByMode);

/// a - b. Rounds to nearest even.
__device__ float(__fsub_rn)(float a, float b) HIPINTRIN_SYMBOL(fsub_rn, ByXnack);

/// a - b. Rounds toward zero.
__device__ float(__fsub_rz)(float a, float b) HIPINTRIN_SYMBOL(fsub_rz, ByMode);

/// a - b. Rounds up.
__device__ float(__fsub_ru)(float a, float b) HIPINTRIN_SYMBOL(fsub_ru, ByMode);

/// a - b. Rounds down.
__device__ float(__fsub_rd)(float a, float b) HIPINTRIN_SYMBOL(fsub_rd, ByMode);

/// a * b. Rounds to nearest even.
__device__ float(__fmul_rn)(float a, float b) HIPINTRIN_SYMBOL(fmul_rn, ByXnack);

/// a * b. Rounds toward zero.
__device__ float(__fmul_rz)(float a, float b) HIPINTRIN_SYMBOL(fmul_rz, ByMode);

/// a * b. Rounds up.
__device__ float(__fmul_ru)(float a, float b) HIPINTRIN_SYMBOL(fmul_ru, ByMode);

/// a * b. Rounds down.
__device__ float(__fmul_rd)(float a, float b) HIPINTRIN_SYMBOL(fmul_rd, ByMode);

/// a / b. Rounds to nearest even.
__device__ float(__fdiv_rn)(float a, float b) HIPINTRIN_SYMBOL(fdiv_rn, ByXnack);

/// a / b. Rounds toward zero.
__device__ float(__fdiv_rz)(float a, float b) HIPINTRIN_SYMBOL(fdiv_rz, ByMode);

/// a / b. Rounds up.
__device__ float(__fdiv_ru)(float a, float b) HIPINTRIN_SYMBOL(fdiv_ru, ByMode);

/// a / b. Rounds down.
__device__ float(__fdiv_rd)(float a, float b) HIPINTRIN_SYMBOL(fdiv_rd, ByMode);

/// a * b + c. Rounds to nearest even.
__device__ float(__fmaf_rn)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_rn, ByXnack);

/// a * b + c. Rounds toward zero.
__device__ float(__fmaf_rz)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_rz, ByMode);

/// a * b + c. Rounds up.
__device__ float(__fmaf_ru)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_ru, ByMode);

/// a * b + c. Rounds down.
__device__ float(__fmaf_rd)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_rd, ByMode);

/// a * b + c, with subnormals even when flushing. Rounds to nearest even.
__device__ float(__fmaf_ieee_rn)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_ieee_rn, ByMode);

/// a * b + c, with subnormals even when flushing. Rounds toward zero.
__device__ float(__fmaf_ieee_rz)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_ieee_rz, ByMode);

/// a * b + c, with subnormals even when flushing. Rounds up.
__device__ float(__fmaf_ieee_ru)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_ieee_ru, ByMode);

/// a * b + c, with subnormals even when flushing. Rounds down.
__device__ float(__fmaf_ieee_rd)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_ieee_rd, ByMode);

/// 1 / x. Rounds to nearest even.
__device__ float(__frcp_rn)(float x) HIPINTRIN_SYMBOL(frcp_rn, ByXnack);

/// 1 / x. Rounds toward zero.
__device__ float(__frcp_rz)(float x) HIPINTRIN_SYMBOL(frcp_rz, ByMode);

/// 1 / x. Rounds up.
__device__ float(__frcp_ru)(float x) HIPINTRIN_SYMBOL(frcp_ru, ByMode);

/// 1 / x. Rounds down.
__device__ float(__frcp_rd)(float x) HIPINTRIN_SYMBOL(frcp_rd, ByMode);

/// The square root. Rounds to nearest even.
__device__ float(__fsqrt_rn)(float x) HIPINTRIN_SYMBOL(fsqrt_rn, ByXnack);

/// The square root. Rounds toward zero.
__device__ float(__fsqrt_rz)(float x) HIPINTRIN_SYMBOL(fsqrt_rz, ByXnack);

/// The square root. Rounds up.
__device__ float(__fsqrt_ru)(float x) HIPINTRIN_SYMBOL(fsqrt_ru, ByXnack);

/// The square root. Rounds down.
__device__ float(__fsqrt_rd)(float x) HIPINTRIN_SYMBOL(fsqrt_rd, ByXnack);

/// The reciprocal of the square root. Rounds to nearest even.
__device__ float(__frsqrt_rn)(float x) HIPINTRIN_SYMBOL(frsqrt_rn, ByXnack);

/// Clamps x to [0, 1]. A NaN and -0 give +0.
__device__ float(__saturatef)(float x) HIPINTRIN_SYMBOL(saturatef, ByXnack);

/// a + b. Rounds to nearest even.
__device__ double(__dadd_rn)(double a, double b) HIPINTRIN_SYMBOL(dadd_rn, ByXnack);

/// a + b. Rounds toward zero.
__device__ double(__dadd_rz)(double a, double b) HIPINTRIN_SYMBOL(dadd_rz, ByMode);

/// a + b. Rounds up.
__device__ double(__dadd_ru)(double a, double b) HIPINTRIN_SYMBOL(dadd_ru, ByMode);

/// a + b. Rounds down.
__device__ double(__dadd_rd)(double a, double b) HIPINTRIN_SYMBOL(dadd_rd, ByMode);

/// a - b. Rounds to nearest even.
__device__ double(__dsub_rn)(double a, double b) HIPINTRIN_SYMBOL(dsub_rn, ByXnack);

/// a - b. Rounds toward zero.
__device__ double(__dsub_rz)(double a, double b) HIPINTRIN_SYMBOL(dsub_rz, ByMode);

/// a - b. Rounds up.
__device__ double(__dsub_ru)(double a, double b) HIPINTRIN_SYMBOL(dsub_ru, ByMode);

/// a - b. Rounds down.
__device__ double(__dsub_rd)(double a, double b) HIPINTRIN_SYMBOL(dsub_rd, ByMode);

/// a * b. Rounds to nearest even.
__device__ double(__dmul_rn)(double a, double b) HIPINTRIN_SYMBOL(dmul_rn, ByXnack);

/// a * b. Rounds toward zero.
__device__ double(__dmul_rz)(double a, double b) HIPINTRIN_SYMBOL(dmul_rz, ByMode);

/// a * b. Rounds up.
__device__ double(__dmul_ru)(double a, double b) HIPINTRIN_SYMBOL(dmul_ru, ByMode);

/// a * b. Rounds down.
__device__ double(__dmul_rd)(double a, double b) HIPINTRIN_SYMBOL(dmul_rd, ByMode);

/// a / b. Rounds to nearest even.
__device__ double(__ddiv_rn)(double a, double b) HIPINTRIN_SYMBOL(ddiv_rn, ByXnack);

/// a / b. Rounds toward zero.
__device__ double(__ddiv_rz)(double a, double b) HIPINTRIN_SYMBOL(ddiv_rz, ByMode);

/// a / b. Rounds up.
__device__ double(__ddiv_ru)(double a, double b) HIPINTRIN_SYMBOL(ddiv_ru, ByMode);

/// a / b. Rounds down.
__device__ double(__ddiv_rd)(double a, double b) HIPINTRIN_SYMBOL(ddiv_rd, ByMode);

/// a * b + c. Rounds to nearest even.
__device__ double(__fma_rn)(double a, double b, double c) HIPINTRIN_SYMBOL(fma_rn, ByXnack);

/// a * b + c. Rounds toward zero.
__device__ double(__fma_rz)(double a, double b, double c) HIPINTRIN_SYMBOL(fma_rz, ByMode);

/// a * b + c. Rounds up.
__device__ double(__fma_ru)(double a, double b, double c) HIPINTRIN_SYMBOL(fma_ru, ByMode);

/// a * b + c. Rounds down.
__device__ double(__fma_rd)(double a, double b, double c) HIPINTRIN_SYMBOL(fma_rd, ByMode);

/// 1 / x. Rounds to nearest even.
__device__ double(__drcp_rn)(double x) HIPINTRIN_SYMBOL(drcp_rn, ByXnack);

/// 1 / x. Rounds toward zero.
__device__ double(__drcp_rz)(double x) HIPINTRIN_SYMBOL(drcp_rz, ByMode);

/// 1 / x. Rounds up.
__device__ double(__drcp_ru)(double x) HIPINTRIN_SYMBOL(drcp_ru, ByMode);

/// 1 / x. Rounds down.
__device__ double(__drcp_rd)(double x) HIPINTRIN_SYMBOL(drcp_rd, ByMode);

/// The square root. Rounds to nearest even.
__device__ double(__dsqrt_rn)(double x) HIPINTRIN_SYMBOL(dsqrt_rn, ByXnack);

/// The square root. Rounds toward zero.
__device__ double(__dsqrt_rz)(double x) HIPINTRIN_SYMBOL(dsqrt_rz, ByXnack);

/// The square root. Rounds up.
__device__ double(__dsqrt_ru)(double x) HIPINTRIN_SYMBOL(dsqrt_ru, ByXnack);

/// The square root. Rounds down.
__device__ double(__dsqrt_rd)(double x) HIPINTRIN_SYMBOL(dsqrt_rd, ByXnack);

/// a + b in each member. Rounds to nearest even.
__device__ float2(__fadd2_rn)(float2 a, float2 b) HIPINTRIN_SYMBOL(fadd2_rn, ByGeneration);

/// a + b in each member. Rounds toward zero.
__device__ float2(__fadd2_rz)(float2 a, float2 b) HIPINTRIN_SYMBOL(fadd2_rz, ByIsa);

/// a + b in each member. Rounds up.
__device__ float2(__fadd2_ru)(float2 a, float2 b) HIPINTRIN_SYMBOL(fadd2_ru, ByIsa);

/// a + b in each member. Rounds down.
__device__ float2(__fadd2_rd)(float2 a, float2 b) HIPINTRIN_SYMBOL(fadd2_rd, ByIsa);

/// a * b in each member. Rounds to nearest even.
__device__ float2(__fmul2_rn)(float2 a, float2 b) HIPINTRIN_SYMBOL(fmul2_rn, ByGeneration);

/// a * b in each member. Rounds toward zero.
__device__ float2(__fmul2_rz)(float2 a, float2 b) HIPINTRIN_SYMBOL(fmul2_rz, ByIsa);

/// a * b in each member. Rounds up.
__device__ float2(__fmul2_ru)(float2 a, float2 b) HIPINTRIN_SYMBOL(fmul2_ru, ByIsa);

/// a * b in each member. Rounds down.
__device__ float2(__fmul2_rd)(float2 a, float2 b) HIPINTRIN_SYMBOL(fmul2_rd, ByIsa);

/// a * b + c in each member. Rounds to nearest even.
__device__ float2(__ffma2_rn)(float2 a, float2 b, float2 c)
    HIPINTRIN_SYMBOL(ffma2_rn, ByGeneration);

/// a * b + c in each member. Rounds toward zero.
__device__ float2(__ffma2_rz)(float2 a, float2 b, float2 c) HIPINTRIN_SYMBOL(ffma2_rz, ByIsa);

/// a * b + c in each member. Rounds up.
__device__ float2(__ffma2_ru)(float2 a, float2 b, float2 c) HIPINTRIN_SYMBOL(ffma2_ru, ByIsa);

/// a * b + c in each member. Rounds down.
__device__ float2(__ffma2_rd)(float2 a, float2 b, float2 c) HIPINTRIN_SYMBOL(ffma2_rd, ByIsa);

HIPINTRIN_END_SYMBOLS;

} // namespace hipintrin

#include "generated/arithmetic_after.inc"
