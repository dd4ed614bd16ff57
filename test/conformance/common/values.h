// Arguments and results as raw bits, for the host and the device alike.
#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

namespace conformance {

// One argument or result, zero-extended.
using Word = std::uint64_t;

constexpr Word low_bits(unsigned count) { return count >= 64 ? ~Word{0} : (Word{1} << count) - 1; }

// What one thread is given.
struct Input {
  static constexpr unsigned capacity = 3;
  Word words[capacity];
  friend bool operator==(const Input&, const Input&) = default;
};

// Threads in each work-group: one wave of 64 lanes, or two of 32.
inline constexpr unsigned group_size = 64;

// An integer or an IEEE binary float.
struct Format {
  unsigned bits = 0;
  unsigned fraction_bits = 0; // none in an integer
  bool is_signed = false;

  constexpr bool is_float() const { return fraction_bits != 0; }
  constexpr Word sign() const { return Word{1} << (bits - 1); }
  constexpr Word magnitude(Word x) const { return x & (sign() - 1); }
  constexpr Word infinity() const { return magnitude(~low_bits(fraction_bits)); }
  constexpr int bias() const { return static_cast<int>(infinity() >> (fraction_bits + 1)); }
  constexpr bool is_nan(Word x) const { return is_float() && magnitude(x) > infinity(); }
  constexpr bool is_finite(Word x) const { return !is_float() || magnitude(x) < infinity(); }
  friend bool operator==(const Format&, const Format&) = default;
};

inline constexpr Format binary16{16, 10, true};
inline constexpr Format bfloat16{16, 7, true};
inline constexpr Format binary32{32, 23, true};
inline constexpr Format binary64{64, 52, true};

// `value` in a float format, cut toward zero where it does not fit.
constexpr Word encode(Format format, double value) {
  const Word bits = std::bit_cast<Word>(value);
  if (format.bits == 64)
    return bits;
  const Word sign = bits >> 63 ? format.sign() : 0;
  const Word fraction = bits & low_bits(52);
  const int dropped = 52 - static_cast<int>(format.fraction_bits);
  const int exponent = static_cast<int>(bits >> 52 & 0x7ff) - 1023 + format.bias();
  if ((bits >> 52 & 0x7ff) == 0x7ff)
    return sign | format.infinity() | fraction >> dropped;
  if (exponent > 2 * format.bias())
    return sign | (format.infinity() - 1);
  if (exponent > 0)
    return sign | Word(exponent) << format.fraction_bits | fraction >> dropped;
  const int shift = dropped + 1 - exponent;
  return sign | (shift < 64 ? (fraction | Word{1} << 52) >> shift : 0);
}

// One or more elements in a word, the first lowest.
struct Layout {
  Format element;
  unsigned lanes = 1;

  constexpr unsigned bits() const { return element.bits * lanes; }
  constexpr Word lane(Word x, unsigned index) const {
    return x >> (index * element.bits) & low_bits(element.bits);
  }
  template <class Function> constexpr Word map(Word x, Function function) const {
    Word result = 0;
    for (unsigned index = 0; index < lanes; ++index)
      result |= Word{function(lane(x, index))} << (index * element.bits);
    return result;
  }
  constexpr bool is_finite(Word x) const {
    return map(x, [&](Word part) { return Word{!element.is_finite(part)}; }) == 0;
  }
  // Makes all NaNs alike.
  constexpr Word merge_nans(Word x) const {
    return map(x, [&](Word part) { return element.is_nan(part) ? element.sign() - 1 : part; });
  }
  friend bool operator==(const Layout&, const Layout&) = default;
};

// Stand-ins with the bits of CUDA's class types, so that host code needs no GPU header.
struct Half {
  std::uint16_t bits;
};
struct Bfloat16 {
  std::uint16_t bits;
};
template <class Element, unsigned Count> struct Vector {
  Element lanes[Count];
};

template <class T> struct LayoutOf {
  static_assert(std::is_integral_v<T>, "add this type to values.h and kernels/native_types.h");
  static constexpr Layout value{{8 * sizeof(T), 0, std::is_signed_v<T>}};
};
template <> struct LayoutOf<Half> {
  static constexpr Layout value{binary16};
};
template <> struct LayoutOf<Bfloat16> {
  static constexpr Layout value{bfloat16};
};
template <> struct LayoutOf<float> {
  static constexpr Layout value{binary32};
};
template <> struct LayoutOf<double> {
  static constexpr Layout value{binary64};
};
template <class Element, unsigned Count> struct LayoutOf<Vector<Element, Count>> {
  static constexpr Layout value{LayoutOf<Element>::value.element, Count};
};
template <class T> inline constexpr Layout layout_of = LayoutOf<T>::value;

template <class T>
using BitsOf = std::conditional_t<sizeof(T) <= 2,
                                  std::conditional_t<sizeof(T) == 1, std::uint8_t, std::uint16_t>,
                                  std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>>;

template <class T> constexpr Word to_word(T value) { return __builtin_bit_cast(BitsOf<T>, value); }
template <class T> constexpr T from_word(Word word) {
  return __builtin_bit_cast(T, static_cast<BitsOf<T>>(word));
}

// The catalogue's names for class types.
using hipintrin_char4 = Vector<signed char, 4>;
using hipintrin_uchar4 = Vector<unsigned char, 4>;
using hipintrin_short2 = Vector<short, 2>;
using hipintrin_ushort2 = Vector<unsigned short, 2>;
using hipintrin_float2 = Vector<float, 2>;
using hipintrin_half = Half;
using hipintrin_half2 = Vector<Half, 2>;
using hipintrin_bfloat16 = Bfloat16;
using hipintrin_bfloat162 = Vector<Bfloat16, 2>;

} // namespace conformance
