// Arithmetic on the two 16-bit halves of a word.
#pragma once

#include "entry.h"
#include "support/lanes.h"
#include "target/instructions.h"

namespace hipintrin {
namespace packed {

constexpr u32 ones = 0x0001'0001;
constexpr u32 signs = 0x8000'8000;

// As in integer_arithmetic.h, neither form can overflow.
template <class Half> u32 average_down(u32 a, u32 b) {
  return add(a & b, shift_right<Half>(a ^ b, 1));
}
template <class Half> u32 average_up(u32 a, u32 b) {
  return subtract(a | b, shift_right<Half>(a ^ b, 1));
}

// An odd sum that is negative rounds down instead. Saturating keeps its sign.
inline u32 average_away_from_zero(u32 a, u32 b) {
  return subtract(average_up<i16>(a, b), (a ^ b) & shift_right<u16>(add_saturating<i16>(a, b), 15));
}

template <class Half> u32 distance(u32 a, u32 b) {
  return subtract(max<Half>(a, b), min<Half>(a, b));
}

// There is no packed comparison, so these give 1 or 0 by saturating. LLVM would turn each back into
// a comparison, and split that in two, were it to see the whole.
inline u32 is_zero(u32 x) { return subtract_saturating<u16>(ones, x); }
inline u32 is_nonzero(u32 x) { return is_zero(is_zero(x)); }

// Nonzero where a < b.
inline u32 shortfall(u32 a, u32 b) { return subtract_saturating<u16>(b, a); }
// Negative where a < b.
inline u32 signed_difference(u32 a, u32 b) { return subtract_saturating<i16>(a, b); }

inline u32 sign_to_flag(u32 x) { return shift_right<u16>(x, 15); }
inline u32 sign_to_mask(u32 x) { return shift_right<i16>(x, 15); }
inline u32 flag_to_mask(u32 flags) { return subtract(0, flags); }
inline u32 flag_to_inverse_mask(u32 flags) { return subtract(flags, ones); }

} // namespace packed

u32 entry::__vabs2(u32 x) { return packed::max<i16>(x, __vneg2(x)); }
u32 entry::__vabsss2(u32 x) { return packed::max<i16>(x, __vnegss2(x)); }
u32 entry::__vneg2(u32 x) { return packed::subtract(0, x); }
u32 entry::__vnegss2(u32 x) { return packed::subtract_saturating<i16>(0, x); }

u32 entry::__vadd2(u32 a, u32 b) { return packed::add(a, b); }
u32 entry::__vaddss2(u32 a, u32 b) { return packed::add_saturating<i16>(a, b); }
u32 entry::__vaddus2(u32 a, u32 b) { return packed::add_saturating<u16>(a, b); }
u32 entry::__vsub2(u32 a, u32 b) { return packed::subtract(a, b); }
u32 entry::__vsubss2(u32 a, u32 b) { return packed::subtract_saturating<i16>(a, b); }
u32 entry::__vsubus2(u32 a, u32 b) { return packed::subtract_saturating<u16>(a, b); }

u32 entry::__vavgs2(u32 a, u32 b) { return packed::average_away_from_zero(a, b); }
u32 entry::__vavgu2(u32 a, u32 b) { return packed::average_up<u16>(a, b); }
u32 entry::__vhaddu2(u32 a, u32 b) { return packed::average_down<u16>(a, b); }

u32 entry::__vmaxs2(u32 a, u32 b) { return packed::max<i16>(a, b); }
u32 entry::__vmaxu2(u32 a, u32 b) { return packed::max<u16>(a, b); }
u32 entry::__vmins2(u32 a, u32 b) { return packed::min<i16>(a, b); }
u32 entry::__vminu2(u32 a, u32 b) { return packed::min<u16>(a, b); }

u32 entry::__vabsdiffs2(u32 a, u32 b) { return packed::distance<i16>(a, b); }
u32 entry::__vabsdiffu2(u32 a, u32 b) { return packed::distance<u16>(a, b); }
u32 entry::__vsads2(u32 a, u32 b) { return __vsadu2(a ^ packed::signs, b ^ packed::signs); }
u32 entry::__vsadu2(u32 a, u32 b) { return target::v_sad_u16(a, b, 0); }

u32 entry::__vseteq2(u32 a, u32 b) { return packed::is_zero(a ^ b); }
u32 entry::__vsetne2(u32 a, u32 b) { return packed::is_nonzero(a ^ b); }
u32 entry::__vsetgeu2(u32 a, u32 b) { return packed::is_zero(packed::shortfall(a, b)); }
u32 entry::__vsetltu2(u32 a, u32 b) { return packed::is_nonzero(packed::shortfall(a, b)); }
u32 entry::__vsetlts2(u32 a, u32 b) {
  return packed::sign_to_flag(packed::signed_difference(a, b));
}
u32 entry::__vsetges2(u32 a, u32 b) {
  return packed::sign_to_flag(~packed::signed_difference(a, b));
}
u32 entry::__vsetgts2(u32 a, u32 b) { return __vsetlts2(b, a); }
u32 entry::__vsetles2(u32 a, u32 b) { return __vsetges2(b, a); }
u32 entry::__vsetgtu2(u32 a, u32 b) { return __vsetltu2(b, a); }
u32 entry::__vsetleu2(u32 a, u32 b) { return __vsetgeu2(b, a); }

u32 entry::__vcmpeq2(u32 a, u32 b) { return packed::flag_to_mask(__vseteq2(a, b)); }
u32 entry::__vcmpne2(u32 a, u32 b) { return packed::flag_to_inverse_mask(__vseteq2(a, b)); }
u32 entry::__vcmpgeu2(u32 a, u32 b) { return packed::flag_to_mask(__vsetgeu2(a, b)); }
u32 entry::__vcmpltu2(u32 a, u32 b) { return packed::flag_to_inverse_mask(__vsetgeu2(a, b)); }
u32 entry::__vcmplts2(u32 a, u32 b) {
  return packed::sign_to_mask(packed::signed_difference(a, b));
}
u32 entry::__vcmpges2(u32 a, u32 b) { return ~__vcmplts2(a, b); }
u32 entry::__vcmpgts2(u32 a, u32 b) { return __vcmplts2(b, a); }
u32 entry::__vcmples2(u32 a, u32 b) { return __vcmpges2(b, a); }
u32 entry::__vcmpgtu2(u32 a, u32 b) { return __vcmpltu2(b, a); }
u32 entry::__vcmpleu2(u32 a, u32 b) { return __vcmpgeu2(b, a); }

} // namespace hipintrin
