// Arguments and results as raw bits, for the host and the device alike.
#pragma once

#include "conformance/common/formats.h"

#include <type_traits>

namespace conformance {

// A result. An argument that is wider than a word is split into several instead.
using Wide = unsigned __int128;

template <unsigned Count> struct Words {
  static constexpr unsigned capacity = Count;
  Word words[Count];
  friend bool operator==(const Words&, const Words&) = default;
};

// What one thread is given. Most kernels are sent only its first three words.
using Input = Words<4>;
using KernelInput = Words<3>;

// What a result holds until the kernel stores it.
inline constexpr Word unwritten = 0xa5a5a5a5a5a5a5a5;

// Threads in each work-group: one wave of 64 lanes, or two of 32.
inline constexpr unsigned workgroup_size = 64;

// One or more elements, the first lowest. Bits is a Word or a Wide.
struct Layout {
  Format element;
  unsigned lanes = 1;

  constexpr unsigned bits() const { return element.bits * lanes; }
  constexpr unsigned words() const { return (bits() + 63) / 64; }
  template <class Bits> constexpr Word lane(Bits x, unsigned index) const {
    return static_cast<Word>(x >> (index * element.bits)) & low_bits(element.bits);
  }
  template <class Bits = Word, class Function>
  constexpr Bits map(std::type_identity_t<Bits> x, Function function) const {
    Bits result = 0;
    for (unsigned index = 0; index < lanes; ++index)
      result |= Bits{function(lane(x, index))} << (index * element.bits);
    return result;
  }
  template <class Bits> constexpr bool is_finite(Bits x) const {
    return map<Bits>(x, [&](Word part) { return Word{!element.is_finite(part)}; }) == 0;
  }
  // Makes all NaNs alike.
  template <class Bits> constexpr Bits merge_nans(Bits x) const {
    return map<Bits>(
        x, [&](Word part) { return element.is_nan(part) ? element.magnitude(~Word{0}) : part; });
  }
  friend bool operator==(const Layout&, const Layout&) = default;
};

template <unsigned size>
using BitsOfSize = std::conditional_t<
    size <= 2, std::conditional_t<size == 1, std::uint8_t, std::uint16_t>,
    std::conditional_t<size == 4, std::uint32_t, std::conditional_t<size == 8, Word, Wide>>>;
template <class T> using BitsOf = BitsOfSize<sizeof(T)>;

// Stand-ins with the bits of CUDA's class types, so that host code needs no GPU header.
template <Format format> struct Narrow {
  BitsOfSize<format.bits / 8> bits;
};
using Half = Narrow<binary16>;
using Bfloat16 = Narrow<bfloat16>;
template <class Element, unsigned Count> struct Vector {
  Element lanes[Count];
};
template <class Tag> struct Enum {
  unsigned value;
};

#define CATALOGUE_CLASS(neutral, hip, cuda, ...) using neutral = __VA_ARGS__;
#include "conformance/generated/catalogue.def"

template <class T> struct LayoutOf {
  static_assert(std::is_integral_v<T>, "a class needs a stand-in: see catalogue/types.td");
  static constexpr Layout value{{8 * sizeof(T), 0, std::is_signed_v<T>}};
};
template <Format format> struct LayoutOf<Narrow<format>> {
  static constexpr Layout value{format};
};
template <class Tag> struct LayoutOf<Enum<Tag>> : LayoutOf<unsigned> {};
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

// A Word, or a Wide if that is too small.
template <class T> constexpr auto to_word(T value) {
  return std::common_type_t<Word, BitsOf<T>>{__builtin_bit_cast(BitsOf<T>, value)};
}
template <class T, class Bits> constexpr T from_word(Bits bits) {
  return __builtin_bit_cast(T, static_cast<BitsOf<T>>(bits));
}

} // namespace conformance
