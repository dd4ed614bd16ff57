#include "test/random/values.h"

#include "conformance/common/edges.h"
#include "conformance/harness/check.h"
#include "test/random/layout.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace conformance::random_kernels {
namespace {

// Mostly of moderate size, so that a chain seldom ends in infinity. Some are so small that their
// products are subnormal.
Word draw(Random& random, Format format) {
  if (random.one_in(5))
    return edge({format}, random.below(edge_count));
  const Word bits = random.bits();
  if (!format.is_float())
    return (bits & low_bits(format.bits)) >> (random.one_in(2) ? random.below(format.bits) : 0);
  const int tiny = random.one_in(2) ? -format.bias() / 2 : -format.bias();
  const int centre = random.one_in(4) ? tiny : 2;
  const double size =
      std::ldexp(1 + static_cast<double>(bits >> 12) * 0x1p-52, centre + random.between(-10, 10));
  return encode(format, bits & 1 ? -size : size);
}

} // namespace

Text join(std::initializer_list<Text> parts) {
  return std::accumulate(parts.begin(), parts.end(), Text());
}

Text type_of(Kind kind) {
  constexpr const char* names[] = {"unsigned", "Word",   "float",
                                   "double",   "__half", "NativeBfloat16"};
  return names[static_cast<int>(kind)];
}

Format format_of(Kind kind) {
  constexpr Format formats[] = {{32}, {64}, binary32, binary64, binary16, bfloat16};
  return formats[static_cast<int>(kind)];
}

std::vector<Input> inputs() {
  Random random(1);
  std::vector<Input> all(thread_count);
  for (Input& input : all) {
    input = {{draw(random, binary32), draw(random, binary64), draw(random, {64})}};
    input.words[0] |= draw(random, binary32) << 32;
  }
  return all;
}

std::vector<Values::Value> Values::leave(std::size_t count) {
  std::vector<Value> left(in_scope_.begin() + static_cast<std::ptrdiff_t>(count), in_scope_.end());
  in_scope_.resize(count);
  return left;
}

Spread Values::any_spread() {
  return random_.pick({Spread::constant, Spread::uniform, Spread::uniform, Spread::per_lane,
                       Spread::per_lane, Spread::per_lane, Spread::per_lane});
}

Expression Values::constant(Kind kind) {
  const Format format = format_of(kind);
  const Word bits = format.is_float() && random_.one_in(3)
                        ? encode(format, random_.pick({0.0, -0.0, 1.0, -1.0, 2.0, 0.5}))
                        : draw(random_, format);
  return {"literal<" + type_of(kind) + ">(" + hex(bits, format.bits) + ")"};
}

Expression Values::load(Kind kind, Spread spread) {
  const Text offset = std::to_string(random_.below(thread_count));
  const Text index = spread == Spread::uniform ? offset : "thread ^ " + offset;
  const int word = kind == Kind::real ? 1 : format_of(kind).is_float() ? 0 : 2;
  // The top of a float is a bfloat16 of its size, and some half.
  const unsigned shift = word != 0 ? 0 : 32 * random_.below(2) + 32 - format_of(kind).bits;
  return {join({"from_bits<", type_of(kind), ">(inputs[", index, "].words[", std::to_string(word),
                "] >> ", std::to_string(shift), ")"}),
          spread};
}

std::optional<Kind> Values::loose_end() const {
  const auto value =
      std::ranges::find(in_scope_.rbegin(), in_scope_.rend(), false, &Value::is_used);
  return value == in_scope_.rend() ? std::nullopt : std::optional(value->kind);
}

Expression Values::plain(Kind kind, Spread spread, Spread narrowest) {
  for (Value& value : std::views::reverse(in_scope_)) {
    const bool fits = value.kind == kind && value.spread <= spread &&
                      value.spread >= (value.is_used ? spread : narrowest);
    if (fits && (value.is_used ? random_.one_in(3) : !random_.one_in(5))) {
      value.is_used = true;
      return {value.name, value.spread};
    }
  }
  return spread == Spread::constant ? constant(kind) : load(kind, spread);
}

Expression Values::integer_arithmetic(Kind kind, Spread spread) {
  const Text a = plain(kind, spread, spread).text;
  const Text b = plain(kind, std::min(spread, any_spread())).text;
  const auto [left, right] = random_.one_in(2) ? std::pair(a, b) : std::pair(b, a);
  const Text sign = random_.pick({"+", "-", "-", "*", "^", "&", "|", "<<", ">>"});
  return {join({"(", left, " ", sign, " ", sign.size() == 2 ? "(" + right + " & 31)" : right, ")"}),
          spread};
}

// No operand is a 0 or a 1 that the compiler can see, as it may drop such an operation without
// flushing.
Expression Values::float_arithmetic(Kind kind, Spread spread) {
  const auto operand = [&] {
    return plain(kind, std::clamp(any_spread(), Spread::uniform, spread), Spread::uniform).text;
  };
  const Text a = plain(kind, spread, spread).text;
  if (random_.one_in(8))
    return {
        join({kind == Kind::single ? "fmaf(" : "fma(", a, ", ", operand(), ", ", operand(), ")"}),
        spread};
  const Text b = random_.one_in(4)
                     ? type_of(kind) + "(" + random_.pick({"3", "-2", "0.1", "0x1p-70"}) + ")"
                     : operand();
  return {join({"(", a, random_.pick({" + ", " - ", " * ", " * ", " * -", " / ", " / "}), b, ")"}),
          spread};
}

Expression Values::computed(Kind kind, Spread spread) {
  if (spread == Spread::constant || format_of(kind).bits == 16 || !random_.one_in(3))
    return plain(kind, spread);
  return format_of(kind).is_float() ? float_arithmetic(kind, spread)
                                    : integer_arithmetic(kind, spread);
}

Expression Values::condition(Spread spread) {
  const Text number = std::to_string(random_.below(32));
  switch (random_.below(spread == Spread::per_lane ? 4 : 2)) {
  case 0:
    return {join({"(", plain(Kind::word, spread).text, " >> ", std::to_string(random_.below(4)),
                  " & 1) != 0"}),
            spread};
  case 1:
    return {join({plain(Kind::single, spread).text, " < ", plain(Kind::single, spread).text}),
            spread};
  case 2:
    return {"lane == " + (random_.one_in(2) ? "0" : number), spread};
  default:
    return {"lane < " + number, spread};
  }
}

} // namespace conformance::random_kernels
