// What the random kernels are written in, for nvcc and for both of the library's models.
#pragma once

#include "conformance/kernels/native_types.h"
#include "conformance/kernels/pair_shims.h"
#include "test/random/layout.h"

#ifndef __HIP__
#include "conformance/kernels/ptx_shims.h"
#endif

namespace conformance::random_kernels {

// The records hold a digest of each source, which spells these so.
using Input = KernelInput;
inline constexpr unsigned group_size = workgroup_size;
using NativeBfloat16 = NativeTypes::Native<hipintrin_bfloat16>;
using NativeBfloat162 = NativeTypes::Native<hipintrin_bfloat162>;

template <class T> CONFORMANCE_INLINE T from_bits(Word bits) {
  T value;
  __builtin_memcpy(static_cast<void*>(&value), &bits, sizeof value);
  return value;
}
template <class T> CONFORMANCE_INLINE Word to_bits(const T& value) {
  Word bits = 0;
  __builtin_memcpy(&bits, &value, sizeof value);
  return bits;
}

// nvcc folds some constants differently from the GPU, whose results are the truth.
template <class T> CONFORMANCE_INLINE T literal(Word bits) {
#ifndef __HIP__
  bits ^= blockIdx.z;
#endif
  return from_bits<T>(bits);
}

// A computed NaN may be any NaN, so it is replaced before its bits are looked at.
template <class T> CONFORMANCE_INLINE T tame_as(Word infinity, Word sign, T x) {
  return from_bits<T>((to_bits(x) & (sign - 1)) > infinity ? sign / 2 : to_bits(x));
}
template <class T> CONFORMANCE_INLINE T tame(T x) { return x; }
CONFORMANCE_INLINE __half tame(__half x) { return tame_as(0x7c00, 0x8000, x); }
CONFORMANCE_INLINE NativeBfloat16 tame(NativeBfloat16 x) { return tame_as(0x7f80, 0x8000, x); }
CONFORMANCE_INLINE float tame(float x) { return tame_as(0x7f800000, 0x80000000, x); }
CONFORMANCE_INLINE double tame(double x) { return tame_as(Word{0x7ff} << 52, Word{1} << 63, x); }

CONFORMANCE_INLINE void absorb_word(unsigned& digest, unsigned word) {
  digest = (digest ^ digest >> 15) * 0x2c1b3c6d + word;
}
template <class T> CONFORMANCE_INLINE void absorb(unsigned& digest, T value) {
  const Word bits = to_bits(tame(value));
  absorb_word(digest, static_cast<unsigned>(bits));
  if constexpr (sizeof(T) == 8)
    absorb_word(digest, static_cast<unsigned>(bits >> 32));
}

// A pair passes through memory, so that it is really packed.
template <class Element, class Pair>
CONFORMANCE_INLINE void absorb_pair(unsigned& digest, const Pair& pair, unsigned* cell) {
  *static_cast<volatile unsigned*>(cell) = static_cast<unsigned>(to_bits(pair));
  const unsigned bits = *static_cast<volatile unsigned*>(cell);
  absorb(digest, from_bits<Element>(bits & 0xffff));
  absorb(digest, from_bits<Element>(bits >> 16));
}

// In the native model, a warp is a half of a 64-lane wave, named by a mask of HIP's.
#if defined(__HIP__) && !defined(HIPINTRIN_WARP32)
CONFORMANCE_INLINE unsigned first_lane() { return warpSize == 64 ? threadIdx.x & 32 : 0; }
CONFORMANCE_INLINE unsigned long long lanes(unsigned mask) { return Word{mask} << first_lane(); }
CONFORMANCE_INLINE unsigned own(Word wave) { return static_cast<unsigned>(wave >> first_lane()); }
#else
CONFORMANCE_INLINE unsigned lanes(unsigned mask) { return mask; }
CONFORMANCE_INLINE unsigned own(unsigned warp) { return warp; }
#endif
CONFORMANCE_INLINE unsigned ballot(unsigned mask, bool predicate) {
  return own(__ballot_sync(lanes(mask), predicate));
}

// The lane that each kind of shuffle reads.
CONFORMANCE_INLINE unsigned source_of_shfl(unsigned lane, unsigned operand, unsigned width) {
  return lane - lane % width + operand % width;
}
CONFORMANCE_INLINE unsigned source_of_shfl_up(unsigned lane, unsigned operand, unsigned width) {
  return lane % width >= operand ? lane - operand : lane;
}
CONFORMANCE_INLINE unsigned source_of_shfl_down(unsigned lane, unsigned operand, unsigned width) {
  return lane % width + operand < width ? lane + operand : lane;
}
CONFORMANCE_INLINE unsigned source_of_shfl_xor(unsigned lane, unsigned operand, unsigned width) {
  return (lane ^ operand) <= (lane | (width - 1)) ? lane ^ operand : lane;
}

// What a group shares: a word for each thread, and a work queue for each warp.
struct Shared {
  unsigned cells[workgroup_size];
  struct Queue {
    unsigned next, job, total;
  } queues[workgroup_size / 32];
};

} // namespace conformance::random_kernels
