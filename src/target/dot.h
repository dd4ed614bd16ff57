// The integer dot-product instructions. Word's signedness is the elements'. Sums wrap.
#pragma once

#include "support/lanes.h"
#include "support/subnormals.h"
#include "target/instructions.h"
#include "target/isa.h"

namespace hipintrin::target {

// dot(sum), with its wait states. LLVM adds those too, but its search visits each block once, and
// so can miss the shortest way from a dot product to a reader in another block.
//
// Within a chain none are needed. The assumption lets GVN see that the next link's addend is the
// result before its padding, which then has no use.
template <class Word, class Dot> Word padded(Word sum, Dot dot) {
  if constexpr (has_dot_hazard) {
    const Word fresh = dot(select(is_constant(sum), sum, late_copy(sum)));
    Word settled = fresh;
    asm("s_nop 2" : "+v"(settled));
    const bool links = late_copy(settled) == fresh;
    __builtin_assume(links);
    return settled;
  } else {
    return dot(sum);
  }
}

// Needs has_byte_dot.
template <class Word> Word dot_bytes(Word a, Word b, Word sum) {
  return padded(sum, [=](Word addend) -> Word {
    if constexpr (!is_signed<Word>)
      return v_dot4_u32(a, b, addend, false);
    else if constexpr (has_mixed_sign_dot)
      return v_dot4_mixed(true, a, true, b, addend, false);
    else
      return v_dot4_i32(a, b, addend, false);
  });
}

// Needs has_mixed_sign_dot. The bytes of a are unsigned, whatever Word is.
template <class Word> Word dot_unsigned_bytes(u32 a, Word b, Word sum) {
  if constexpr (is_signed<Word>)
    return v_dot4_mixed(false, static_cast<i32>(a), true, b, sum, false);
  else
    return dot_bytes(a, b, sum);
}

// Needs has_short_dot, and an unsigned Word.
template <class Word> Word dot_halves(Word a, Word b, Word sum) {
  // LLVM would make some constants inline operands with op_sel, which is unconfirmed for a dot.
  a = is_constant(a) ? opaque_constant(a) : never_a_constant(a);
  b = is_constant(b) ? opaque_constant(b) : never_a_constant(b);
  return padded(
      sum, [=](Word addend) { return v_dot2_u32(halves<u16>(a), halves<u16>(b), addend, false); });
}

} // namespace hipintrin::target
