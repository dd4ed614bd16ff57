#include "conformance/harness/inputs.h"

#include "conformance/common/edges.h"
#include "conformance/harness/random.h"
#include "conformance/reference/rounding.h"

#include <algorithm>
#include <cmath>

namespace conformance {
namespace {

int exponent_of(Format format, Word x) {
  return static_cast<int>(format.magnitude(x) >> format.fraction_bits) - format.bias();
}

class Generator {
public:
  explicit Generator(Word seed) : random_(seed) {}

  Input input(const Signature& signature) {
    Input made{};
    for (unsigned index = 0; index < signature.arity; ++index) {
      const Layout layout = signature.arguments[index];
      const bool related = index > 0 && layout == signature.arguments[0] && random_.one_in(2);
      made.words[index] = layout.map(0, [&, lane = 0U](Word) mutable {
        const Word first = layout.lane(made.words[0], lane);
        const Word second = layout.lane(made.words[1], lane++);
        const Format format = layout.element;
        if (format.is_float() && format.bits <= 8)
          return random_.bits() & low_bits(format.bits);
        if (!format.is_float())
          return (related ? integer_near(first) : integer(format)) & low_bits(format.bits);
        if (!related)
          return real(format);
        return index == 1 ? partner(format, first) : addend(format, first, second);
      });
    }
    // A product with a short factor gives an exact quotient, which is then wanted first.
    if (signature.arity == 2 && signature.arguments[0] == signature.arguments[1] &&
        random_.one_in(2))
      std::swap(made.words[0], made.words[1]);
    return made;
  }

private:
  // A few runs of ones and zeros, which provoke long carries.
  Word runs() {
    Word made = random_.one_in(2) ? ~Word{0} : 0;
    for (unsigned count = 1 + random_.below(3); count > 0; --count)
      made ^= low_bits(random_.below(64));
    return made;
  }

  // Puts the low `dropped` bits of x on, or next to, a tie or an exact value.
  Word near_tie(Word x, int dropped) {
    if (dropped < 1 || dropped > 63)
      return x;
    const Word half = Word{1} << (dropped - 1);
    const Word tails[] = {half, half, half - 1, half + 1, 0, 1, ~Word{0}};
    return (x & ~low_bits(dropped)) | (random_.pick(tails) & low_bits(dropped));
  }

  Word pattern() { return random_.one_in(3) ? runs() : random_.bits(); }

  // Fields of `bits` bits, each likely to be at the end of its signed or unsigned range.
  Word extreme_fields(unsigned bits) {
    const Word top = Word{1} << (bits - 1);
    const Word extremes[] = {0, 1, top - 1, top, top + 1, 2 * top - 2, 2 * top - 1};
    return Layout{{bits}, 64 / bits}.map(random_.bits(), [&](Word field) {
      return field % 4 == 0 ? field ^ (field >> 2 & 3) : extremes[(field >> 2) % 7];
    });
  }

  Word integer(Format format) {
    switch (random_.below(8)) {
    case 0:
      return random_.between(-40, 72);
    case 1:
      return runs();
    case 2:
      return extreme_fields(8);
    case 3:
      return extreme_fields(random_.pick({16U, 16U, 32U}));
    case 4:
    case 5: {
      // A tie for conversion to one of the float formats.
      const int length = random_.between(1, static_cast<int>(format.bits));
      const Word value = (pattern() | Word{1} << 63) >> (64 - length);
      const Word magnitude = near_tie(value, length - random_.pick({8, 11, 24, 24, 53, 53}));
      return random_.one_in(2) ? magnitude : -magnitude;
    }
    default:
      return random_.bits();
    }
  }

  Word integer_near(Word other) {
    const Word base = random_.one_in(4) ? -other : other;
    if (random_.one_in(2))
      return base + random_.between(-2, 2);
    const Word kept =
        Layout{{8}, 8}.map(random_.bits(), [](Word byte) { return byte & 1 ? 0xffU : 0; });
    return (base & kept) | (random_.bits() & ~kept);
  }

  int exponent(Format format) {
    const Format limits = random_.pick({format, format, binary32, binary16});
    switch (random_.below(8)) {
    case 0:
      return random_.between(-format.bias(), format.bias() + 1);
    case 1: // Subnormal, here or in a narrower format.
      return random_.between(-limits.bias() - static_cast<int>(limits.fraction_bits) - 2,
                             2 - limits.bias());
    case 2:
      return limits.bias() + random_.between(-2, 1);
    case 3: { // The end of an integer type.
      const int bits = random_.pick({0, 16, 32, 64});
      return bits + random_.between(-2, 0);
    }
    case 4:
    case 5:
      return random_.between(-3, 65);
    default:
      return random_.between(-12, 12);
    }
  }

  Word real_at(Format format, int exponent) {
    const auto fraction_bits = static_cast<int>(format.fraction_bits);
    Word fraction = pattern();
    switch (random_.below(6)) {
    case 0: // For rounding to an integer.
      fraction = near_tie(fraction, fraction_bits - exponent);
      break;
    case 1: { // For rounding to a narrower format, whose subnormals are narrower still.
      const Format narrow =
          random_.pick({format.bits == 64 ? binary32 : binary16, binary16, bfloat16});
      const int lost = std::max(0, 1 - narrow.bias() - exponent);
      fraction = near_tie(fraction, fraction_bits - static_cast<int>(narrow.fraction_bits) + lost);
      break;
    }
    case 2:
      fraction = near_tie(fraction, random_.between(1, fraction_bits));
      break;
    default:
      break;
    }
    fraction &= low_bits(format.fraction_bits);
    const int field = std::min(exponent + format.bias(), 2 * format.bias() + 1);
    const Word magnitude =
        field > 0 ? Word(field) << fraction_bits | fraction
                  : (fraction | Word{1} << fraction_bits) >> std::min(1 - field, fraction_bits);
    return magnitude | (random_.bits() & format.sign());
  }

  // Within a few ulps of `value`.
  Word near(Format format, double value) {
    if (std::isnan(value)) // Its bits would depend on the host.
      return format.infinity();
    return (encode(format, value) + random_.pick({0, 0, 0, 1, -1, 2})) & low_bits(format.bits);
  }

  // So few digits that products are exact.
  double short_real(Format format, int exponent) {
    const Word value = real_at(format, exponent);
    return reference::decode(format, value & ~low_bits(format.fraction_bits / 2 + 1));
  }

  Word real(Format format) {
    switch (random_.below(16)) {
    case 0:
      return float_edge(format, random_.below(edge_count));
    case 1: {
      const double root = short_real(format, exponent(format) / 2);
      return near(format, root * root);
    }
    case 2:
    case 3:
      return random_.bits() & low_bits(format.bits);
    default:
      return real_at(format, exponent(format));
    }
  }

  // Close enough in scale for the digits to overlap or just miss.
  Word overlapping(Format format, int exponent) {
    const int reach = static_cast<int>(format.fraction_bits) + 3;
    return real_at(format, exponent + random_.between(-reach, reach));
  }

  // A second operand that is hard to add to, multiply by or divide by the first.
  Word partner(Format format, Word first) {
    const double value = reference::decode(format, first);
    const int scale = exponent_of(format, first);
    switch (random_.below(6)) {
    case 0:
      return near(format, random_.one_in(2) ? value : -value);
    case 1:
      return near(format, value * short_real(format, random_.between(-4, 4)));
    case 2:
    case 3:
      return overlapping(format, scale);
    default: { // The product or the quotient comes near overflow or underflow.
      const int goal =
          random_.one_in(3)
              ? format.bias() + random_.between(-1, 1)
              : random_.between(-2 - static_cast<int>(format.fraction_bits), 2) - format.bias();
      return real_at(format, random_.pick({goal - scale, scale - goal, scale + goal}));
    }
    }
  }

  // A third operand that cancels or overlaps the product of the others.
  Word addend(Format format, Word first, Word second) {
    if (random_.one_in(2))
      return overlapping(format, exponent_of(format, first) + exponent_of(format, second));
    return near(format, -reference::decode(format, first) * reference::decode(format, second));
  }

  Random random_;
};

void add_patterns(Format format, std::vector<Input>& inputs) {
  const auto add = [&](Word x) { inputs.push_back({{x & low_bits(format.bits)}}); };
  if (format.is_float()) {
    const Word half = Word{1} << (format.fraction_bits - 1);
    for (Word top = 0; top <= low_bits(format.bits - format.fraction_bits); ++top)
      for (const Word fraction : {Word{0}, Word{1}, half, 2 * half - 1})
        add(top << format.fraction_bits | fraction);
    return;
  }
  for (unsigned high = 0; high < format.bits; ++high)
    for (unsigned low = 0; low <= high; ++low) {
      const Word two_bits = Word{1} << high | Word{1} << low;
      for (const Word x : {two_bits, two_bits - 1, -two_bits, ~two_bits})
        add(x);
    }
}

} // namespace

std::vector<Input> edge_inputs(const Signature& signature) {
  std::vector<Input> inputs;
  if (signature.input_bits() <= 16) {
    for (Word word = 0; word <= low_bits(signature.input_bits()); ++word)
      inputs.push_back(signature.split(word));
    return inputs;
  }
  inputs.emplace_back();
  for (unsigned argument = 0; argument < signature.arity; ++argument)
    for (Input partial : std::exchange(inputs, {}))
      // Every combination of four would be too many.
      for (unsigned index = 0; index < (signature.arity > 3 ? edge_count / 3 : edge_count);
           ++index) {
        partial.words[argument] = edge(signature.arguments[argument],
                                       signature.arity > 3 ? 3 * index + argument % 3 : index);
        inputs.push_back(partial);
      }
  if (signature.arity == 1 && signature.arguments[0].lanes == 1)
    add_patterns(signature.arguments[0].element, inputs);
  return inputs;
}

std::vector<Input> seeded_inputs(const Signature& signature, Word seed, unsigned count) {
  Generator generator(seed);
  std::vector<Input> inputs(count);
  std::ranges::generate(inputs, [&] { return generator.input(signature); });
  return inputs;
}

} // namespace conformance
