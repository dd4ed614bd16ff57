// Integer dot products. Word's signedness is the elements'.
#pragma once

#include "entry.h"
#include "support/optimiser.h"
#include "target/dot.h"
#include "target/instructions.h"

namespace hipintrin {

template <int width, class Word> Word element(Word x, int index) {
  const u32 shifted = static_cast<u32>(x) >> width * index;
  if constexpr (!is_signed<Word>)
    return shifted % (1U << width);
  else
    return width == 8 ? static_cast<i8>(shifted) : static_cast<i16>(shifted);
}

// Each element of a times a byte of b, from byte `first` up. The products are hidden, as a
// multiply can select its operands' bytes and a fused multiply-add cannot.
template <int width, class Word> Word sum_of_products(Word a, Word b, int first, Word addend) {
  auto sum = static_cast<u32>(addend);
#pragma clang loop unroll(full)
  for (int index = 0; index < 32 / width; ++index)
    sum += opaque_unless_constant(
        static_cast<u32>(element<width>(a, index) * element<8>(b, first + index)));
  return static_cast<Word>(sum);
}

template <class Word> Word dot_4(Word a, Word b, Word addend) {
  if constexpr (target::has_byte_dot)
    return target::dot_bytes(a, b, addend);
  else
    return sum_of_products<8>(a, b, 0, addend);
}

// Bytes `first` and `first` + 1, each widened to a half. Selector 0x0c gives zero.
template <u32 first> u32 widen_bytes(u32 x) {
  return target::v_perm(x, x, 0x0c'01'0c'00 + first * 0x01'00'01);
}

// Each half of a is an unsigned low byte plus 256 times its high byte.
template <u32 first, class Word> Word dot_2_by_bytes(Word a, Word b, Word addend) {
  const u32 at_low_bytes = widen_bytes<first>(static_cast<u32>(b));
  const Word high = target::dot_bytes<Word>(a, static_cast<Word>(at_low_bytes << 8), 0);
  const Word low =
      target::dot_unsigned_bytes(static_cast<u32>(a), static_cast<Word>(at_low_bytes), addend);
  return static_cast<Word>((static_cast<u32>(high) << 8) + static_cast<u32>(low));
}

template <u32 first, class Word> Word dot_2(Word a, Word b, Word addend) {
  // Widening signed bytes would cost more than the two multiplies, which select their own operands.
  if constexpr (target::has_short_dot && !is_signed<Word>)
    return target::dot_halves(a, widen_bytes<first>(b), addend);
  else if constexpr (target::has_mixed_sign_dot)
    return dot_2_by_bytes<first>(a, b, addend);
  else
    return sum_of_products<16>(a, b, first, addend);
}

i32 entry::__dp4a_i32(i32 a, i32 b, i32 c) { return dot_4(a, b, c); }
u32 entry::__dp4a_u32(u32 a, u32 b, u32 c) { return dot_4(a, b, c); }
i32 entry::__dp4a_char4(u32 a, u32 b, i32 c) {
  return dot_4(bit_cast<i32>(a), bit_cast<i32>(b), c);
}
u32 entry::__dp4a_uchar4(u32 a, u32 b, u32 c) { return dot_4(a, b, c); }

i32 entry::__dp2a_lo_i32(i32 a, i32 b, i32 c) { return dot_2<0>(a, b, c); }
u32 entry::__dp2a_lo_u32(u32 a, u32 b, u32 c) { return dot_2<0>(a, b, c); }
i32 entry::__dp2a_lo_char4(u32 a, u32 b, i32 c) {
  return dot_2<0>(bit_cast<i32>(a), bit_cast<i32>(b), c);
}
u32 entry::__dp2a_lo_uchar4(u32 a, u32 b, u32 c) { return dot_2<0>(a, b, c); }

i32 entry::__dp2a_hi_i32(i32 a, i32 b, i32 c) { return dot_2<2>(a, b, c); }
u32 entry::__dp2a_hi_u32(u32 a, u32 b, u32 c) { return dot_2<2>(a, b, c); }
i32 entry::__dp2a_hi_char4(u32 a, u32 b, i32 c) {
  return dot_2<2>(bit_cast<i32>(a), bit_cast<i32>(b), c);
}
u32 entry::__dp2a_hi_uchar4(u32 a, u32 b, u32 c) { return dot_2<2>(a, b, c); }

} // namespace hipintrin
