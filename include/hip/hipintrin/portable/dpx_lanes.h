// The steps of dpx.h, on a word that is read as Lanes: one integer, or a pair of halves.
#pragma once

namespace hipintrin {
namespace dpx {

using Shorts = short __attribute__((ext_vector_type(2)));
using Ushorts = unsigned short __attribute__((ext_vector_type(2)));

template <class To, class From> To as(From from) { return __builtin_bit_cast(To, from); }

template <class Lanes, class Word> Word highest(Word a, Word b) {
  return as<Word>(__builtin_elementwise_max(as<Lanes>(a), as<Lanes>(b)));
}
template <class Lanes, class Word> Word lowest(Word a, Word b) {
  return as<Word>(__builtin_elementwise_min(as<Lanes>(a), as<Lanes>(b)));
}
template <class Lanes, class Word> Word relu(Word x) { return highest<Lanes>(x, Word{0}); }

// It wraps, so Lanes is unsigned.
template <class Lanes, class Word> Word sum(Word a, Word b) {
  return as<Word>(as<Lanes>(a) + as<Lanes>(b));
}

// Says of each half whether it is a's.
inline unsigned report(unsigned chosen, unsigned a, bool* high_is_a, bool* low_is_a) {
  *high_is_a = as<Ushorts>(chosen)[1] == as<Ushorts>(a)[1];
  *low_is_a = as<Ushorts>(chosen)[0] == as<Ushorts>(a)[0];
  return chosen;
}

} // namespace dpx
} // namespace hipintrin
