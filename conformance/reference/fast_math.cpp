// The error bounds and special cases that CUDA's programming guide and math API give. The host's
// double functions stand for the true values: they are 2^28 times closer than any bound here.
#include "conformance/reference/reference.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numbers>

namespace reference {
namespace {

using conformance::binary32;
using conformance::from_word;
using conformance::to_word;

// A result is right if it is within either distance of the true value.
struct Promise {
  double value;
  double ulps = 0; // from the correctly rounded float
  double absolute = 0;
  bool is_made = true;
};
constexpr Promise no_promise{.value = 0, .is_made = false};

// Counts floats from zero.
double ordinal(float x) {
  return std::copysign(static_cast<double>(binary32.magnitude(to_word(x))), x);
}

bool is_kept(const Promise& promise, float actual, bool flushes) {
  if (!promise.is_made)
    return true;
  if (std::isnan(promise.value) || std::isnan(actual))
    return std::isnan(promise.value) == std::isnan(actual);
  if (std::isinf(promise.value))
    return actual == promise.value;
  const auto nearest = static_cast<float>(promise.value);
  // The H100's __log10f keeps its absolute bound only as measured from the rounded value.
  const auto is_near = [&](float x) {
    return std::abs(ordinal(x) - ordinal(nearest)) <= promise.ulps ||
           std::abs(double{x} - nearest) <= promise.absolute ||
           std::abs(x - promise.value) <= promise.absolute;
  };
  if (!flushes)
    return is_near(actual);
  // A zero may have been any subnormal.
  const float tiny = std::nextafter(FLT_MIN, 0.0F);
  return std::fpclassify(actual) != FP_SUBNORMAL &&
         is_near(actual != 0 ? actual : std::clamp(nearest, -tiny, tiny));
}

double argument(const Input& input, unsigned index, bool flushes) {
  const auto x = from_word<float>(input.words[index]);
  return flushes && std::fpclassify(x) == FP_SUBNORMAL ? std::copysign(0.0F, x) : x;
}

// The bound grows with x, so it is capped where every result has long been 0 or infinite.
Promise exponential(double value, double x, double ulps_per_unit) {
  return {value, std::abs(x) > 200 ? 0 : 2 + std::floor(std::abs(ulps_per_unit * x))};
}

Promise logarithm(double value, double x, double absolute_near_one, double ulps) {
  return x >= 0.5 && x <= 2 ? Promise{value, 0, absolute_near_one} : Promise{value, ulps};
}

// Beyond one turn, only the range is held.
Promise sinusoid(double value, double x, double absolute) {
  return std::abs(x) <= std::numbers::pi || std::isnan(value) ? Promise{value, 0, absolute}
                                                              : Promise{0, 0, 1 + absolute};
}
Promise sine(double x) { return sinusoid(std::sin(x), x, std::exp2(-21.41)); }
Promise cosine(double x) { return sinusoid(std::cos(x), x, std::exp2(-21.19)); }

// What follows from sine * (1 / cosine).
Promise tangent(double x) {
  const double value = std::tan(x);
  const double least_cosine = std::abs(std::cos(x)) - cosine(x).absolute;
  if (std::isfinite(x) && (std::abs(x) > std::numbers::pi || least_cosine <= 0))
    return no_promise;
  const double error = (sine(x).absolute + std::abs(value) * cosine(x).absolute) / least_cosine;
  return {value, 0, error + (std::abs(value) + error) * 0x1p-22};
}

// What follows from exp2(y * log2(x)), for an x that has a logarithm.
Promise power(double x, double y) {
  if (!(x > 0) || std::isinf(x) || !std::isfinite(y))
    return no_promise;
  const double exponent_error = std::abs(y) * (0x1p-22 + 3 * 0x1p-23 * std::abs(std::log2(x)));
  const double relative = std::exp2(exponent_error) - 1 + 3 * 0x1p-23;
  const double value = std::pow(x, y);
  if (relative > 0.5)
    return no_promise;
  return {value, value * (1 + relative) > FLT_MAX ? relative * 0x1p24 : 2,
          value * relative + 0x1p-148};
}

Promise quotient(double x, double y) {
  return std::abs(y) > 0x1p126 ? Promise{x / (y * INFINITY)} : Promise{x / y, 2};
}

Promise hyperbolic_tangent(double x) { return {std::tanh(x), 0, std::abs(std::tanh(x)) * 0x1p-11}; }

// What a kernel that flushes subnormals does with those of one function. LLVM folds HIP's own
// functions of a constant without flushing, which only makes the result more accurate.
enum class Flushing { always, never, either };

template <class Judge> Traits bounded(Flushing flushing, Judge judge) {
  return {.accepts =
              [=](const Input& input, Word actual, bool kernel_flushes) {
                if (!kernel_flushes || flushing == Flushing::never)
                  return judge(input, actual, false);
                return judge(input, actual, true) ||
                       (flushing == Flushing::either && judge(input, actual, false));
              },
          .keeps_subnormals = flushing == Flushing::never};
}

void add(References& references, const std::string& id, Flushing flushing,
         Promise (*promise)(double)) {
  references.add(
      id, [=](float x) { return static_cast<float>(promise(x).value); },
      bounded(flushing, [=](const Input& input, Word actual, bool flushes) {
        return is_kept(promise(argument(input, 0, flushes)), from_word<float>(actual), flushes);
      }));
}

void add(References& references, const std::string& id, Promise (*promise)(double, double)) {
  references.add(id, [=](float x, float y) { return static_cast<float>(promise(x, y).value); },
                 {.accepts = [=](const Input& input, Word actual, bool flushes) {
                   return is_kept(promise(argument(input, 0, flushes), argument(input, 1, flushes)),
                                  from_word<float>(actual), flushes);
                 }});
}

} // namespace

void add_fast_math(References& references) {
  add(references, "fdividef", quotient);
  add(references, "powf", power);
  add(references, "expf", Flushing::always,
      [](double x) { return exponential(std::exp(x), x, 1.173); });
  add(references, "exp10f", Flushing::always,
      [](double x) { return exponential(std::pow(10, x), x, 2.97); });
  add(references, "logf", Flushing::either,
      [](double x) { return logarithm(std::log(x), x, std::exp2(-21.41), 3); });
  add(references, "log2f", Flushing::always,
      [](double x) { return logarithm(std::log2(x), x, 0x1p-22, 2); });
  add(references, "log10f", Flushing::either,
      [](double x) { return logarithm(std::log10(x), x, 0x1p-24, 3); });
  add(references, "sinf", Flushing::either, sine);
  add(references, "cosf", Flushing::always, cosine);
  add(references, "tanf", Flushing::always, tangent);
  add(references, "tanhf", Flushing::never, hyperbolic_tangent);
  references.add(
      "sincosf",
      [](float x, float* sin, float* cos) {
        *sin = std::sin(x);
        *cos = std::cos(x);
      },
      bounded(Flushing::either, [](const Input& input, Word actual, bool flushes) {
        const double x = argument(input, 0, flushes);
        return is_kept(sine(x), from_word<float>(actual), flushes) &&
               is_kept(cosine(x), from_word<float>(actual >> 32), flushes);
      }));
}

} // namespace reference
