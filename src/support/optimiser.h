// Ways to keep the optimiser from assuming too much. None of them emits an instruction.
#pragma once

#include "support/types.h"
#include "target/xnack.h"

namespace hipintrin {

// Outside a pixel shader this is a plain copy, which no optimisation sees through, and which
// register allocation then removes.
u32 llvm_softwqm(u32) __asm__("llvm.amdgcn.softwqm.i32");
u64 llvm_softwqm(u64) __asm__("llvm.amdgcn.softwqm.i64");
template <class T> T late_copy(T x) {
  if constexpr (sizeof(T) == sizeof(u64))
    return bit_cast<T>(llvm_softwqm(bit_cast<u64>(x)));
  else
    return bit_cast<T>(llvm_softwqm(bit_cast<u32>(x)));
}

// Hides where a value came from. Without soft clauses, it also makes the value divergent.
//
// An empty asm statement between two loads ends their clause for LLVM but not for the hardware, so
// LLVM would let one overwrite the other's address.
template <class T> T opaque(T x) {
  if constexpr (target::has_soft_clauses)
    x = late_copy(x);
  else
    asm("" : "+v"(x));
  return x;
}

template <class T> T opaque_unless_constant(T x) { return is_constant(x) ? x : opaque(x); }

// Hides a constant, which stays uniform. Its one scalar move is shared and leaves loops.
template <class T> T opaque_constant(T x) {
  if constexpr (target::has_soft_clauses)
    x = late_copy(x);
  else
    asm("" : "+s"(x));
  return x;
}

// Before 22.1, LLVM relaxes every instruction of a -ffast-math kernel, not only those so marked.
constexpr bool fast_math_reaches_bitcode = __clang_major__ * 100 + __clang_minor__ < 2201;

// LLVM's freeze: where C++ leaves x undefined, the result is whatever the hardware produced.
template <class T> T frozen(__attribute__((maybe_undef)) T x) { return x; }

} // namespace hipintrin
