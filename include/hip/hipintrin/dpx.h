// DPX. docs/reference.md has more.
// Written by tools/generate from catalogue/.

#pragma once
#pragma clang system_header

#include "generated/dpx_before.inc"

namespace hipintrin {

HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// max(a, b), or 0 if that is negative.
__host__ __device__ int(__vimax_s32_relu)(int a, int b)
    HIPINTRIN_PORTABLE_SYMBOL(vimax_s32_relu, ByAll);

/// max(a, b), or 0 if that is negative. On two signed halves.
__host__ __device__ unsigned(__vimax_s16x2_relu)(unsigned a, unsigned b)
    HIPINTRIN_PORTABLE_SYMBOL(vimax_s16x2_relu, ByAll);

/// max(a, b, c).
__host__ __device__ int(__vimax3_s32)(int a, int b, int c)
    HIPINTRIN_PORTABLE_SYMBOL(vimax3_s32, ByAll);

/// max(a, b, c), or 0 if that is negative.
__host__ __device__ int(__vimax3_s32_relu)(int a, int b, int c)
    HIPINTRIN_PORTABLE_SYMBOL(vimax3_s32_relu, ByAll);

/// max(a, b, c).
__host__ __device__ unsigned(__vimax3_u32)(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_PORTABLE_SYMBOL(vimax3_u32, ByAll);

/// max(a, b, c). On two signed halves.
__host__ __device__ unsigned(__vimax3_s16x2)(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_PORTABLE_SYMBOL(vimax3_s16x2, ByAll);

/// max(a, b, c), or 0 if that is negative. On two signed halves.
__host__ __device__ unsigned(__vimax3_s16x2_relu)(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_PORTABLE_SYMBOL(vimax3_s16x2_relu, ByAll);

/// max(a, b, c). On two unsigned halves.
__host__ __device__ unsigned(__vimax3_u16x2)(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_PORTABLE_SYMBOL(vimax3_u16x2, ByAll);

/// max(a + b, c).
__host__ __device__ int(__viaddmax_s32)(int a, int b, int c)
    HIPINTRIN_PORTABLE_SYMBOL(viaddmax_s32, ByAll);

/// max(a + b, c), or 0 if that is negative.
__host__ __device__ int(__viaddmax_s32_relu)(int a, int b, int c)
    HIPINTRIN_PORTABLE_SYMBOL(viaddmax_s32_relu, ByAll);

/// max(a + b, c).
__host__ __device__ unsigned(__viaddmax_u32)(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_PORTABLE_SYMBOL(viaddmax_u32, ByAll);

/// max(a + b, c). On two signed halves.
__host__ __device__ unsigned(__viaddmax_s16x2)(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_PORTABLE_SYMBOL(viaddmax_s16x2, ByAll);

/// max(a + b, c), or 0 if that is negative. On two signed halves.
__host__ __device__ unsigned(__viaddmax_s16x2_relu)(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_PORTABLE_SYMBOL(viaddmax_s16x2_relu, ByAll);

/// max(a + b, c). On two unsigned halves.
__host__ __device__ unsigned(__viaddmax_u16x2)(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_PORTABLE_SYMBOL(viaddmax_u16x2, ByAll);

/// max(a, b), and whether that is a, ties included.
__host__ __device__ int(__vibmax_s32)(int a, int b, bool* is_a)
    HIPINTRIN_PORTABLE_SYMBOL(vibmax_s32, ByAll);

/// max(a, b), and whether that is a, ties included.
__host__ __device__ unsigned(__vibmax_u32)(unsigned a, unsigned b, bool* is_a)
    HIPINTRIN_PORTABLE_SYMBOL(vibmax_u32, ByAll);

/// max(a, b), and whether that is a, ties included. On two signed halves.
__host__
__device__ unsigned(__vibmax_s16x2)(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a)
    HIPINTRIN_PORTABLE_SYMBOL(vibmax_s16x2, ByAll);

/// max(a, b), and whether that is a, ties included. On two unsigned halves.
__host__
__device__ unsigned(__vibmax_u16x2)(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a)
    HIPINTRIN_PORTABLE_SYMBOL(vibmax_u16x2, ByAll);

/// min(a, b), or 0 if that is negative.
__host__ __device__ int(__vimin_s32_relu)(int a, int b)
    HIPINTRIN_PORTABLE_SYMBOL(vimin_s32_relu, ByAll);

/// min(a, b), or 0 if that is negative. On two signed halves.
__host__ __device__ unsigned(__vimin_s16x2_relu)(unsigned a, unsigned b)
    HIPINTRIN_PORTABLE_SYMBOL(vimin_s16x2_relu, ByAll);

/// min(a, b, c).
__host__ __device__ int(__vimin3_s32)(int a, int b, int c)
    HIPINTRIN_PORTABLE_SYMBOL(vimin3_s32, ByAll);

/// min(a, b, c), or 0 if that is negative.
__host__ __device__ int(__vimin3_s32_relu)(int a, int b, int c)
    HIPINTRIN_PORTABLE_SYMBOL(vimin3_s32_relu, ByAll);

/// min(a, b, c).
__host__ __device__ unsigned(__vimin3_u32)(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_PORTABLE_SYMBOL(vimin3_u32, ByAll);

/// min(a, b, c). On two signed halves.
__host__ __device__ unsigned(__vimin3_s16x2)(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_PORTABLE_SYMBOL(vimin3_s16x2, ByAll);

/// min(a, b, c), or 0 if that is negative. On two signed halves.
__host__ __device__ unsigned(__vimin3_s16x2_relu)(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_PORTABLE_SYMBOL(vimin3_s16x2_relu, ByAll);

/// min(a, b, c). On two unsigned halves.
__host__ __device__ unsigned(__vimin3_u16x2)(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_PORTABLE_SYMBOL(vimin3_u16x2, ByAll);

/// min(a + b, c).
__host__ __device__ int(__viaddmin_s32)(int a, int b, int c)
    HIPINTRIN_PORTABLE_SYMBOL(viaddmin_s32, ByAll);

/// min(a + b, c), or 0 if that is negative.
__host__ __device__ int(__viaddmin_s32_relu)(int a, int b, int c)
    HIPINTRIN_PORTABLE_SYMBOL(viaddmin_s32_relu, ByAll);

/// min(a + b, c).
__host__ __device__ unsigned(__viaddmin_u32)(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_PORTABLE_SYMBOL(viaddmin_u32, ByAll);

/// min(a + b, c). On two signed halves.
__host__ __device__ unsigned(__viaddmin_s16x2)(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_PORTABLE_SYMBOL(viaddmin_s16x2, ByAll);

/// min(a + b, c), or 0 if that is negative. On two signed halves.
__host__ __device__ unsigned(__viaddmin_s16x2_relu)(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_PORTABLE_SYMBOL(viaddmin_s16x2_relu, ByAll);

/// min(a + b, c). On two unsigned halves.
__host__ __device__ unsigned(__viaddmin_u16x2)(unsigned a, unsigned b, unsigned c)
    HIPINTRIN_PORTABLE_SYMBOL(viaddmin_u16x2, ByAll);

/// min(a, b), and whether that is a, ties included.
__host__ __device__ int(__vibmin_s32)(int a, int b, bool* is_a)
    HIPINTRIN_PORTABLE_SYMBOL(vibmin_s32, ByAll);

/// min(a, b), and whether that is a, ties included.
__host__ __device__ unsigned(__vibmin_u32)(unsigned a, unsigned b, bool* is_a)
    HIPINTRIN_PORTABLE_SYMBOL(vibmin_u32, ByAll);

/// min(a, b), and whether that is a, ties included. On two signed halves.
__host__
__device__ unsigned(__vibmin_s16x2)(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a)
    HIPINTRIN_PORTABLE_SYMBOL(vibmin_s16x2, ByAll);

/// min(a, b), and whether that is a, ties included. On two unsigned halves.
__host__
__device__ unsigned(__vibmin_u16x2)(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a)
    HIPINTRIN_PORTABLE_SYMBOL(vibmin_u16x2, ByAll);

HIPINTRIN_END_SYMBOLS;

} // namespace hipintrin

#include "generated/dpx_after.inc"
