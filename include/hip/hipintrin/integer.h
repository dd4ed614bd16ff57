// Integers and bits. docs/reference.md has more.
// Written by tools/generate from catalogue/.

#pragma once
#pragma clang system_header

#include "generated/integer_before.inc"

namespace hipintrin {

HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// The number of set bits.
__device__ int(__popc)(unsigned x) HIPINTRIN_SYMBOL(popc, ByAll);

/// The number of set bits.
__device__ int(__popcll)(unsigned long long x) HIPINTRIN_SYMBOL(popcll, ByAll);

/// The number of leading zeros.
__device__ int(__clz)(int x) HIPINTRIN_SYMBOL(clz, ByAll);

/// The number of leading zeros.
__device__ int(__clzll)(long long x) HIPINTRIN_SYMBOL(clzll, ByAll);

/// The bits in reverse order.
__device__ unsigned(__brev)(unsigned x) HIPINTRIN_SYMBOL(brev, ByAll);

/// The bits in reverse order.
__device__ unsigned long long(__brevll)(unsigned long long x) HIPINTRIN_SYMBOL(brevll, ByAll);

/// The lowest set bit's position, from 1; or 0.
__device__ int(__ffs)(int x) HIPINTRIN_SYMBOL(ffs, ByAll);

/// The lowest set bit's position, from 1; or 0.
__device__ int(__ffsll)(long long x) HIPINTRIN_SYMBOL(ffsll, ByAll);

/// The position of the offset-th set bit from base, downward if negative; or all ones. Defined for
/// base from 0 to 31.
__device__ unsigned(__fns)(unsigned mask, unsigned base, int offset) HIPINTRIN_SYMBOL(fns, ByAll);

/// Byte i is the byte of high:low that the low three bits of nibble i of selectors name.
__device__ unsigned(__byte_perm)(unsigned low, unsigned high, unsigned selectors)
    HIPINTRIN_SYMBOL(byte_perm, ByAll);

/// The high word of high:low, shifted left by shift % 32.
__device__ unsigned(__funnelshift_l)(unsigned low, unsigned high, unsigned shift)
    HIPINTRIN_SYMBOL(funnelshift_l, ByAll);

/// The high word of high:low, shifted left by at most 32.
__device__ unsigned(__funnelshift_lc)(unsigned low, unsigned high, unsigned shift)
    HIPINTRIN_SYMBOL(funnelshift_lc, ByAll);

/// The low word of high:low, shifted right by shift % 32.
__device__ unsigned(__funnelshift_r)(unsigned low, unsigned high, unsigned shift)
    HIPINTRIN_SYMBOL(funnelshift_r, ByAll);

/// The low word of high:low, shifted right by at most 32.
__device__ unsigned(__funnelshift_rc)(unsigned low, unsigned high, unsigned shift)
    HIPINTRIN_SYMBOL(funnelshift_rc, ByAll);

/// The bytes in reverse order.
__device__ unsigned short(__nv_bswap16)(unsigned short x) HIPINTRIN_SYMBOL(nv_bswap16, ByAll);

/// The bytes in reverse order.
__device__ unsigned(__nv_bswap32)(unsigned x) HIPINTRIN_SYMBOL(nv_bswap32, ByAll);

/// The bytes in reverse order.
__device__ unsigned long long(__nv_bswap64)(unsigned long long x)
    HIPINTRIN_SYMBOL(nv_bswap64, ByAll);

/// (a + b) / 2 with no overflow, rounded down.
__device__ int(__hadd)(int a, int b) HIPINTRIN_SYMBOL(hadd, ByXnack);

/// (a + b) / 2 with no overflow, rounded up.
__device__ int(__rhadd)(int a, int b) HIPINTRIN_SYMBOL(rhadd, ByXnack);

/// (a + b) / 2 with no overflow, rounded down.
__device__ unsigned(__uhadd)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(uhadd, ByAll);

/// (a + b) / 2 with no overflow, rounded up.
__device__ unsigned(__urhadd)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(urhadd, ByXnack);

/// |a - b| + sum.
__device__ unsigned(__sad)(int a, int b, unsigned sum) HIPINTRIN_SYMBOL(sad, ByAll);

/// |a - b| + sum.
__device__ unsigned(__usad)(unsigned a, unsigned b, unsigned sum) HIPINTRIN_SYMBOL(usad, ByAll);

/// The product of the low 24 bits of each, cut to 32.
__device__ int(__mul24)(int a, int b) HIPINTRIN_SYMBOL(mul24, ByAll);

/// The product of the low 24 bits of each, cut to 32.
__device__ unsigned(__umul24)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(umul24, ByAll);

/// The high half of the product.
__device__ int(__mulhi)(int a, int b) HIPINTRIN_SYMBOL(mulhi, ByAll);

/// The high half of the product.
__device__ unsigned(__umulhi)(unsigned a, unsigned b) HIPINTRIN_SYMBOL(umulhi, ByAll);

/// The high half of the product.
__device__ long long(__mul64hi)(long long a, long long b) HIPINTRIN_SYMBOL(mul64hi, ByAll);

/// The high half of the product.
__device__ unsigned long long(__umul64hi)(unsigned long long a, unsigned long long b)
    HIPINTRIN_SYMBOL(umul64hi, ByAll);

/// a + b in each byte, wrapping.
__device__ char4(__hip_hc_add8pk)(char4 a, char4 b) HIPINTRIN_SYMBOL(hip_hc_add8pk, ByAll);

/// a - b in each byte, wrapping.
__device__ char4(__hip_hc_sub8pk)(char4 a, char4 b) HIPINTRIN_SYMBOL(hip_hc_sub8pk, ByAll);

/// a * b in each byte, wrapping.
__device__ char4(__hip_hc_mul8pk)(char4 a, char4 b) HIPINTRIN_SYMBOL(hip_hc_mul8pk, ByAll);

HIPINTRIN_END_SYMBOLS;

} // namespace hipintrin

#include "generated/integer_after.inc"
