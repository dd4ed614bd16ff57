// Dot products. docs/reference.md has more.
// Written by tools/generate from catalogue/.

#pragma once
#pragma clang system_header

#include "generated/dot_before.inc"

namespace hipintrin {

HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// sum + the dot product of the four bytes of a and of b.
__device__ int(__dp4a)(int a, int b, int sum) HIPINTRIN_SYMBOL(dp4a_i32, ByGeneration);

/// sum + the dot product of the four bytes of a and of b.
__device__ unsigned(__dp4a)(unsigned a, unsigned b, unsigned sum)
    HIPINTRIN_SYMBOL(dp4a_u32, ByGeneration);

/// sum + the dot product of the four bytes of a and of b.
__device__ int(__dp4a)(char4 a, char4 b, int sum) HIPINTRIN_SYMBOL(dp4a_char4, ByGeneration);

/// sum + the dot product of the four bytes of a and of b.
__device__ unsigned(__dp4a)(uchar4 a, uchar4 b, unsigned sum)
    HIPINTRIN_SYMBOL(dp4a_uchar4, ByGeneration);

/// sum + the dot product of a's halves and b's low two bytes.
__device__ int(__dp2a_lo)(int a, int b, int sum) HIPINTRIN_SYMBOL(dp2a_lo_i32, ByGeneration);

/// sum + the dot product of a's halves and b's low two bytes.
__device__ unsigned(__dp2a_lo)(unsigned a, unsigned b, unsigned sum)
    HIPINTRIN_SYMBOL(dp2a_lo_u32, ByGeneration);

/// sum + the dot product of a's halves and b's low two bytes.
__device__ int(__dp2a_lo)(short2 a, char4 b, int sum) HIPINTRIN_SYMBOL(dp2a_lo_char4, ByGeneration);

/// sum + the dot product of a's halves and b's low two bytes.
__device__ unsigned(__dp2a_lo)(ushort2 a, uchar4 b, unsigned sum)
    HIPINTRIN_SYMBOL(dp2a_lo_uchar4, ByGeneration);

/// sum + the dot product of a's halves and b's high two bytes.
__device__ int(__dp2a_hi)(int a, int b, int sum) HIPINTRIN_SYMBOL(dp2a_hi_i32, ByGeneration);

/// sum + the dot product of a's halves and b's high two bytes.
__device__ unsigned(__dp2a_hi)(unsigned a, unsigned b, unsigned sum)
    HIPINTRIN_SYMBOL(dp2a_hi_u32, ByGeneration);

/// sum + the dot product of a's halves and b's high two bytes.
__device__ int(__dp2a_hi)(short2 a, char4 b, int sum) HIPINTRIN_SYMBOL(dp2a_hi_char4, ByGeneration);

/// sum + the dot product of a's halves and b's high two bytes.
__device__ unsigned(__dp2a_hi)(ushort2 a, uchar4 b, unsigned sum)
    HIPINTRIN_SYMBOL(dp2a_hi_uchar4, ByGeneration);

HIPINTRIN_END_SYMBOLS;

} // namespace hipintrin

#include "generated/dot_after.inc"
