// A boundary is an integer of the format's precision, for the directed modes, or an odd one with a
// bit more, for rounding to nearest.
#include "conformance/harness/hard_cases.h"

#include "conformance/harness/random.h"

#include <cmath>

namespace conformance {
namespace {

using Wide = __int128;

// Modulo 2^64. Each Newton step doubles the bits that are right, from three.
Word inverse_of(Word odd) {
  Word inverse = odd;
  for (int step = 0; step < 5; ++step)
    inverse *= 2 - odd * inverse;
  return inverse;
}

// Modulo 2^60, of a number that is 1 modulo 8. Adding 2^(bit-1) to an odd root flips `bit` of its
// square, and none below.
Word root_of(Word square) {
  Word root = 1;
  for (unsigned bit = 3; bit < 60; ++bit)
    root += ((root * root ^ square) >> bit & 1) << (bit - 1);
  return root;
}

// A whole number of the format's precision, near 2^exponent. Its power of two stays odd or even.
Word near_power(Format format, Wide whole, int exponent) {
  const auto value = static_cast<double>(whole);
  return encode(format, std::ldexp(value, (exponent - std::ilogb(value)) & ~1));
}

// divisor * boundary = dividend * 2^bits + miss
void add_quotient(Format format, unsigned bits, Random& random, std::vector<Input>& inputs) {
  const Word divisor = (random.bits() | Word{1} << 63) >> (63 - format.fraction_bits) | 1;
  const int miss = 2 * random.between(-2, 1) + 1;
  const Word boundary = miss * inverse_of(divisor) & low_bits(bits);
  if (boundary >> (bits - 1) == 0)
    return;
  const Word sign = random.bits() & format.sign();
  const int dividend_exponent = random.between(2 - format.bias(), format.bias());
  const int divisor_exponent = random.between(2 - format.bias(), format.bias());
  inputs.push_back(
      {{sign | near_power(format, (Wide{divisor} * boundary - miss) >> bits, dividend_exponent),
        near_power(format, divisor, divisor_exponent)}});
}

// boundary^2 = radicand + miss, where the radicand ends in enough zeros to fit the format.
void add_root(Format format, unsigned bits, Random& random, std::vector<Input>& inputs) {
  const int reach = 1 << random.below(12);
  const int miss = 8 * random.between(-reach, reach) + 1;
  const int exponent = random.between(2 - format.bias(), format.bias());
  for (const Word root : {root_of(miss), -root_of(miss)}) {
    const Word boundary = (root & low_bits(bits)) | Word{1} << (bits - 1);
    const Wide radicand = Wide{boundary} * boundary - miss;
    const int excess =
        std::ilogb(static_cast<double>(radicand)) - static_cast<int>(format.fraction_bits);
    if (radicand % (Wide{1} << excess) == 0)
      inputs.push_back({{near_power(format, radicand, exponent)}});
  }
}

} // namespace

std::vector<Input> hard_rounding_inputs(const Signature& signature) {
  const Format format = signature.result.element;
  const Layout scalar{format};
  const bool is_unary = signature == Signature{scalar, {scalar}, 1};
  if (format.fraction_bits < binary32.fraction_bits ||
      !(is_unary || signature == Signature{scalar, {scalar, scalar}, 2, {0, 1}}))
    return {};
  Random random(0);
  std::vector<Input> inputs;
  while (inputs.size() < 1 << 14)
    (is_unary ? add_root : add_quotient)(format, format.fraction_bits + 1 + random.below(2), random,
                                         inputs);
  return inputs;
}

} // namespace conformance
