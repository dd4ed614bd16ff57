// The awkward values of each format. They serve as compile-time constants and, in every
// combination, as run-time inputs. The records hold results for them, so a change here needs a new
// recording.
#pragma once

#include "conformance/common/values.h"

namespace conformance {

inline constexpr unsigned edge_count = 36;

constexpr Word float_edge(Format format, unsigned index) {
  // The codes at both ends, of either sign.
  if (format.encoding != Encoding::ieee)
    return format.magnitude(index & 1 ? ~Word{index / 4} : index / 4) |
           (index & 2 ? format.sign() : 0);
  constexpr double values[] = {
      0.0,           -0.0,         1,      -1,     2,       -0.5,   3,     0.1,
      1e300,         -1.5,         0.5,    2.5,    -2.5,    3e9,    -3e9,  1e30,
      -1e30,         0x1p31,       0x1p32, 0x1p63, -0x1p63, 0x1p64, 65520, 2147483647.5,
      -2147483648.5, 4294967295.5, -1e-40, -1e300};
  const Word specials[] = {1,
                           format.sign() | low_bits(format.fraction_bits),
                           Word{1} << format.fraction_bits,
                           format.infinity(),
                           format.sign() | format.infinity(),
                           format.infinity() | Word{1} << (format.fraction_bits - 1),
                           low_bits(format.bits),
                           format.infinity() | 1};
  constexpr unsigned ordinary = sizeof values / sizeof *values;
  static_assert(ordinary + sizeof specials / sizeof *specials == edge_count);
  return index < ordinary ? encode(format, values[index]) : specials[index - ordinary];
}

constexpr Word integer_edge(Format format, unsigned index) {
  const Word top = format.sign();
  const Word values[] = {
      0, 1, ~Word{0}, top, top - 1, 32, 8, 0x7531, 31, 33, 0x80ff017f7f01ff80, ~Word{1},
      // Counts, widths and selectors.
      2, 3, 7, 16, 24, 0x80, 0x3210, 0xfedc, 0x8000, 0xffff,
      // Where 24-bit products wrap, and where conversions start to round.
      0x7fffff, 0x800000, 0x1000001, ~Word{0x1000002}, 2051, top + 1, 0x20000000000001,
      ~Word{0x20000000000002}, 0x80000000ffffffff, 0x100000080000000,
      // Patterns.
      0xaaaaaaaaaaaaaaaa, 0x7766554433221100, 0x80007fff7fff8000, 0x8080808080808080};
  static_assert(sizeof values / sizeof *values == edge_count);
  return values[index] & low_bits(format.bits);
}

// Lanes take different edges, so that a swap shows.
constexpr Word edge(Layout layout, unsigned index) {
  return layout.map(0, [&, lane = 0U](Word) mutable {
    const unsigned chosen = (index + 7 * lane++) % edge_count;
    return layout.element.is_float() ? float_edge(layout.element, chosen)
                                     : integer_edge(layout.element, chosen);
  });
}

} // namespace conformance
