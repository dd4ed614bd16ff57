// What -fgpu-flush-denormals-to-zero changes. As with nvcc's -ftz=true, that is float alone.
#pragma once

#include "support/optimiser.h"

namespace hipintrin {

// The bitcode is built for either mode; this folds once it is linked into a kernel.
template <class Float = float> bool flushes_subnormals() {
  return sizeof(Float) == sizeof(float) && bit_cast<u32>(__builtin_canonicalizef(0x1p-149F)) == 0;
}

// For an operand that is_constant denies, where a constant would be folded wrongly. At -O0 that
// test can be settled before the call is inlined; it then denies even what the caller's mode makes
// known.
template <class T> T never_a_constant(T x) {
  return is_constant(flushes_subnormals()) ? x : opaque(x);
}

// Whether LLVM may work out a result from this operand. It does not always flush as the hardware
// does.
template <class Float> bool can_fold(Float x) {
  return is_constant(x) && !flushes_subnormals<Float>();
}
inline bool can_fold(FloatPair x) { return can_fold(x[0]) && can_fold(x[1]); }

// The operand as the kernel's arithmetic reads it.
template <class Float> Float flushed(Float x) {
  return flushes_subnormals<Float>() ? __builtin_elementwise_canonicalize(x) : x;
}

// For an operation that flushes on the hardware, but that LLVM folds without flushing.
template <class Float> Float flushed_if_folded(Float x) {
  if (!flushes_subnormals<Float>())
    return x;
  return is_constant(x) ? flushed(x) : opaque(x);
}

// For an operation that must not flush, and that rounds all tiny numbers of one sign alike: a
// subnormal is made normal where the kernel would lose it.
inline float kept_from_flushing(float x) {
  constexpr u32 smallest_normal = 0x0080'0000;
  const u32 bits = bit_cast<u32>(x);
  const bool is_subnormal = (bits & 0x7fff'ffff) - 1 < smallest_normal - 1;
  return flushes_subnormals() && is_subnormal ? bit_cast<float>(bits | smallest_normal) : x;
}

} // namespace hipintrin
