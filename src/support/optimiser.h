// Ways to keep the optimiser from assuming too much. None of them emits an instruction.
#pragma once

#include "types.h"

namespace hipintrin {

// Hides where a value came from. It also makes the value divergent, and pins it in a VGPR.
template <class T> T opaque(T x) {
  asm("" : "+v"(x));
  return x;
}

template <class T> T opaque_unless_constant(T x) { return is_constant(x) ? x : opaque(x); }

// Hides a constant, which stays uniform. Its one scalar move is shared and leaves loops.
template <class T> T opaque_constant(T x) {
  asm("" : "+s"(x));
  return x;
}

// Before 22.1, LLVM relaxes every instruction of a -ffast-math kernel, not only those so marked.
constexpr bool fast_math_reaches_bitcode = __clang_major__ * 100 + __clang_minor__ < 2201;

// LLVM's freeze: where C++ leaves x undefined, the result is whatever the hardware produced.
template <class T> T frozen(__attribute__((maybe_undef)) T x) { return x; }

} // namespace hipintrin
