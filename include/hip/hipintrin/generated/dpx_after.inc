// The other names of the functions of dpx.h.
// Written by tools/generate from catalogue/.

namespace hipintrin {
HIPINTRIN_BEGIN_SYMBOLS;

__host__ __device__ int(vimax_s32_relu)(int a, int b) HIPINTRIN_PORTABLE_SYMBOL(vimax_s32_relu, ByAll);
__host__ __device__ unsigned(vimax_s16x2_relu)(unsigned a, unsigned b) HIPINTRIN_PORTABLE_SYMBOL(vimax_s16x2_relu, ByAll);
__host__ __device__ int(vimax3_s32)(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_s32, ByAll);
__host__ __device__ int(vimax3_s32_relu)(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_s32_relu, ByAll);
__host__ __device__ unsigned(vimax3_u32)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_u32, ByAll);
__host__ __device__ unsigned(vimax3_s16x2)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_s16x2, ByAll);
__host__ __device__ unsigned(vimax3_s16x2_relu)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_s16x2_relu, ByAll);
__host__ __device__ unsigned(vimax3_u16x2)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_u16x2, ByAll);
__host__ __device__ int(viaddmax_s32)(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_s32, ByAll);
__host__ __device__ int(viaddmax_s32_relu)(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_s32_relu, ByAll);
__host__ __device__ unsigned(viaddmax_u32)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_u32, ByAll);
__host__ __device__ unsigned(viaddmax_s16x2)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_s16x2, ByAll);
__host__ __device__ unsigned(viaddmax_s16x2_relu)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_s16x2_relu, ByAll);
__host__ __device__ unsigned(viaddmax_u16x2)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_u16x2, ByAll);
__host__ __device__ int(vibmax_s32)(int a, int b, bool* is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmax_s32, ByAll);
__host__ __device__ unsigned(vibmax_u32)(unsigned a, unsigned b, bool* is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmax_u32, ByAll);
__host__ __device__ unsigned(vibmax_s16x2)(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmax_s16x2, ByAll);
__host__ __device__ unsigned(vibmax_u16x2)(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmax_u16x2, ByAll);
__host__ __device__ int(vimin_s32_relu)(int a, int b) HIPINTRIN_PORTABLE_SYMBOL(vimin_s32_relu, ByAll);
__host__ __device__ unsigned(vimin_s16x2_relu)(unsigned a, unsigned b) HIPINTRIN_PORTABLE_SYMBOL(vimin_s16x2_relu, ByAll);
__host__ __device__ int(vimin3_s32)(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_s32, ByAll);
__host__ __device__ int(vimin3_s32_relu)(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_s32_relu, ByAll);
__host__ __device__ unsigned(vimin3_u32)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_u32, ByAll);
__host__ __device__ unsigned(vimin3_s16x2)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_s16x2, ByAll);
__host__ __device__ unsigned(vimin3_s16x2_relu)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_s16x2_relu, ByAll);
__host__ __device__ unsigned(vimin3_u16x2)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_u16x2, ByAll);
__host__ __device__ int(viaddmin_s32)(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_s32, ByAll);
__host__ __device__ int(viaddmin_s32_relu)(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_s32_relu, ByAll);
__host__ __device__ unsigned(viaddmin_u32)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_u32, ByAll);
__host__ __device__ unsigned(viaddmin_s16x2)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_s16x2, ByAll);
__host__ __device__ unsigned(viaddmin_s16x2_relu)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_s16x2_relu, ByAll);
__host__ __device__ unsigned(viaddmin_u16x2)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_u16x2, ByAll);
__host__ __device__ int(vibmin_s32)(int a, int b, bool* is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmin_s32, ByAll);
__host__ __device__ unsigned(vibmin_u32)(unsigned a, unsigned b, bool* is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmin_u32, ByAll);
__host__ __device__ unsigned(vibmin_s16x2)(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmin_s16x2, ByAll);
__host__ __device__ unsigned(vibmin_u16x2)(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmin_u16x2, ByAll);

HIPINTRIN_END_SYMBOLS;
} // namespace hipintrin

#if !defined(HIPINTRIN_NO_DPX)
namespace hipintrin {
HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// max(a, b), or 0 if that is negative.
__host__ __device__ int(hipintrin_call_vimax_s32_relu)(int a, int b) HIPINTRIN_PORTABLE_SYMBOL(vimax_s32_relu, ByAll);

/// max(a, b), or 0 if that is negative. On two signed halves.
__host__ __device__ unsigned(hipintrin_call_vimax_s16x2_relu)(unsigned a, unsigned b) HIPINTRIN_PORTABLE_SYMBOL(vimax_s16x2_relu, ByAll);

/// max(a, b, c).
__host__ __device__ int(hipintrin_call_vimax3_s32)(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_s32, ByAll);

/// max(a, b, c), or 0 if that is negative.
__host__ __device__ int(hipintrin_call_vimax3_s32_relu)(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_s32_relu, ByAll);

/// max(a, b, c).
__host__ __device__ unsigned(hipintrin_call_vimax3_u32)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_u32, ByAll);

/// max(a, b, c). On two signed halves.
__host__ __device__ unsigned(hipintrin_call_vimax3_s16x2)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_s16x2, ByAll);

/// max(a, b, c), or 0 if that is negative. On two signed halves.
__host__ __device__ unsigned(hipintrin_call_vimax3_s16x2_relu)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_s16x2_relu, ByAll);

/// max(a, b, c). On two unsigned halves.
__host__ __device__ unsigned(hipintrin_call_vimax3_u16x2)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimax3_u16x2, ByAll);

/// max(a + b, c).
__host__ __device__ int(hipintrin_call_viaddmax_s32)(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_s32, ByAll);

/// max(a + b, c), or 0 if that is negative.
__host__ __device__ int(hipintrin_call_viaddmax_s32_relu)(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_s32_relu, ByAll);

/// max(a + b, c).
__host__ __device__ unsigned(hipintrin_call_viaddmax_u32)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_u32, ByAll);

/// max(a + b, c). On two signed halves.
__host__ __device__ unsigned(hipintrin_call_viaddmax_s16x2)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_s16x2, ByAll);

/// max(a + b, c), or 0 if that is negative. On two signed halves.
__host__ __device__ unsigned(hipintrin_call_viaddmax_s16x2_relu)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_s16x2_relu, ByAll);

/// max(a + b, c). On two unsigned halves.
__host__ __device__ unsigned(hipintrin_call_viaddmax_u16x2)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmax_u16x2, ByAll);

/// max(a, b), and whether that is a, ties included.
__host__ __device__ int(hipintrin_call_vibmax_s32)(int a, int b, bool* is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmax_s32, ByAll);

/// max(a, b), and whether that is a, ties included.
__host__ __device__ unsigned(hipintrin_call_vibmax_u32)(unsigned a, unsigned b, bool* is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmax_u32, ByAll);

/// max(a, b), and whether that is a, ties included. On two signed halves.
__host__ __device__ unsigned(hipintrin_call_vibmax_s16x2)(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmax_s16x2, ByAll);

/// max(a, b), and whether that is a, ties included. On two unsigned halves.
__host__ __device__ unsigned(hipintrin_call_vibmax_u16x2)(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmax_u16x2, ByAll);

/// min(a, b), or 0 if that is negative.
__host__ __device__ int(hipintrin_call_vimin_s32_relu)(int a, int b) HIPINTRIN_PORTABLE_SYMBOL(vimin_s32_relu, ByAll);

/// min(a, b), or 0 if that is negative. On two signed halves.
__host__ __device__ unsigned(hipintrin_call_vimin_s16x2_relu)(unsigned a, unsigned b) HIPINTRIN_PORTABLE_SYMBOL(vimin_s16x2_relu, ByAll);

/// min(a, b, c).
__host__ __device__ int(hipintrin_call_vimin3_s32)(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_s32, ByAll);

/// min(a, b, c), or 0 if that is negative.
__host__ __device__ int(hipintrin_call_vimin3_s32_relu)(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_s32_relu, ByAll);

/// min(a, b, c).
__host__ __device__ unsigned(hipintrin_call_vimin3_u32)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_u32, ByAll);

/// min(a, b, c). On two signed halves.
__host__ __device__ unsigned(hipintrin_call_vimin3_s16x2)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_s16x2, ByAll);

/// min(a, b, c), or 0 if that is negative. On two signed halves.
__host__ __device__ unsigned(hipintrin_call_vimin3_s16x2_relu)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_s16x2_relu, ByAll);

/// min(a, b, c). On two unsigned halves.
__host__ __device__ unsigned(hipintrin_call_vimin3_u16x2)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(vimin3_u16x2, ByAll);

/// min(a + b, c).
__host__ __device__ int(hipintrin_call_viaddmin_s32)(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_s32, ByAll);

/// min(a + b, c), or 0 if that is negative.
__host__ __device__ int(hipintrin_call_viaddmin_s32_relu)(int a, int b, int c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_s32_relu, ByAll);

/// min(a + b, c).
__host__ __device__ unsigned(hipintrin_call_viaddmin_u32)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_u32, ByAll);

/// min(a + b, c). On two signed halves.
__host__ __device__ unsigned(hipintrin_call_viaddmin_s16x2)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_s16x2, ByAll);

/// min(a + b, c), or 0 if that is negative. On two signed halves.
__host__ __device__ unsigned(hipintrin_call_viaddmin_s16x2_relu)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_s16x2_relu, ByAll);

/// min(a + b, c). On two unsigned halves.
__host__ __device__ unsigned(hipintrin_call_viaddmin_u16x2)(unsigned a, unsigned b, unsigned c) HIPINTRIN_PORTABLE_SYMBOL(viaddmin_u16x2, ByAll);

/// min(a, b), and whether that is a, ties included.
__host__ __device__ int(hipintrin_call_vibmin_s32)(int a, int b, bool* is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmin_s32, ByAll);

/// min(a, b), and whether that is a, ties included.
__host__ __device__ unsigned(hipintrin_call_vibmin_u32)(unsigned a, unsigned b, bool* is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmin_u32, ByAll);

/// min(a, b), and whether that is a, ties included. On two signed halves.
__host__ __device__ unsigned(hipintrin_call_vibmin_s16x2)(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmin_s16x2, ByAll);

/// min(a, b), and whether that is a, ties included. On two unsigned halves.
__host__ __device__ unsigned(hipintrin_call_vibmin_u16x2)(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) HIPINTRIN_PORTABLE_SYMBOL(vibmin_u16x2, ByAll);

HIPINTRIN_END_SYMBOLS;

HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vimax_s32_relu, int)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vimax_s16x2_relu, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vimax3_s32, int)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vimax3_s32_relu, int)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vimax3_u32, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vimax3_s16x2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vimax3_s16x2_relu, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vimax3_u16x2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_viaddmax_s32, int)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_viaddmax_s32_relu, int)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_viaddmax_u32, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_viaddmax_s16x2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_viaddmax_s16x2_relu, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_viaddmax_u16x2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vibmax_s32, int)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vibmax_u32, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vibmax_s16x2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vibmax_u16x2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vimin_s32_relu, int)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vimin_s16x2_relu, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vimin3_s32, int)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vimin3_s32_relu, int)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vimin3_u32, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vimin3_s16x2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vimin3_s16x2_relu, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vimin3_u16x2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_viaddmin_s32, int)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_viaddmin_s32_relu, int)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_viaddmin_u32, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_viaddmin_s16x2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_viaddmin_s16x2_relu, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_viaddmin_u16x2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vibmin_s32, int)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vibmin_u32, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vibmin_s16x2, unsigned)
HIPINTRIN_SETTLE_MIXED_CALLS(__host__, hipintrin_call_vibmin_u16x2, unsigned)
} // namespace hipintrin

using hipintrin::__vimax_s32_relu;
using hipintrin::__vimax_s16x2_relu;
using hipintrin::__vimax3_s32;
using hipintrin::__vimax3_s32_relu;
using hipintrin::__vimax3_u32;
using hipintrin::__vimax3_s16x2;
using hipintrin::__vimax3_s16x2_relu;
using hipintrin::__vimax3_u16x2;
using hipintrin::__viaddmax_s32;
using hipintrin::__viaddmax_s32_relu;
using hipintrin::__viaddmax_u32;
using hipintrin::__viaddmax_s16x2;
using hipintrin::__viaddmax_s16x2_relu;
using hipintrin::__viaddmax_u16x2;
using hipintrin::__vibmax_s32;
using hipintrin::__vibmax_u32;
using hipintrin::__vibmax_s16x2;
using hipintrin::__vibmax_u16x2;
using hipintrin::__vimin_s32_relu;
using hipintrin::__vimin_s16x2_relu;
using hipintrin::__vimin3_s32;
using hipintrin::__vimin3_s32_relu;
using hipintrin::__vimin3_u32;
using hipintrin::__vimin3_s16x2;
using hipintrin::__vimin3_s16x2_relu;
using hipintrin::__vimin3_u16x2;
using hipintrin::__viaddmin_s32;
using hipintrin::__viaddmin_s32_relu;
using hipintrin::__viaddmin_u32;
using hipintrin::__viaddmin_s16x2;
using hipintrin::__viaddmin_s16x2_relu;
using hipintrin::__viaddmin_u16x2;
using hipintrin::__vibmin_s32;
using hipintrin::__vibmin_u32;
using hipintrin::__vibmin_s16x2;
using hipintrin::__vibmin_u16x2;
using hipintrin::hipintrin_call_vimax_s32_relu;
using hipintrin::hipintrin_call_vimax_s16x2_relu;
using hipintrin::hipintrin_call_vimax3_s32;
using hipintrin::hipintrin_call_vimax3_s32_relu;
using hipintrin::hipintrin_call_vimax3_u32;
using hipintrin::hipintrin_call_vimax3_s16x2;
using hipintrin::hipintrin_call_vimax3_s16x2_relu;
using hipintrin::hipintrin_call_vimax3_u16x2;
using hipintrin::hipintrin_call_viaddmax_s32;
using hipintrin::hipintrin_call_viaddmax_s32_relu;
using hipintrin::hipintrin_call_viaddmax_u32;
using hipintrin::hipintrin_call_viaddmax_s16x2;
using hipintrin::hipintrin_call_viaddmax_s16x2_relu;
using hipintrin::hipintrin_call_viaddmax_u16x2;
using hipintrin::hipintrin_call_vibmax_s32;
using hipintrin::hipintrin_call_vibmax_u32;
using hipintrin::hipintrin_call_vibmax_s16x2;
using hipintrin::hipintrin_call_vibmax_u16x2;
using hipintrin::hipintrin_call_vimin_s32_relu;
using hipintrin::hipintrin_call_vimin_s16x2_relu;
using hipintrin::hipintrin_call_vimin3_s32;
using hipintrin::hipintrin_call_vimin3_s32_relu;
using hipintrin::hipintrin_call_vimin3_u32;
using hipintrin::hipintrin_call_vimin3_s16x2;
using hipintrin::hipintrin_call_vimin3_s16x2_relu;
using hipintrin::hipintrin_call_vimin3_u16x2;
using hipintrin::hipintrin_call_viaddmin_s32;
using hipintrin::hipintrin_call_viaddmin_s32_relu;
using hipintrin::hipintrin_call_viaddmin_u32;
using hipintrin::hipintrin_call_viaddmin_s16x2;
using hipintrin::hipintrin_call_viaddmin_s16x2_relu;
using hipintrin::hipintrin_call_viaddmin_u16x2;
using hipintrin::hipintrin_call_vibmin_s32;
using hipintrin::hipintrin_call_vibmin_u32;
using hipintrin::hipintrin_call_vibmin_s16x2;
using hipintrin::hipintrin_call_vibmin_u16x2;
#endif
