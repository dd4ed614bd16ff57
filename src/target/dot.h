// The integer dot-product instructions. Word's signedness is the elements'. Sums wrap.
#pragma once

#include "../support/lanes.h"
#include "../support/subnormals.h"
#include "isa.h"

namespace hipintrin::target {

// Needs has_byte_dot.
template <class Word> Word dot_bytes(Word a, Word b, Word sum) {
  if constexpr (!is_signed<Word>)
    return __builtin_amdgcn_udot4(a, b, sum, false);
  else if constexpr (has_mixed_sign_dot)
    return __builtin_amdgcn_sudot4(true, a, true, b, sum, false);
  else
    return __builtin_amdgcn_sdot4(a, b, sum, false);
}

// Needs has_mixed_sign_dot. The bytes of a are unsigned, whatever Word is.
template <class Word> Word dot_unsigned_bytes(u32 a, Word b, Word sum) {
  if constexpr (is_signed<Word>)
    return __builtin_amdgcn_sudot4(false, static_cast<i32>(a), true, b, sum, false);
  else
    return dot_bytes(a, b, sum);
}

// Needs has_short_dot, and an unsigned Word.
template <class Word> Word dot_halves(Word a, Word b, Word sum) {
  // LLVM would make some constants inline operands with op_sel, which is unconfirmed for a dot.
  a = is_constant(a) ? opaque_constant(a) : never_a_constant(a);
  b = is_constant(b) ? opaque_constant(b) : never_a_constant(b);
  return __builtin_amdgcn_udot2(halves<u16>(a), halves<u16>(b), sum, false);
}

} // namespace hipintrin::target
