// OCML is proven on hardware. If it meets its documented accuracy here, that speaks for the
// simulator's float instructions, its MODE handling and its model of the approximate instructions.
#include "conformance/reference/rounding.h"
#include "launch.h"

#include <cmath>
#include <gtest/gtest.h>
#include <random>

using conformance::Format;
using conformance::from_word;
using conformance::Half;
using conformance::Input;
using conformance::layout_of;
using conformance::Word;
using reference::Real;
using reference::Rounding;

namespace hipintrin::test {
namespace {

constexpr unsigned input_count = 4096;

/// Any bits, moderate values, and runs of ones and zeros beside the format's boundaries.
Word random_argument(Format format, std::mt19937_64& random) {
  const Word bits = random() & conformance::low_bits(format.bits);
  const Word run =
      conformance::low_bits(random() % format.bits) ^ (random() % 2 == 0 ? ~Word{0} : 0);
  const Word patterned =
      random() % 2 == 0 ? bits : (run + random() % 3) & conformance::low_bits(format.bits);
  if (!format.is_float())
    return patterned >> random() % 2 * (random() % format.bits);
  const Word top = 2 * Word{static_cast<unsigned>(format.bias())} + 1;
  const Word exponents[] = {random() % top, top / 2 - 8 + random() % 16, top / 2 - 1 + random() % 3,
                            (top - 1 + random() % 4) % (top + 1)};
  return (bits & format.sign()) | exponents[random() % 4] << format.fraction_bits |
         (patterned & conformance::low_bits(format.fraction_bits));
}

template <class Result, class Argument, std::size_t arity> struct Function {
  static constexpr Format format = layout_of<Result>.element;

  template <class Use> static auto with_arguments(const Input& input, Use use) {
    return [&]<std::size_t... index>(std::index_sequence<index...>) {
      return use(from_word<Argument>(input.words[index])...);
    }(std::make_index_sequence<arity>{});
  }

  /// The distance from the true value, in ULP. Infinity counts as the next power of two.
  static long double error(Word actual, long double exact) {
    const long double limit = std::ldexp(1.0L, format.bias() + 1);
    const auto clamp = [&](long double x) { return std::clamp(x, -limit, limit); };
    const int exponent = std::clamp(std::ilogb(exact), 1 - format.bias(), format.bias());
    return std::ldexp(std::abs(clamp(reference::decode(format, actual)) - clamp(exact)),
                      static_cast<int>(format.fraction_bits) - exponent);
  }

  template <class Operation>
  static bool accepts(const Input& input, Word actual, Operation operation, Rounding rounding,
                      int bound) {
    const Word rounded = conformance::to_word(with_arguments(input, [&](auto... arguments) {
      return reference::rounded<Result>(rounding, operation, arguments...);
    }));
    if (format.is_nan(rounded) || format.is_nan(actual))
      return format.is_nan(rounded) && format.is_nan(actual);
    if (actual == rounded || bound == 0)
      return actual == rounded;
    Real exact(Real::Precision{64});
    with_arguments(input, [&](auto... arguments) {
      return operation(exact.get(), Real(arguments).get()..., MPFR_RNDN);
    });
    return error(actual, mpfr_get_ld(exact.get(), MPFR_RNDN)) <= bound;
  }

  template <class Operation>
  static void check(void (*kernel)(const Input*, Word*), Operation operation, Rounding rounding,
                    int bound) {
    std::mt19937_64 random(1);
    std::vector<Input> inputs(input_count);
    for (Input& input : inputs)
      for (Word& word : input.words)
        word = random_argument(layout_of<Argument>.element, random);
    const DeviceArray<Input> in(inputs);
    const DeviceArray<Word> out(inputs.size());
    launch(kernel, {input_count / 256, 256}, in.data(), out.data());
    const std::vector<Word> results = out.read();
    for (std::size_t i = 0; i < inputs.size(); ++i)
      if (const Input& input = inputs[i]; !accepts(input, results[i], operation, rounding, bound))
        FAIL() << std::hex << input.words[0] << ' ' << input.words[1] << ' ' << input.words[2]
               << " gave " << results[i];
  }
};

} // namespace

#define FUNCTION(symbol, Result, Argument, arity, operation, rounding, bound)                      \
  extern "C" void run_##symbol(const Input*, Word*);                                               \
  TEST(Ocml, symbol) {                                                                             \
    Function<Result, Argument, arity>::check(run_##symbol, operation, Rounding::rounding, bound);  \
  }
#include "ocml_functions.def"

} // namespace hipintrin::test
