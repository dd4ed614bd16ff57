// The other names of the functions of arithmetic.h.
// Written by tools/generate from catalogue/.

namespace hipintrin {
HIPINTRIN_BEGIN_SYMBOLS;

__device__ float(fadd_rn)(float a, float b) HIPINTRIN_SYMBOL(fadd_rn, ByXnack);
__device__ float(fadd_rz)(float a, float b) HIPINTRIN_SYMBOL(fadd_rz, ByMode);
__device__ float(fadd_ru)(float a, float b) HIPINTRIN_SYMBOL(fadd_ru, ByMode);
__device__ float(fadd_rd)(float a, float b) HIPINTRIN_SYMBOL(fadd_rd, ByMode);
__device__ float(fsub_rn)(float a, float b) HIPINTRIN_SYMBOL(fsub_rn, ByXnack);
__device__ float(fsub_rz)(float a, float b) HIPINTRIN_SYMBOL(fsub_rz, ByMode);
__device__ float(fsub_ru)(float a, float b) HIPINTRIN_SYMBOL(fsub_ru, ByMode);
__device__ float(fsub_rd)(float a, float b) HIPINTRIN_SYMBOL(fsub_rd, ByMode);
__device__ float(fmul_rn)(float a, float b) HIPINTRIN_SYMBOL(fmul_rn, ByXnack);
__device__ float(fmul_rz)(float a, float b) HIPINTRIN_SYMBOL(fmul_rz, ByMode);
__device__ float(fmul_ru)(float a, float b) HIPINTRIN_SYMBOL(fmul_ru, ByMode);
__device__ float(fmul_rd)(float a, float b) HIPINTRIN_SYMBOL(fmul_rd, ByMode);
__device__ float(fdiv_rn)(float a, float b) HIPINTRIN_SYMBOL(fdiv_rn, ByXnack);
__device__ float(fdiv_rz)(float a, float b) HIPINTRIN_SYMBOL(fdiv_rz, ByMode);
__device__ float(fdiv_ru)(float a, float b) HIPINTRIN_SYMBOL(fdiv_ru, ByMode);
__device__ float(fdiv_rd)(float a, float b) HIPINTRIN_SYMBOL(fdiv_rd, ByMode);
__device__ float(fmaf_rn)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_rn, ByXnack);
__device__ float(fmaf_rz)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_rz, ByMode);
__device__ float(fmaf_ru)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_ru, ByMode);
__device__ float(fmaf_rd)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_rd, ByMode);
__device__ float(fmaf_ieee_rn)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_ieee_rn, ByMode);
__device__ float(fmaf_ieee_rz)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_ieee_rz, ByMode);
__device__ float(fmaf_ieee_ru)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_ieee_ru, ByMode);
__device__ float(fmaf_ieee_rd)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_ieee_rd, ByMode);
__device__ float(frcp_rn)(float x) HIPINTRIN_SYMBOL(frcp_rn, ByXnack);
__device__ float(frcp_rz)(float x) HIPINTRIN_SYMBOL(frcp_rz, ByMode);
__device__ float(frcp_ru)(float x) HIPINTRIN_SYMBOL(frcp_ru, ByMode);
__device__ float(frcp_rd)(float x) HIPINTRIN_SYMBOL(frcp_rd, ByMode);
__device__ float(fsqrt_rn)(float x) HIPINTRIN_SYMBOL(fsqrt_rn, ByXnack);
__device__ float(fsqrt_rz)(float x) HIPINTRIN_SYMBOL(fsqrt_rz, ByXnack);
__device__ float(fsqrt_ru)(float x) HIPINTRIN_SYMBOL(fsqrt_ru, ByXnack);
__device__ float(fsqrt_rd)(float x) HIPINTRIN_SYMBOL(fsqrt_rd, ByXnack);
__device__ float(frsqrt_rn)(float x) HIPINTRIN_SYMBOL(frsqrt_rn, ByXnack);
__device__ float(saturatef)(float x) HIPINTRIN_SYMBOL(saturatef, ByXnack);
__device__ double(dadd_rn)(double a, double b) HIPINTRIN_SYMBOL(dadd_rn, ByXnack);
__device__ double(dadd_rz)(double a, double b) HIPINTRIN_SYMBOL(dadd_rz, ByMode);
__device__ double(dadd_ru)(double a, double b) HIPINTRIN_SYMBOL(dadd_ru, ByMode);
__device__ double(dadd_rd)(double a, double b) HIPINTRIN_SYMBOL(dadd_rd, ByMode);
__device__ double(dsub_rn)(double a, double b) HIPINTRIN_SYMBOL(dsub_rn, ByXnack);
__device__ double(dsub_rz)(double a, double b) HIPINTRIN_SYMBOL(dsub_rz, ByMode);
__device__ double(dsub_ru)(double a, double b) HIPINTRIN_SYMBOL(dsub_ru, ByMode);
__device__ double(dsub_rd)(double a, double b) HIPINTRIN_SYMBOL(dsub_rd, ByMode);
__device__ double(dmul_rn)(double a, double b) HIPINTRIN_SYMBOL(dmul_rn, ByXnack);
__device__ double(dmul_rz)(double a, double b) HIPINTRIN_SYMBOL(dmul_rz, ByMode);
__device__ double(dmul_ru)(double a, double b) HIPINTRIN_SYMBOL(dmul_ru, ByMode);
__device__ double(dmul_rd)(double a, double b) HIPINTRIN_SYMBOL(dmul_rd, ByMode);
__device__ double(ddiv_rn)(double a, double b) HIPINTRIN_SYMBOL(ddiv_rn, ByXnack);
__device__ double(ddiv_rz)(double a, double b) HIPINTRIN_SYMBOL(ddiv_rz, ByMode);
__device__ double(ddiv_ru)(double a, double b) HIPINTRIN_SYMBOL(ddiv_ru, ByMode);
__device__ double(ddiv_rd)(double a, double b) HIPINTRIN_SYMBOL(ddiv_rd, ByMode);
__device__ double(fma_rn)(double a, double b, double c) HIPINTRIN_SYMBOL(fma_rn, ByXnack);
__device__ double(fma_rz)(double a, double b, double c) HIPINTRIN_SYMBOL(fma_rz, ByMode);
__device__ double(fma_ru)(double a, double b, double c) HIPINTRIN_SYMBOL(fma_ru, ByMode);
__device__ double(fma_rd)(double a, double b, double c) HIPINTRIN_SYMBOL(fma_rd, ByMode);
__device__ double(drcp_rn)(double x) HIPINTRIN_SYMBOL(drcp_rn, ByXnack);
__device__ double(drcp_rz)(double x) HIPINTRIN_SYMBOL(drcp_rz, ByMode);
__device__ double(drcp_ru)(double x) HIPINTRIN_SYMBOL(drcp_ru, ByMode);
__device__ double(drcp_rd)(double x) HIPINTRIN_SYMBOL(drcp_rd, ByMode);
__device__ double(dsqrt_rn)(double x) HIPINTRIN_SYMBOL(dsqrt_rn, ByXnack);
__device__ double(dsqrt_rz)(double x) HIPINTRIN_SYMBOL(dsqrt_rz, ByXnack);
__device__ double(dsqrt_ru)(double x) HIPINTRIN_SYMBOL(dsqrt_ru, ByXnack);
__device__ double(dsqrt_rd)(double x) HIPINTRIN_SYMBOL(dsqrt_rd, ByXnack);
__device__ float2(fadd2_rn)(float2 a, float2 b) HIPINTRIN_SYMBOL(fadd2_rn, ByGeneration);
__device__ float2(fadd2_rz)(float2 a, float2 b) HIPINTRIN_SYMBOL(fadd2_rz, ByIsa);
__device__ float2(fadd2_ru)(float2 a, float2 b) HIPINTRIN_SYMBOL(fadd2_ru, ByIsa);
__device__ float2(fadd2_rd)(float2 a, float2 b) HIPINTRIN_SYMBOL(fadd2_rd, ByIsa);
__device__ float2(fmul2_rn)(float2 a, float2 b) HIPINTRIN_SYMBOL(fmul2_rn, ByGeneration);
__device__ float2(fmul2_rz)(float2 a, float2 b) HIPINTRIN_SYMBOL(fmul2_rz, ByIsa);
__device__ float2(fmul2_ru)(float2 a, float2 b) HIPINTRIN_SYMBOL(fmul2_ru, ByIsa);
__device__ float2(fmul2_rd)(float2 a, float2 b) HIPINTRIN_SYMBOL(fmul2_rd, ByIsa);
__device__ float2(ffma2_rn)(float2 a, float2 b, float2 c) HIPINTRIN_SYMBOL(ffma2_rn, ByGeneration);
__device__ float2(ffma2_rz)(float2 a, float2 b, float2 c) HIPINTRIN_SYMBOL(ffma2_rz, ByIsa);
__device__ float2(ffma2_ru)(float2 a, float2 b, float2 c) HIPINTRIN_SYMBOL(ffma2_ru, ByIsa);
__device__ float2(ffma2_rd)(float2 a, float2 b, float2 c) HIPINTRIN_SYMBOL(ffma2_rd, ByIsa);

HIPINTRIN_END_SYMBOLS;
} // namespace hipintrin

#if !defined(HIPINTRIN_NO_ARITHMETIC)
namespace hipintrin {
#if HIPINTRIN_DEVICE_PASS
HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// a + b. Rounds to nearest even.
__device__ float(hipintrin_call_fadd_rn)(float a, float b) HIPINTRIN_SYMBOL(fadd_rn, ByXnack);

/// a + b. Rounds toward zero.
__device__ float(hipintrin_call_fadd_rz)(float a, float b) HIPINTRIN_SYMBOL(fadd_rz, ByMode);

/// a + b. Rounds up.
__device__ float(hipintrin_call_fadd_ru)(float a, float b) HIPINTRIN_SYMBOL(fadd_ru, ByMode);

/// a + b. Rounds down.
__device__ float(hipintrin_call_fadd_rd)(float a, float b) HIPINTRIN_SYMBOL(fadd_rd, ByMode);

/// a - b. Rounds to nearest even.
__device__ float(hipintrin_call_fsub_rn)(float a, float b) HIPINTRIN_SYMBOL(fsub_rn, ByXnack);

/// a - b. Rounds toward zero.
__device__ float(hipintrin_call_fsub_rz)(float a, float b) HIPINTRIN_SYMBOL(fsub_rz, ByMode);

/// a - b. Rounds up.
__device__ float(hipintrin_call_fsub_ru)(float a, float b) HIPINTRIN_SYMBOL(fsub_ru, ByMode);

/// a - b. Rounds down.
__device__ float(hipintrin_call_fsub_rd)(float a, float b) HIPINTRIN_SYMBOL(fsub_rd, ByMode);

/// a * b. Rounds to nearest even.
__device__ float(hipintrin_call_fmul_rn)(float a, float b) HIPINTRIN_SYMBOL(fmul_rn, ByXnack);

/// a * b. Rounds toward zero.
__device__ float(hipintrin_call_fmul_rz)(float a, float b) HIPINTRIN_SYMBOL(fmul_rz, ByMode);

/// a * b. Rounds up.
__device__ float(hipintrin_call_fmul_ru)(float a, float b) HIPINTRIN_SYMBOL(fmul_ru, ByMode);

/// a * b. Rounds down.
__device__ float(hipintrin_call_fmul_rd)(float a, float b) HIPINTRIN_SYMBOL(fmul_rd, ByMode);

/// a / b. Rounds to nearest even.
__device__ float(hipintrin_call_fdiv_rn)(float a, float b) HIPINTRIN_SYMBOL(fdiv_rn, ByXnack);

/// a / b. Rounds toward zero.
__device__ float(hipintrin_call_fdiv_rz)(float a, float b) HIPINTRIN_SYMBOL(fdiv_rz, ByMode);

/// a / b. Rounds up.
__device__ float(hipintrin_call_fdiv_ru)(float a, float b) HIPINTRIN_SYMBOL(fdiv_ru, ByMode);

/// a / b. Rounds down.
__device__ float(hipintrin_call_fdiv_rd)(float a, float b) HIPINTRIN_SYMBOL(fdiv_rd, ByMode);

/// a * b + c. Rounds to nearest even.
__device__ float(hipintrin_call_fmaf_rn)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_rn, ByXnack);

/// a * b + c. Rounds toward zero.
__device__ float(hipintrin_call_fmaf_rz)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_rz, ByMode);

/// a * b + c. Rounds up.
__device__ float(hipintrin_call_fmaf_ru)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_ru, ByMode);

/// a * b + c. Rounds down.
__device__ float(hipintrin_call_fmaf_rd)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_rd, ByMode);

/// a * b + c, with subnormals even when flushing. Rounds to nearest even.
__device__ float(hipintrin_call_fmaf_ieee_rn)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_ieee_rn, ByMode);

/// a * b + c, with subnormals even when flushing. Rounds toward zero.
__device__ float(hipintrin_call_fmaf_ieee_rz)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_ieee_rz, ByMode);

/// a * b + c, with subnormals even when flushing. Rounds up.
__device__ float(hipintrin_call_fmaf_ieee_ru)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_ieee_ru, ByMode);

/// a * b + c, with subnormals even when flushing. Rounds down.
__device__ float(hipintrin_call_fmaf_ieee_rd)(float a, float b, float c) HIPINTRIN_SYMBOL(fmaf_ieee_rd, ByMode);

/// a + b. Rounds to nearest even.
__device__ double(hipintrin_call_dadd_rn)(double a, double b) HIPINTRIN_SYMBOL(dadd_rn, ByXnack);

/// a + b. Rounds toward zero.
__device__ double(hipintrin_call_dadd_rz)(double a, double b) HIPINTRIN_SYMBOL(dadd_rz, ByMode);

/// a + b. Rounds up.
__device__ double(hipintrin_call_dadd_ru)(double a, double b) HIPINTRIN_SYMBOL(dadd_ru, ByMode);

/// a + b. Rounds down.
__device__ double(hipintrin_call_dadd_rd)(double a, double b) HIPINTRIN_SYMBOL(dadd_rd, ByMode);

/// a - b. Rounds to nearest even.
__device__ double(hipintrin_call_dsub_rn)(double a, double b) HIPINTRIN_SYMBOL(dsub_rn, ByXnack);

/// a - b. Rounds toward zero.
__device__ double(hipintrin_call_dsub_rz)(double a, double b) HIPINTRIN_SYMBOL(dsub_rz, ByMode);

/// a - b. Rounds up.
__device__ double(hipintrin_call_dsub_ru)(double a, double b) HIPINTRIN_SYMBOL(dsub_ru, ByMode);

/// a - b. Rounds down.
__device__ double(hipintrin_call_dsub_rd)(double a, double b) HIPINTRIN_SYMBOL(dsub_rd, ByMode);

/// a * b. Rounds to nearest even.
__device__ double(hipintrin_call_dmul_rn)(double a, double b) HIPINTRIN_SYMBOL(dmul_rn, ByXnack);

/// a * b. Rounds toward zero.
__device__ double(hipintrin_call_dmul_rz)(double a, double b) HIPINTRIN_SYMBOL(dmul_rz, ByMode);

/// a * b. Rounds up.
__device__ double(hipintrin_call_dmul_ru)(double a, double b) HIPINTRIN_SYMBOL(dmul_ru, ByMode);

/// a * b. Rounds down.
__device__ double(hipintrin_call_dmul_rd)(double a, double b) HIPINTRIN_SYMBOL(dmul_rd, ByMode);

/// a / b. Rounds to nearest even.
__device__ double(hipintrin_call_ddiv_rn)(double a, double b) HIPINTRIN_SYMBOL(ddiv_rn, ByXnack);

/// a / b. Rounds toward zero.
__device__ double(hipintrin_call_ddiv_rz)(double a, double b) HIPINTRIN_SYMBOL(ddiv_rz, ByMode);

/// a / b. Rounds up.
__device__ double(hipintrin_call_ddiv_ru)(double a, double b) HIPINTRIN_SYMBOL(ddiv_ru, ByMode);

/// a / b. Rounds down.
__device__ double(hipintrin_call_ddiv_rd)(double a, double b) HIPINTRIN_SYMBOL(ddiv_rd, ByMode);

/// a * b + c. Rounds to nearest even.
__device__ double(hipintrin_call_fma_rn)(double a, double b, double c) HIPINTRIN_SYMBOL(fma_rn, ByXnack);

/// a * b + c. Rounds toward zero.
__device__ double(hipintrin_call_fma_rz)(double a, double b, double c) HIPINTRIN_SYMBOL(fma_rz, ByMode);

/// a * b + c. Rounds up.
__device__ double(hipintrin_call_fma_ru)(double a, double b, double c) HIPINTRIN_SYMBOL(fma_ru, ByMode);

/// a * b + c. Rounds down.
__device__ double(hipintrin_call_fma_rd)(double a, double b, double c) HIPINTRIN_SYMBOL(fma_rd, ByMode);

HIPINTRIN_END_SYMBOLS;
#else
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fadd_rn)(detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fadd_rz)(detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fadd_ru)(detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fadd_rd)(detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fsub_rn)(detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fsub_rz)(detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fsub_ru)(detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fsub_rd)(detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fmul_rn)(detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fmul_rz)(detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fmul_ru)(detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fmul_rd)(detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fdiv_rn)(detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fdiv_rz)(detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fdiv_ru)(detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fdiv_rd)(detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fmaf_rn)(detail::Reluctant<float>, detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fmaf_rz)(detail::Reluctant<float>, detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fmaf_ru)(detail::Reluctant<float>, detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fmaf_rd)(detail::Reluctant<float>, detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fmaf_ieee_rn)(detail::Reluctant<float>, detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fmaf_ieee_rz)(detail::Reluctant<float>, detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fmaf_ieee_ru)(detail::Reluctant<float>, detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(float(hipintrin_call_fmaf_ieee_rd)(detail::Reluctant<float>, detail::Reluctant<float>, detail::Reluctant<float>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_dadd_rn)(detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_dadd_rz)(detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_dadd_ru)(detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_dadd_rd)(detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_dsub_rn)(detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_dsub_rz)(detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_dsub_ru)(detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_dsub_rd)(detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_dmul_rn)(detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_dmul_rz)(detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_dmul_ru)(detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_dmul_rd)(detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_ddiv_rn)(detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_ddiv_rz)(detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_ddiv_ru)(detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_ddiv_rd)(detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_fma_rn)(detail::Reluctant<double>, detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_fma_rz)(detail::Reluctant<double>, detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_fma_ru)(detail::Reluctant<double>, detail::Reluctant<double>, detail::Reluctant<double>))
HIPINTRIN_LAST_RESORT(double(hipintrin_call_fma_rd)(detail::Reluctant<double>, detail::Reluctant<double>, detail::Reluctant<double>))
#endif

#if HIPINTRIN_DEVICE_PASS
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fadd_rn, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fadd_rz, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fadd_ru, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fadd_rd, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fsub_rn, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fsub_rz, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fsub_ru, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fsub_rd, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fmul_rn, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fmul_rz, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fmul_ru, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fmul_rd, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fdiv_rn, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fdiv_rz, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fdiv_ru, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fdiv_rd, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fmaf_rn, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fmaf_rz, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fmaf_ru, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fmaf_rd, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fmaf_ieee_rn, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fmaf_ieee_rz, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fmaf_ieee_ru, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fmaf_ieee_rd, float)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_dadd_rn, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_dadd_rz, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_dadd_ru, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_dadd_rd, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_dsub_rn, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_dsub_rz, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_dsub_ru, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_dsub_rd, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_dmul_rn, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_dmul_rz, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_dmul_ru, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_dmul_rd, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_ddiv_rn, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_ddiv_rz, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_ddiv_ru, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_ddiv_rd, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fma_rn, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fma_rz, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fma_ru, double)
HIPINTRIN_SETTLE_MIXED_CALLS(, hipintrin_call_fma_rd, double)
#endif

#if !HIPINTRIN_DEVICE_PASS
HIPINTRIN_YIELD_TO_HOST(float(__frcp_rn)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(float(__frcp_rz)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(float(__frcp_ru)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(float(__frcp_rd)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(float(__fsqrt_rn)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(float(__fsqrt_rz)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(float(__fsqrt_ru)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(float(__fsqrt_rd)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(float(__frsqrt_rn)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(float(__saturatef)(detail::Reluctant<float>))
HIPINTRIN_YIELD_TO_HOST(double(__drcp_rn)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(double(__drcp_rz)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(double(__drcp_ru)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(double(__drcp_rd)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(double(__dsqrt_rn)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(double(__dsqrt_rz)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(double(__dsqrt_ru)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(double(__dsqrt_rd)(detail::Reluctant<double>))
HIPINTRIN_YIELD_TO_HOST(float2(__fadd2_rn)(detail::Reluctant<float2>, detail::Reluctant<float2>))
HIPINTRIN_YIELD_TO_HOST(float2(__fadd2_rz)(detail::Reluctant<float2>, detail::Reluctant<float2>))
HIPINTRIN_YIELD_TO_HOST(float2(__fadd2_ru)(detail::Reluctant<float2>, detail::Reluctant<float2>))
HIPINTRIN_YIELD_TO_HOST(float2(__fadd2_rd)(detail::Reluctant<float2>, detail::Reluctant<float2>))
HIPINTRIN_YIELD_TO_HOST(float2(__fmul2_rn)(detail::Reluctant<float2>, detail::Reluctant<float2>))
HIPINTRIN_YIELD_TO_HOST(float2(__fmul2_rz)(detail::Reluctant<float2>, detail::Reluctant<float2>))
HIPINTRIN_YIELD_TO_HOST(float2(__fmul2_ru)(detail::Reluctant<float2>, detail::Reluctant<float2>))
HIPINTRIN_YIELD_TO_HOST(float2(__fmul2_rd)(detail::Reluctant<float2>, detail::Reluctant<float2>))
HIPINTRIN_YIELD_TO_HOST(float2(__ffma2_rn)(detail::Reluctant<float2>, detail::Reluctant<float2>, detail::Reluctant<float2>))
HIPINTRIN_YIELD_TO_HOST(float2(__ffma2_rz)(detail::Reluctant<float2>, detail::Reluctant<float2>, detail::Reluctant<float2>))
HIPINTRIN_YIELD_TO_HOST(float2(__ffma2_ru)(detail::Reluctant<float2>, detail::Reluctant<float2>, detail::Reluctant<float2>))
HIPINTRIN_YIELD_TO_HOST(float2(__ffma2_rd)(detail::Reluctant<float2>, detail::Reluctant<float2>, detail::Reluctant<float2>))
#endif
} // namespace hipintrin

using hipintrin::__fadd_rn;
using hipintrin::__fadd_rz;
using hipintrin::__fadd_ru;
using hipintrin::__fadd_rd;
using hipintrin::__fsub_rn;
using hipintrin::__fsub_rz;
using hipintrin::__fsub_ru;
using hipintrin::__fsub_rd;
using hipintrin::__fmul_rn;
using hipintrin::__fmul_rz;
using hipintrin::__fmul_ru;
using hipintrin::__fmul_rd;
using hipintrin::__fdiv_rn;
using hipintrin::__fdiv_rz;
using hipintrin::__fdiv_ru;
using hipintrin::__fdiv_rd;
using hipintrin::__fmaf_rn;
using hipintrin::__fmaf_rz;
using hipintrin::__fmaf_ru;
using hipintrin::__fmaf_rd;
using hipintrin::__fmaf_ieee_rn;
using hipintrin::__fmaf_ieee_rz;
using hipintrin::__fmaf_ieee_ru;
using hipintrin::__fmaf_ieee_rd;
using hipintrin::__frcp_rn;
using hipintrin::__frcp_rz;
using hipintrin::__frcp_ru;
using hipintrin::__frcp_rd;
using hipintrin::__fsqrt_rn;
using hipintrin::__fsqrt_rz;
using hipintrin::__fsqrt_ru;
using hipintrin::__fsqrt_rd;
using hipintrin::__frsqrt_rn;
using hipintrin::__saturatef;
using hipintrin::__dadd_rn;
using hipintrin::__dadd_rz;
using hipintrin::__dadd_ru;
using hipintrin::__dadd_rd;
using hipintrin::__dsub_rn;
using hipintrin::__dsub_rz;
using hipintrin::__dsub_ru;
using hipintrin::__dsub_rd;
using hipintrin::__dmul_rn;
using hipintrin::__dmul_rz;
using hipintrin::__dmul_ru;
using hipintrin::__dmul_rd;
using hipintrin::__ddiv_rn;
using hipintrin::__ddiv_rz;
using hipintrin::__ddiv_ru;
using hipintrin::__ddiv_rd;
using hipintrin::__fma_rn;
using hipintrin::__fma_rz;
using hipintrin::__fma_ru;
using hipintrin::__fma_rd;
using hipintrin::__drcp_rn;
using hipintrin::__drcp_rz;
using hipintrin::__drcp_ru;
using hipintrin::__drcp_rd;
using hipintrin::__dsqrt_rn;
using hipintrin::__dsqrt_rz;
using hipintrin::__dsqrt_ru;
using hipintrin::__dsqrt_rd;
using hipintrin::__fadd2_rn;
using hipintrin::__fadd2_rz;
using hipintrin::__fadd2_ru;
using hipintrin::__fadd2_rd;
using hipintrin::__fmul2_rn;
using hipintrin::__fmul2_rz;
using hipintrin::__fmul2_ru;
using hipintrin::__fmul2_rd;
using hipintrin::__ffma2_rn;
using hipintrin::__ffma2_rz;
using hipintrin::__ffma2_ru;
using hipintrin::__ffma2_rd;
using hipintrin::hipintrin_call_fadd_rn;
using hipintrin::hipintrin_call_fadd_rz;
using hipintrin::hipintrin_call_fadd_ru;
using hipintrin::hipintrin_call_fadd_rd;
using hipintrin::hipintrin_call_fsub_rn;
using hipintrin::hipintrin_call_fsub_rz;
using hipintrin::hipintrin_call_fsub_ru;
using hipintrin::hipintrin_call_fsub_rd;
using hipintrin::hipintrin_call_fmul_rn;
using hipintrin::hipintrin_call_fmul_rz;
using hipintrin::hipintrin_call_fmul_ru;
using hipintrin::hipintrin_call_fmul_rd;
using hipintrin::hipintrin_call_fdiv_rn;
using hipintrin::hipintrin_call_fdiv_rz;
using hipintrin::hipintrin_call_fdiv_ru;
using hipintrin::hipintrin_call_fdiv_rd;
using hipintrin::hipintrin_call_fmaf_rn;
using hipintrin::hipintrin_call_fmaf_rz;
using hipintrin::hipintrin_call_fmaf_ru;
using hipintrin::hipintrin_call_fmaf_rd;
using hipintrin::hipintrin_call_fmaf_ieee_rn;
using hipintrin::hipintrin_call_fmaf_ieee_rz;
using hipintrin::hipintrin_call_fmaf_ieee_ru;
using hipintrin::hipintrin_call_fmaf_ieee_rd;
using hipintrin::hipintrin_call_dadd_rn;
using hipintrin::hipintrin_call_dadd_rz;
using hipintrin::hipintrin_call_dadd_ru;
using hipintrin::hipintrin_call_dadd_rd;
using hipintrin::hipintrin_call_dsub_rn;
using hipintrin::hipintrin_call_dsub_rz;
using hipintrin::hipintrin_call_dsub_ru;
using hipintrin::hipintrin_call_dsub_rd;
using hipintrin::hipintrin_call_dmul_rn;
using hipintrin::hipintrin_call_dmul_rz;
using hipintrin::hipintrin_call_dmul_ru;
using hipintrin::hipintrin_call_dmul_rd;
using hipintrin::hipintrin_call_ddiv_rn;
using hipintrin::hipintrin_call_ddiv_rz;
using hipintrin::hipintrin_call_ddiv_ru;
using hipintrin::hipintrin_call_ddiv_rd;
using hipintrin::hipintrin_call_fma_rn;
using hipintrin::hipintrin_call_fma_rz;
using hipintrin::hipintrin_call_fma_ru;
using hipintrin::hipintrin_call_fma_rd;
#endif
