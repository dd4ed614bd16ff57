// The SIMD, DPX and dot-product groups, one element at a time in 64-bit integers.
#include "conformance/reference/reference.h"

#include <algorithm>
#include <cstdlib>

namespace reference {
namespace {

using conformance::low_bits;
using conformance::to_word;
using Number = std::int64_t;

// How a 32-bit word divides into elements.
struct Elements {
  unsigned bits;
  bool is_signed;

  unsigned count() const { return 32 / bits; }
  Number lowest() const { return is_signed ? -(Number{1} << (bits - 1)) : 0; }
  Number highest() const { return lowest() + static_cast<Number>(low_bits(bits)); }
  Number saturate(Number x) const { return std::clamp(x, lowest(), highest()); }
  Number wrap(Number x) const {
    return lowest() + static_cast<Number>((x - lowest()) & low_bits(bits));
  }
  Number at(unsigned word, unsigned index) const { return wrap(word >> (index * bits)); }

  template <class Function, class... Words> unsigned map(Function function, Words... words) const {
    Word result = 0;
    for (unsigned index = 0; index < count(); ++index)
      result |= (static_cast<Word>(function(at(words, index)...)) & low_bits(bits))
                << (index * bits);
    return static_cast<unsigned>(result);
  }
};

// Adds functions whose names end alike, from a function of one element of each argument.
template <class Packed> struct ElementWise {
  References& references;
  Elements elements;
  std::string suffix;

  template <class Function> void add(const std::string& stem, Function function) const {
    [&]<class Result, class... Numbers>(std::type_identity<std::function<Result(Numbers...)>>) {
      references.add(stem + suffix, [function, elements = elements](
                                        std::conditional_t<true, Packed, Numbers>... words) {
        return static_cast<Packed>(elements.map(function, words...));
      });
    }(std::type_identity<decltype(std::function(function))>{});
  }

  template <class Relation> void add_comparison(const std::string& name, Relation holds) const {
    add("vset" + name, [holds](Number a, Number b) { return holds(a, b) ? 1 : 0; });
    add("vcmp" + name, [holds](Number a, Number b) { return holds(a, b) ? -1 : 0; });
  }
};

void add_simd_by_sign(References& references, Elements elements) {
  const std::string sign = elements.is_signed ? "s" : "u";
  const std::string count = std::to_string(elements.count());
  const ElementWise<unsigned> functions{references, elements, sign + count};
  const ElementWise<unsigned> saturating{references, elements, sign + "s" + count};
  saturating.add("vadd", [=](Number a, Number b) { return elements.saturate(a + b); });
  saturating.add("vsub", [=](Number a, Number b) { return elements.saturate(a - b); });
  // A half rounds away from zero.
  functions.add("vavg", [](Number a, Number b) { return (a + b + (a + b < 0 ? -1 : 1)) / 2; });
  functions.add("vmax", [](Number a, Number b) { return std::max(a, b); });
  functions.add("vmin", [](Number a, Number b) { return std::min(a, b); });
  functions.add("vabsdiff", [](Number a, Number b) { return std::abs(a - b); });
  functions.add_comparison("ge", std::greater_equal{});
  functions.add_comparison("gt", std::greater{});
  functions.add_comparison("le", std::less_equal{});
  functions.add_comparison("lt", std::less{});
  references.add("vsad" + functions.suffix, [=](unsigned a, unsigned b) {
    Number sum = 0;
    for (unsigned index = 0; index < elements.count(); ++index)
      sum += std::abs(elements.at(a, index) - elements.at(b, index));
    return static_cast<unsigned>(sum);
  });
}

void add_simd_by_width(References& references, unsigned bits) {
  const Elements elements{bits, true};
  add_simd_by_sign(references, elements);
  add_simd_by_sign(references, {bits, false});
  const ElementWise<unsigned> functions{references, elements, std::to_string(elements.count())};
  functions.add("vabs", [](Number x) { return std::abs(x); });
  functions.add("vabsss", [=](Number x) { return elements.saturate(std::abs(x)); });
  functions.add("vneg", [](Number x) { return -x; });
  functions.add("vnegss", [=](Number x) { return elements.saturate(-x); });
  functions.add("vadd", [](Number a, Number b) { return a + b; });
  functions.add("vsub", [](Number a, Number b) { return a - b; });
  functions.add_comparison("eq", std::equal_to{});
  functions.add_comparison("ne", std::not_equal_to{});
  ElementWise<unsigned>{references, {bits, false}, functions.suffix}.add(
      "vhaddu", [](Number a, Number b) { return (a + b) / 2; });
}

using Choice = Number (*)(Number, Number);

template <class Packed, unsigned bits>
void add_dpx_type(References& references, const std::string& name, Choice choose,
                  const std::string& type) {
  const Elements elements{bits, type.starts_with("_s")};
  const auto of_three = [=](Number a, Number b, Number c) { return choose(choose(a, b), c); };
  const auto of_sum = [=](Number a, Number b, Number c) { return choose(elements.wrap(a + b), c); };
  const ElementWise<Packed> functions{references, elements, type};
  functions.add("vi" + name + "3", of_three);
  functions.add("viadd" + name, of_sum);

  if (elements.is_signed) {
    const auto relu = [](Number x) { return x < 0 ? 0 : x; };
    const ElementWise<Packed> relus{references, elements, type + "_relu"};
    relus.add("vi" + name, [=](Number a, Number b) { return relu(choose(a, b)); });
    relus.add("vi" + name + "3",
              [=](Number a, Number b, Number c) { return relu(of_three(a, b, c)); });
    relus.add("viadd" + name, [=](Number a, Number b, Number c) { return relu(of_sum(a, b, c)); });
  }

  // A tie goes to the first argument.
  const auto first_wins = [=](unsigned a, unsigned b, unsigned index) {
    return choose(elements.at(a, index), elements.at(b, index)) == elements.at(a, index);
  };
  if constexpr (bits == 32)
    references.add("vib" + name + type, [=](Packed a, Packed b, bool* first) {
      *first = first_wins(a, b, 0);
      return *first ? a : b;
    });
  else
    references.add("vib" + name + type, [=](Packed a, Packed b, bool* high, bool* low) {
      *high = first_wins(a, b, 1);
      *low = first_wins(a, b, 0);
      return elements.map(choose, a, b);
    });
}

void add_dpx_choice(References& references, const std::string& name, Choice choose) {
  add_dpx_type<int, 32>(references, name, choose, "_s32");
  add_dpx_type<unsigned, 32>(references, name, choose, "_u32");
  add_dpx_type<unsigned, 16>(references, name, choose, "_s16x2");
  add_dpx_type<unsigned, 16>(references, name, choose, "_u16x2");
}

template <class A, class B, class Sum> auto dot(unsigned bits, unsigned first_byte) {
  return [=](A a, B b, Sum addend) {
    const Elements elements{bits, std::is_signed_v<Sum>};
    const Elements bytes{8, std::is_signed_v<Sum>};
    Number sum = addend;
    for (unsigned index = 0; index < elements.count(); ++index)
      sum += elements.at(to_word(a), index) * bytes.at(to_word(b), first_byte + index);
    return static_cast<Sum>(sum);
  };
}

template <class Element>
void add_dot_overloads(References& references, const std::string& name, unsigned first_byte) {
  using namespace conformance;
  constexpr unsigned bits = 8 * sizeof(Element);
  using Signed = Vector<Element, 32 / bits>;
  using Unsigned = Vector<std::make_unsigned_t<Element>, 32 / bits>;
  references.add(name + "_i32", dot<int, int, int>(bits, first_byte));
  references.add(name + "_u32", dot<unsigned, unsigned, unsigned>(bits, first_byte));
  references.add(name + "_char4", dot<Signed, hipintrin_char4, int>(bits, first_byte));
  references.add(name + "_uchar4", dot<Unsigned, hipintrin_uchar4, unsigned>(bits, first_byte));
}

} // namespace

void add_simd(References& references) {
  add_simd_by_width(references, 16);
  add_simd_by_width(references, 8);
}

void add_dpx(References& references) {
  add_dpx_choice(references, "max", [](Number a, Number b) { return std::max(a, b); });
  add_dpx_choice(references, "min", [](Number a, Number b) { return std::min(a, b); });
}

void add_dot(References& references) {
  add_dot_overloads<signed char>(references, "dp4a", 0);
  add_dot_overloads<short>(references, "dp2a_lo", 0);
  add_dot_overloads<short>(references, "dp2a_hi", 2);
}

} // namespace reference
