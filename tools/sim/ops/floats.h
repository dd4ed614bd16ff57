#pragma once

#include "support/integers.h"

#include <bit>
#include <type_traits>

namespace hipintrin::sim {

struct Half {
  u16 bits;
};
struct BFloat {
  u16 bits;
};

template <class BitsType, unsigned fraction_width> struct FormatOf {
  using Bits = BitsType;
  static constexpr unsigned fraction_bits = fraction_width;
  static constexpr Bits sign = Bits{1} << (8 * sizeof(Bits) - 1);
  static constexpr Bits magnitude = sign - 1;
  static constexpr Bits smallest_normal = Bits{1} << fraction_bits;
  static constexpr Bits fraction = smallest_normal - 1;
  static constexpr Bits infinity = magnitude - fraction;
  static constexpr Bits quiet = smallest_normal / 2;
  static constexpr Bits default_nan = sign | infinity | quiet;
  static constexpr int bias = (infinity >> fraction_bits) / 2;
  static constexpr Bits one = bias * smallest_normal;
};

template <class T> struct Format;
template <> struct Format<Half> : FormatOf<u16, 10> {};
template <> struct Format<float> : FormatOf<u32, 23> {};
template <> struct Format<double> : FormatOf<u64, 52> {};

template <class T> using BitsOf = typename Format<T>::Bits;

template <class T> BitsOf<T> bits_of(T x) { return std::bit_cast<BitsOf<T>>(x); }
template <class T> T from_bits(BitsOf<T> bits) { return std::bit_cast<T>(bits); }

template <class T> BitsOf<T> magnitude_of(T x) { return bits_of(x) & Format<T>::magnitude; }
template <class T> BitsOf<T> sign_of(T x) { return bits_of(x) & Format<T>::sign; }
template <class T> int exponent_field(T x) { return magnitude_of(x) >> Format<T>::fraction_bits; }

template <class T> bool is_zero(T x) { return magnitude_of(x) == 0; }
template <class T> bool is_infinite(T x) { return magnitude_of(x) == Format<T>::infinity; }
template <class T> bool is_finite(T x) { return magnitude_of(x) < Format<T>::infinity; }
template <class T> bool is_nan(T x) { return magnitude_of(x) > Format<T>::infinity; }
template <class T> bool is_signalling(T x) { return is_nan(x) && !(bits_of(x) & Format<T>::quiet); }

template <class T> T quieted(T x) { return from_bits<T>(bits_of(x) | Format<T>::quiet); }
template <class T> T flushed(T x) { return exponent_field(x) == 0 ? from_bits<T>(sign_of(x)) : x; }

template <class T> T power_of_two(int exponent) {
  return from_bits<T>(static_cast<BitsOf<T>>(exponent + Format<T>::bias)
                      << Format<T>::fraction_bits);
}

/// Exact, and keeps a NaN's payload.
inline float to_float(Half x) {
  const u32 magnitude = magnitude_of(x), shifted = magnitude << 13;
  const u32 bits = exponent_field(x) == 0
                       ? bits_of(static_cast<float>(static_cast<i32>(magnitude)) * 0x1p-24f)
                   : is_finite(x) ? shifted + ((127 - 15) << 23)
                                  : shifted | Format<float>::infinity;
  return from_bits<float>((bits & Format<float>::magnitude) | u32{sign_of(x)} << 16);
}

/// Rounds a float or a double once, in the host's current direction.
template <class T> Half to_half(T x) {
  // Adding a power of two of x's sign, whose last place is the half's last place, makes the host
  // round there. Subtracting it again is exact.
  const int exponent = exponent_field(x) - Format<T>::bias;
  const int clamped = exponent < -14 ? -14 : exponent > 16 ? 16 : exponent;
  const T shifter =
      from_bits<T>(bits_of(power_of_two<T>(clamped + Format<T>::fraction_bits - 10)) | sign_of(x));
  const auto rounded = static_cast<float>(x + shifter - shifter);
  // Scaled so, it overflows as a float just when it would as a half, and by the same rule.
  const u32 scaled = magnitude_of(rounded * 0x1p112f);
  const float size = __builtin_fabsf(rounded);
  const u32 magnitude = size < 0x1p-14f ? static_cast<i32>((size < 1 ? size : 0) * 0x1p24f)
                                        : (scaled >> 13) - ((255 - 31) << 10);
  return {static_cast<u16>(magnitude | (sign_of(x) != 0 ? Format<Half>::sign : 0))};
}

inline float to_float(BFloat x) { return from_bits<float>(u32{x.bits} << 16); }

/// Rounds to nearest, ties to even.
inline BFloat to_bfloat(float x) {
  const u32 bits = is_nan(x) ? bits_of(quieted(x)) : bits_of(x) + 0x7fff + (bits_of(x) >> 16 & 1);
  return {static_cast<u16>(bits >> 16)};
}

/// The host type in which arithmetic on T is done. A double holds any sum or product of halves
/// exactly, and rounds their fused multiply-add too finely to disturb the final rounding.
template <class T> auto widen(T x) {
  if constexpr (std::is_same_v<T, Half>)
    return static_cast<double>(to_float(x));
  else
    return x;
}

template <class T, class Wide> T narrow(Wide x) {
  if constexpr (std::is_same_v<T, Half>)
    return to_half(x);
  else
    return static_cast<T>(x);
}

/// The narrowest host type that holds T exactly.
template <class T> auto value_of(T x) {
  if constexpr (std::is_same_v<T, Half>)
    return to_float(x);
  else
    return x;
}

template <class T> T fused(T a, T b, T c) { return __builtin_elementwise_fma(a, b, c); }

/// x * 2^exponent, rounded once.
inline double scaled(double x, i32 exponent) {
  // A step down stops 53 bits short of the subnormals. It is inexact only if the rest of the
  // exponent leaves nothing but the sign and the direction to matter.
  constexpr int up = 1023, down = -1022 + 53;
  const auto step = [&] {
    const int part = exponent > up ? up : exponent < -1022 ? down : 0;
    exponent -= part;
    x *= power_of_two<double>(part);
  };
  step();
  step();
  return x * power_of_two<double>(exponent > up ? up : exponent < -1022 ? -1022 : exponent);
}

} // namespace hipintrin::sim
