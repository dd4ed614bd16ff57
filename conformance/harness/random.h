// Random numbers and digests that are the same on every host, which the standard's distributions
// and hashes are not.
#pragma once

#include "conformance/common/values.h"

#include <cstddef>
#include <string_view>

namespace conformance {

// SplitMix64's finaliser: a bijection in which every bit affects every other.
constexpr Word scramble(Word x) {
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

// Draw once in each statement: the order of operands differs among compilers.
class Random {
public:
  explicit Random(Word seed) : state_(scramble(seed)) {}

  Word bits() { return scramble(state_ += 0x9e3779b97f4a7c15); }
  unsigned below(unsigned limit) { return (bits() >> 32) * limit >> 32; }
  int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }
  bool one_in(unsigned count) { return below(count) == 0; }
  template <class T, std::size_t Count> T pick(const T (&choices)[Count]) {
    return choices[below(Count)];
  }

private:
  Word state_;
};

using Digest = std::uint32_t;

class Digester {
public:
  void add(Word word) { state_ = scramble(state_ + word); }
  void add(Wide value, unsigned words) {
    for (unsigned word = 0; word < words; ++word)
      add(static_cast<Word>(value >> 64 * word));
  }
  void add(std::string_view text) {
    for (const unsigned char character : text)
      add(Word{character});
  }
  Digest digest() const { return static_cast<Digest>(state_); }

private:
  Word state_ = 1;
};

} // namespace conformance
