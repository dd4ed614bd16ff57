// How integers and floats lie in their bits, for the host and the device alike.
#pragma once

#include <bit>
#include <cstdint>

namespace conformance {

// Bits, zero-extended.
using Word = std::uint64_t;

constexpr Word low_bits(unsigned count) { return count >= 64 ? ~Word{0} : (Word{1} << count) - 1; }

enum class Encoding {
  integer,
  ieee,
  no_infinity,  // the largest magnitude alone is a NaN
  finite,       // every magnitude is a number
  power_of_two, // as no_infinity, and with no sign, zero or subnormals
};

struct Format {
  unsigned bits = 0;
  unsigned fraction_bits = 0;
  bool is_signed = false;
  Encoding encoding = Encoding::integer;
  unsigned padding = 0; // high bits that mean nothing

  constexpr bool is_float() const { return encoding != Encoding::integer; }
  constexpr bool has_subnormals() const { return encoding != Encoding::power_of_two; }
  constexpr unsigned magnitude_bits() const { return bits - padding - (has_subnormals() ? 1 : 0); }
  // Of an integer, the top bit.
  constexpr Word sign() const { return has_subnormals() ? Word{1} << magnitude_bits() : 0; }
  constexpr Word magnitude(Word x) const { return x & low_bits(magnitude_bits()); }
  constexpr int bias() const {
    return static_cast<int>(low_bits(magnitude_bits() - fraction_bits - 1));
  }
  // Of an IEEE format.
  constexpr Word infinity() const { return magnitude(~low_bits(fraction_bits)); }
  constexpr Word largest() const {
    return encoding == Encoding::ieee
               ? infinity() - 1
               : magnitude(~Word{0}) - (encoding == Encoding::finite ? 0 : 1);
  }
  constexpr bool is_nan(Word x) const {
    return is_float() && magnitude(x) > (encoding == Encoding::ieee ? infinity() : largest());
  }
  constexpr bool is_finite(Word x) const { return !is_float() || magnitude(x) <= largest(); }
  friend bool operator==(const Format&, const Format&) = default;
};

inline constexpr Format binary16{16, 10, true, Encoding::ieee};
inline constexpr Format bfloat16{16, 7, true, Encoding::ieee};
inline constexpr Format binary32{32, 23, true, Encoding::ieee};
inline constexpr Format binary64{64, 52, true, Encoding::ieee};

// The Open Compute Project's formats, each in a byte.
inline constexpr Format e5m2{8, 2, true, Encoding::ieee};
inline constexpr Format e4m3{8, 3, true, Encoding::no_infinity};
inline constexpr Format e3m2{8, 2, true, Encoding::finite, 2};
inline constexpr Format e2m3{8, 3, true, Encoding::finite, 2};
inline constexpr Format e2m1{8, 1, true, Encoding::finite, 4};
inline constexpr Format e8m0{8, 0, false, Encoding::power_of_two};

// `value` in a float format, cut toward zero where it does not fit. An infinity or a NaN that the
// format lacks becomes its largest number.
constexpr Word encode(Format format, double value) {
  const Word bits = std::bit_cast<Word>(value);
  if (format.bits == 64)
    return bits;
  const Word sign = bits >> 63 ? format.sign() : 0;
  const Word fraction = bits & low_bits(52);
  const int dropped = 52 - static_cast<int>(format.fraction_bits);
  const int exponent = static_cast<int>(bits >> 52 & 0x7ff) - 1023 + format.bias();
  if (!binary64.is_finite(bits) && format.encoding == Encoding::ieee)
    return sign | format.infinity() | fraction >> dropped;
  if (binary64.is_nan(bits))
    return sign | format.magnitude(~Word{0});
  if (exponent > 0) {
    const Word magnitude = Word(exponent) << format.fraction_bits | fraction >> dropped;
    return sign | (magnitude < format.largest() ? magnitude : format.largest());
  }
  const int shift = dropped + 1 - exponent;
  return sign | (shift < 64 ? (fraction | Word{1} << 52) >> shift : 0);
}

} // namespace conformance
