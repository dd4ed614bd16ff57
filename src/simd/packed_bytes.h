// Arithmetic on the four bytes of a word. The hardware has only an average and a sum of distances
// for them; the rest is built from those, and from the 16-bit instructions.
#pragma once

#include "entry.h"
#include "support/lanes.h"
#include "target/instructions.h"

namespace hipintrin {
namespace bytes {

constexpr u32 ones = 0x01'01'01'01;
constexpr u32 signs = 0x80'80'80'80;
constexpr u32 odd_bytes = 0xff'00'ff'00;

inline u32 merge(u32 odd, u32 even) { return (odd & odd_bytes) | (even & ~odd_bytes); }

// The low byte of a 16-bit result depends on the low bytes alone. So does the high byte on the high
// ones, once b has no low byte to carry or borrow from.
inline u32 add(u32 a, u32 b) { return merge(packed::add(a, b & odd_bytes), packed::add(a, b)); }
inline u32 subtract(u32 a, u32 b) {
  return merge(packed::subtract(a, b & odd_bytes), packed::subtract(a, b));
}
inline u32 multiply(u32 a, u32 b) {
  const u32 odd = packed::multiply(packed::shift_right<u16>(a, 8), b & odd_bytes);
  return odd | (packed::multiply(a, b) & ~odd_bytes);
}

inline u32 join_high_bytes(u32 odd, u32 even) { return target::v_perm(odd, even, 0x07'03'05'01); }

// The high bytes decide which half is larger, or else are equal.
template <u32 (&choose)(u32, u32)> u32 chosen(u32 a, u32 b) {
  return join_high_bytes(choose(a, b), choose(a << 8, b << 8));
}

// With no low byte in b, a half overflows exactly when its high byte does.
template <u32 (&operation)(u32, u32)> u32 saturated(u32 a, u32 b) {
  return join_high_bytes(operation(a, b & odd_bytes), operation(a << 8, packed::shift_left(b, 8)));
}

// (a + b + (carries & 1)) / 2, with the ninth bit of each sum kept.
inline u32 average(u32 a, u32 b, u32 carries) { return target::v_lerp(a, b, carries); }

// Flipping the sign bits orders signed bytes as unsigned ones.
template <class Byte> u32 as_unsigned(u32 x) { return is_signed<Byte> ? x ^ signs : x; }

// The averages' sign bit is the sum's, flipped: it is set where an odd sum must round up.
inline u32 average_away_from_zero(u32 a, u32 b) {
  return average(a ^ signs, b ^ signs, average(a ^ signs, b ^ signs, 0) >> 7) ^ signs;
}

// Comparisons answer in each byte's top bit, which is the carry out of a + ~b, or of a + ~b + 1.
template <class Byte> u32 greater(u32 a, u32 b) {
  return average(as_unsigned<Byte>(a), ~as_unsigned<Byte>(b), 0);
}
template <class Byte> u32 at_least(u32 a, u32 b) {
  return average(as_unsigned<Byte>(a), ~as_unsigned<Byte>(b), ~0U);
}
inline u32 equal(u32 a, u32 b) { return at_least<u8>(0, a ^ b); }
inline u32 unequal(u32 a, u32 b) { return greater<u8>(a ^ b, 0); }

inline u32 sign_to_flag(u32 x) { return x >> 7 & ones; }

// v_perm can spread the sign of an odd byte.
inline u32 sign_to_mask(u32 x) { return target::v_perm(x << 8, x, 0x09'0b'08'0a); }

// Where a < b, ~a - ~b is b - a. No byte borrows, so one subtraction serves all four.
template <class Byte> u32 distance(u32 a, u32 b) {
  const u32 swapped = sign_to_mask(greater<Byte>(b, a));
  return (as_unsigned<Byte>(a) ^ swapped) - (as_unsigned<Byte>(b) ^ swapped);
}

// A complemented negative byte is at most 0x7f, so adding one cannot carry.
inline u32 magnitude(u32 x) {
  const u32 negative = sign_to_mask(x);
  return (x ^ negative) + (negative & ones);
}

// Only the magnitude of -128 has its top bit set.
inline u32 saturated_magnitude(u32 x) { return magnitude(x) - sign_to_flag(magnitude(x)); }

} // namespace bytes

u32 entry::__hip_hc_add8pk(u32 a, u32 b) { return bytes::add(a, b); }
u32 entry::__hip_hc_sub8pk(u32 a, u32 b) { return bytes::subtract(a, b); }
u32 entry::__hip_hc_mul8pk(u32 a, u32 b) { return bytes::multiply(a, b); }

u32 entry::__vabs4(u32 x) { return bytes::magnitude(x); }
u32 entry::__vabsss4(u32 x) { return bytes::saturated_magnitude(x); }
u32 entry::__vneg4(u32 x) { return bytes::subtract(0, x); }
u32 entry::__vnegss4(u32 x) { return __vsubss4(0, x); }

u32 entry::__vadd4(u32 a, u32 b) { return bytes::add(a, b); }
u32 entry::__vaddss4(u32 a, u32 b) { return bytes::saturated<packed::add_saturating<i16>>(a, b); }
u32 entry::__vaddus4(u32 a, u32 b) { return bytes::saturated<packed::add_saturating<u16>>(a, b); }
u32 entry::__vsub4(u32 a, u32 b) { return bytes::subtract(a, b); }
u32 entry::__vsubss4(u32 a, u32 b) {
  return bytes::saturated<packed::subtract_saturating<i16>>(a, b);
}
u32 entry::__vsubus4(u32 a, u32 b) {
  return bytes::saturated<packed::subtract_saturating<u16>>(a, b);
}

u32 entry::__vavgs4(u32 a, u32 b) { return bytes::average_away_from_zero(a, b); }
u32 entry::__vavgu4(u32 a, u32 b) { return bytes::average(a, b, ~0U); }
u32 entry::__vhaddu4(u32 a, u32 b) { return bytes::average(a, b, 0); }

u32 entry::__vmaxs4(u32 a, u32 b) { return bytes::chosen<packed::max<i16>>(a, b); }
u32 entry::__vmaxu4(u32 a, u32 b) { return bytes::chosen<packed::max<u16>>(a, b); }
u32 entry::__vmins4(u32 a, u32 b) { return bytes::chosen<packed::min<i16>>(a, b); }
u32 entry::__vminu4(u32 a, u32 b) { return bytes::chosen<packed::min<u16>>(a, b); }

u32 entry::__vabsdiffs4(u32 a, u32 b) { return bytes::distance<i8>(a, b); }
u32 entry::__vabsdiffu4(u32 a, u32 b) { return bytes::distance<u8>(a, b); }
u32 entry::__vsads4(u32 a, u32 b) { return __vsadu4(a ^ bytes::signs, b ^ bytes::signs); }
u32 entry::__vsadu4(u32 a, u32 b) { return target::v_sad_u8(a, b, 0); }

u32 entry::__vseteq4(u32 a, u32 b) { return bytes::sign_to_flag(bytes::equal(a, b)); }
u32 entry::__vsetne4(u32 a, u32 b) { return bytes::sign_to_flag(bytes::unequal(a, b)); }
u32 entry::__vsetges4(u32 a, u32 b) { return bytes::sign_to_flag(bytes::at_least<i8>(a, b)); }
u32 entry::__vsetgts4(u32 a, u32 b) { return bytes::sign_to_flag(bytes::greater<i8>(a, b)); }
u32 entry::__vsetles4(u32 a, u32 b) { return __vsetges4(b, a); }
u32 entry::__vsetlts4(u32 a, u32 b) { return __vsetgts4(b, a); }
u32 entry::__vsetgeu4(u32 a, u32 b) { return bytes::sign_to_flag(bytes::at_least<u8>(a, b)); }
u32 entry::__vsetgtu4(u32 a, u32 b) { return bytes::sign_to_flag(bytes::greater<u8>(a, b)); }
u32 entry::__vsetleu4(u32 a, u32 b) { return __vsetgeu4(b, a); }
u32 entry::__vsetltu4(u32 a, u32 b) { return __vsetgtu4(b, a); }

u32 entry::__vcmpeq4(u32 a, u32 b) { return bytes::sign_to_mask(bytes::equal(a, b)); }
u32 entry::__vcmpne4(u32 a, u32 b) { return bytes::sign_to_mask(bytes::unequal(a, b)); }
u32 entry::__vcmpges4(u32 a, u32 b) { return bytes::sign_to_mask(bytes::at_least<i8>(a, b)); }
u32 entry::__vcmpgts4(u32 a, u32 b) { return bytes::sign_to_mask(bytes::greater<i8>(a, b)); }
u32 entry::__vcmples4(u32 a, u32 b) { return __vcmpges4(b, a); }
u32 entry::__vcmplts4(u32 a, u32 b) { return __vcmpgts4(b, a); }
u32 entry::__vcmpgeu4(u32 a, u32 b) { return bytes::sign_to_mask(bytes::at_least<u8>(a, b)); }
u32 entry::__vcmpgtu4(u32 a, u32 b) { return bytes::sign_to_mask(bytes::greater<u8>(a, b)); }
u32 entry::__vcmpleu4(u32 a, u32 b) { return __vcmpgeu4(b, a); }
u32 entry::__vcmpltu4(u32 a, u32 b) { return __vcmpgtu4(b, a); }

} // namespace hipintrin
