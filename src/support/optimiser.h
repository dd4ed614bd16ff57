// Ways to keep the optimiser from assuming too much. None of them emits an instruction.
#pragma once

#include "types.h"

namespace hipintrin {

// Hides where a value came from. It also makes the value divergent, and pins it in a VGPR.
template <class T> T opaque(T x) {
  asm("" : "+v"(x));
  return x;
}

// LLVM's freeze: where C++ leaves x undefined, the result is whatever the hardware produced.
template <class T> T frozen(__attribute__((maybe_undef)) T x) { return x; }

} // namespace hipintrin
