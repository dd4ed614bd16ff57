#pragma once
// Integer operations that the scalar and the vector unit share.

#include "ops/table.h"

#include <bit>
#include <limits>

namespace hipintrin::sim {

template <class T> T smaller(T a, T b) { return b < a ? b : a; }
template <class T> T larger(T a, T b) { return b > a ? b : a; }

template <class T, class Wide> T saturated(Wide x) {
  return static_cast<T>(
      smaller<Wide>(larger<Wide>(x, std::numeric_limits<T>::min()), std::numeric_limits<T>::max()));
}

/// Counts wrap at the operand's width.
template <class T> T shifted_left(T x, u32 count) {
  return static_cast<T>(x << count % width_of<T>);
}
template <class T> T shifted_right(T x, u32 count) {
  return static_cast<T>(x >> count % width_of<T>);
}

inline Flagged<u32> add_with_carry(u32 a, u32 b, bool carry) {
  const u32 sum = a + b, total = sum + carry;
  return {total, sum < a || total < sum};
}

inline Flagged<u32> subtract_with_borrow(u32 a, u32 b, bool borrow) {
  return {a - b - borrow, a < b || a - b < borrow};
}

template <class T> T high_product(T a, T b) {
  using Wide = std::conditional_t<std::is_signed_v<T>, i64, u64>;
  return static_cast<T>(Wide{a} * b >> 32);
}

/// `width` bits from `offset` on, extended as T says. `offset` is less than T's width.
template <class T> T extract_field(T x, u32 offset, u32 width) {
  const u32 unused = width_of<T> - smaller(width, width_of<T>);
  const auto aligned = static_cast<T>(shifted_left<UnsignedOf<T>>(x >> offset, unused));
  return width == 0 ? 0 : shifted_right(aligned, unused);
}

template <class T> T field_mask(u32 width, u32 offset) {
  return shifted_left<T>(shifted_left<T>(1, width) - 1, offset);
}

// The searches give -1 where there is nothing to find.
template <class T> i32 leading_zeros(T x) { return x == 0 ? -1 : std::countl_zero(x); }
template <class T> i32 trailing_zeros(T x) { return x == 0 ? -1 : std::countr_zero(x); }
template <class T> i32 leading_sign_bits(T x) {
  return leading_zeros(static_cast<UnsignedOf<T>>(x < 0 ? ~x : x));
}

/// The outcomes for which a comparison is true.
struct Condition {
  const char* name;
  bool less, equal, greater, unordered;
};

constexpr Condition integer_conditions[] = {
    {"f", false, false, false, false}, {"lt", true, false, false, false},
    {"eq", false, true, false, false}, {"le", true, true, false, false},
    {"gt", false, false, true, false}, {"ne", true, false, true, false},
    {"lg", true, false, true, false},  {"ge", false, true, true, false},
    {"t", true, true, true, true}};

} // namespace hipintrin::sim
