#include "conformance/reference/reference.h"

#include <algorithm>

namespace reference {
namespace {

using Float2 = conformance::hipintrin_float2;

template <class Float> Float add(Rounding mode, Float a, Float b) {
  return rounded<Float>(mode, mpfr_add, a, b);
}
template <class Float> Float subtract(Rounding mode, Float a, Float b) {
  return rounded<Float>(mode, mpfr_sub, a, b);
}
template <class Float> Float multiply(Rounding mode, Float a, Float b) {
  return rounded<Float>(mode, mpfr_mul, a, b);
}
template <class Float> Float multiply_add(Rounding mode, Float a, Float b, Float c) {
  return rounded<Float>(mode, mpfr_fma, a, b, c);
}
template <class Float> Float divide(Rounding mode, Float a, Float b) {
  return rounded<Float>(mode, mpfr_div, a, b);
}

template <class Float> void add_format(References& references, const std::string& prefix) {
  references.add_directed(prefix + "add", add<Float>);
  references.add_directed(prefix + "sub", subtract<Float>);
  references.add_directed(prefix + "mul", multiply<Float>);
  references.add_directed(prefix + "div", divide<Float>);
  references.add_directed(prefix + "rcp",
                          [](Rounding mode, Float x) { return divide<Float>(mode, 1, x); });
  references.add_directed(
      prefix + "sqrt", [](Rounding mode, Float x) { return rounded<Float>(mode, mpfr_sqrt, x); });
}

template <class... Floats> auto on_each_lane(float (*scalar)(Rounding, Floats...)) {
  return [scalar](Rounding mode, conformance::Vector<Floats, 2>... pairs) {
    return Float2{{scalar(mode, pairs.lanes[0]...), scalar(mode, pairs.lanes[1]...)}};
  };
}

} // namespace

void add_arithmetic(References& references) {
  add_format<float>(references, "f");
  add_format<double>(references, "d");
  references.add_directed("fmaf", multiply_add<float>);
  references.add_directed("fmaf_ieee", multiply_add<float>, {.keeps_subnormals = true});
  references.add_directed("fma", multiply_add<double>);
  references.add_directed("fadd2", on_each_lane(add<float>));
  references.add_directed("fmul2", on_each_lane(multiply<float>));
  references.add_directed("ffma2", on_each_lane(multiply_add<float>));
  // MPFR drops the sign of a zero, where IEEE 754 and CUDA keep it.
  references.add("frsqrt_rn", [](float x) {
    return x == 0 ? 1 / x : rounded<float>(Rounding::nearest_even, mpfr_rec_sqrt, x);
  });
  references.add("saturatef", [](float x) { return x > 0 ? std::min(x, 1.0F) : 0.0F; });
}

} // namespace reference
