// libm.bc against MPFR and the host's C library. It reads:
//   LIBM_KERNELS      the code object of kernels.c
//   LIBM_INPUTS       how many seeded inputs of each kind, if not 1024
//   LIBM_FINITE_ONLY  set to judge only finite inputs and results
#include "conformance/harness/device.h"
#include "conformance/harness/inputs.h"
#include "conformance/reference/rounding.h"
#include "test/libm/evaluate.h"

#include <gtest/gtest.h>

#include <cinttypes>
#include <map>
#include <math.h>

namespace {

using namespace conformance;

struct Case {
  std::string name;
  Format format;
  unsigned arity;
  Word cuda_bound;
  Word (*expected)(const Word* words);
};

// The functions in which OCML is further from the truth than CUDA allows itself, with the largest
// distance seen. docs/libm.md lists them.
const std::map<std::string, Word> ocml_bounds = {
    {"asin_float", 3}, {"expm1_double", 2}, {"lgamma_float", 10}, {"log_float", 2}};

int log_gamma(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode) {
  int sign = 0;
  return mpfr_lgamma(result, &sign, x, mode);
}

// IEEE 754 keeps the sign of a zero here, and MPFR does not.
int reciprocal_root(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode) {
  return mpfr_zero_p(x) ? mpfr_ui_div(result, 1, x, mode) : mpfr_rec_sqrt(result, x, mode);
}

template <class Real, unsigned arity, auto operation> Word correctly_rounded(const Word* words) {
  return [&]<std::size_t... index>(std::index_sequence<index...>) {
    return to_word(reference::rounded<Real>(reference::Rounding::nearest_even, operation,
                                            from_word<Real>(words[index])...));
  }(std::make_index_sequence<arity>{});
}

template <class Real> void add_cases(std::vector<Case>& cases, const std::string& suffix) {
  constexpr bool is_float = std::is_same_v<Real, float>;
  constexpr Format format = layout_of<Real>.element;
#define F(name) name
#define LIBM_ROUNDED(id, arity, expression, operation, float_bound, double_bound)                  \
  cases.push_back({#id + suffix, format, arity,                                                    \
                   std::array<Word, 2>{double_bound, float_bound}[is_float],                       \
                   correctly_rounded<Real, arity, operation>});
#define LIBM_EXACT(id, arity, expression)                                                          \
  cases.push_back({#id + suffix, format, arity, 0, [](const Word* words) {                         \
                     return to_word([&] { LIBM_EVALUATE(expression); }());                         \
                   }});
#include "test/libm/cases.def"
}

std::vector<Case> all_cases() {
  std::vector<Case> cases;
  add_cases<float>(cases, "_float");
  add_cases<double>(cases, "_double");
  return cases;
}

// The suite's awkward inputs, and as many from where these functions neither vanish nor overflow.
std::vector<Input> inputs_for(const Case& test) {
  const char* setting = std::getenv("LIBM_INPUTS");
  const unsigned count = setting ? std::stoul(setting) : 1024;
  Signature signature{{test.format}, {}, test.arity};
  std::fill_n(signature.arguments, test.arity, Layout{test.format});

  std::vector<Input> inputs = seeded_inputs(signature, 1, count);
  std::ranges::copy(edge_inputs(signature), std::back_inserter(inputs));
  Random random(2);
  for (unsigned index = 0; index < count; ++index) {
    Input& input = inputs.emplace_back();
    for (unsigned argument = 0; argument < test.arity; ++argument) {
      const double reach = random.pick({1.0, 4.0, 40.0, 200.0});
      input.words[argument] =
          encode(test.format,
                 reach * 0x1p-63 * static_cast<double>(static_cast<std::int64_t>(random.bits())));
    }
  }

  // C says nothing of signalling NaNs.
  for (Input& input : inputs)
    for (Word& word : input.words)
      if (test.format.is_nan(word))
        word |= Word{1} << (test.format.fraction_bits - 1);

  // CUDA states no bound among the negative zeros of lgamma.
  if (test.name.starts_with("lgamma"))
    std::erase_if(inputs, [&](const Input& input) {
      const double x = reference::decode(test.format, input.words[0]);
      return test.format == binary32 ? -10.001 < x && x < -2.264 : -23.0001 < x && x < -2.2637;
    });
  return inputs;
}

// A wrong sign or a wrong NaN is infinitely far.
Word distance(Format format, Word a, Word b) {
  if (format.is_nan(a) && format.is_nan(b))
    return 0;
  if (format.is_nan(a) || format.is_nan(b) || ((a ^ b) & format.sign()) != 0)
    return ~Word{0};
  return std::max(a, b) - std::min(a, b);
}

class Libm : public testing::TestWithParam<Case> {};

TEST_P(Libm, IsWithinItsBound) {
  static const Kernels kernels(std::getenv("LIBM_KERNELS"));
  const Case& test = GetParam();
  const Batch batch{test.name, inputs_for(test)};
  const std::vector<Word> results = kernels.run(batch);

  const bool finite_only = std::getenv("LIBM_FINITE_ONLY") != nullptr;
  Word worst = 0;
  std::string example;
  for (std::size_t index = 0; index < results.size(); ++index) {
    const Word* words = batch.inputs[index].words;
    const Word expected = test.expected(words);
    const auto is_finite = [&](Word word) { return test.format.is_finite(word); };
    if (finite_only && !(is_finite(expected) && std::all_of(words, words + test.arity, is_finite)))
      continue;
    if (const Word ulps = distance(test.format, expected, results[index]); ulps > worst) {
      worst = ulps;
      example = "expected " + hex(expected, test.format.bits) + ", got " +
                hex(results[index], test.format.bits) + " for";
      for (const Word word : std::span(words, test.arity))
        example += " " + hex(word, test.format.bits);
    }
  }
  RecordProperty("ulps", std::to_string(worst));
  const auto listed = ocml_bounds.find(test.name);
  EXPECT_LE(worst, listed == ocml_bounds.end() ? test.cuda_bound : listed->second) << example;
}

INSTANTIATE_TEST_SUITE_P(, Libm, testing::ValuesIn(all_cases()),
                         [](const auto& info) { return info.param.name; });

} // namespace
