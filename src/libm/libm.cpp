// math.h under its plain names. One file serves every target, so none of it depends on the ISA.
// lint-flags: -fno-builtin -DHIPINTRIN_UNSUFFIXED

#include <hip/hipintrin/libm/math.h>

#pragma clang attribute push(__attribute__((always_inline)), apply_to = function)

#include "conversion/float_to_integer.h"
#include "libm/ocml.h"
#include "support/guarded_fma.h"
#include "support/roots.h"

namespace hipintrin {

template <class Real> int exponent_of(Real x) { return isnan(x) ? FP_ILOGBNAN : ocml::ilogb(x); }

// Any exponent beyond an int's range overflows or underflows just as the end of that range does.
template <class Real> Real scale_widely(Real x, long exponent) {
  constexpr long largest = __INT_MAX__;
  return ocml::ldexp(x, static_cast<int>(min(max(exponent, -largest), largest)));
}

// The goal may be wider than x, so it only gives the direction.
template <class Real> Real step_toward(Real x, double goal) {
  if (isnan(goal) || x == goal)
    return static_cast<Real>(goal);
  return ocml::nextafter(x, static_cast<Real>(x < goal ? INFINITY : -INFINITY));
}

// The lowest integer gives itself, where a signed negation would be undefined.
template <class Integer> Integer magnitude(Integer x) {
  return static_cast<Integer>(x < 0 ? -static_cast<u64>(x) : static_cast<u64>(x));
}

} // namespace hipintrin

using namespace hipintrin;

#define HIPINTRIN_UNARY(name)                                                                      \
  float name##f(float x) { return ocml::name(x); }                                                 \
  double name(double x) { return ocml::name(x); }
#define HIPINTRIN_BINARY(name)                                                                     \
  float name##f(float x, float y) { return ocml::name(x, y); }                                     \
  double name(double x, double y) { return ocml::name(x, y); }
#include <hip/hipintrin/libm/regular.def>

// expm1 and log1p have their argument's sign, which OCML loses for -0. Its tgammaf is 8 ulps out,
// and before ROCm 7 gives 0 for some normal results, so that goes through double.
#define HIPINTRIN_IRREGULAR(Real, f)                                                               \
  Real expm1##f(Real x) { return ocml::copysign(ocml::expm1(x), x); }                              \
  Real fma##f(Real x, Real y, Real z) { return guarded_fma(x, y, z); }                             \
  Real frexp##f(Real x, int* exponent) {                                                           \
    return ocml::with_second(exponent, [&](auto second) { return ocml::frexp(x, second); });       \
  }                                                                                                \
  int ilogb##f(Real x) { return exponent_of(x); }                                                  \
  Real ldexp##f(Real x, int exponent) { return ocml::ldexp(x, exponent); }                         \
  long long llrint##f(Real x) { return to_wide<i64, Rounding::nearest>(x); }                       \
  long long llround##f(Real x) { return to_wide<i64, Rounding::zero>(ocml::round(x)); }            \
  Real log1p##f(Real x) { return ocml::copysign(ocml::log1p(x), x); }                              \
  long lrint##f(Real x) { return llrint##f(x); }                                                   \
  long lround##f(Real x) { return llround##f(x); }                                                 \
  Real modf##f(Real x, Real* whole) {                                                              \
    return ocml::with_second(whole, [&](auto second) { return ocml::modf(x, second); });           \
  }                                                                                                \
  Real nan##f(const char*) { return NAN; }                                                         \
  Real nexttoward##f(Real x, long double goal) {                                                   \
    return step_toward(x, static_cast<double>(goal));                                              \
  }                                                                                                \
  Real remquo##f(Real x, Real y, int* quotient) {                                                  \
    return ocml::with_second(quotient, [&](auto second) { return ocml::remquo(x, y, second); });   \
  }                                                                                                \
  Real scalbln##f(Real x, long exponent) { return scale_widely(x, exponent); }                     \
  Real scalbn##f(Real x, int exponent) { return ocml::ldexp(x, exponent); }                        \
  void sincos##f(Real x, Real* sine, Real* cosine) {                                               \
    *sine = ocml::with_second(cosine, [&](auto second) { return ocml::sincos(x, second); });       \
  }                                                                                                \
  Real sqrt##f(Real x) { return square_root<Rounding::nearest>(x); }                               \
  Real tgamma##f(Real x) { return static_cast<Real>(ocml::tgamma(double{x})); }
HIPINTRIN_IRREGULAR(float, f)
HIPINTRIN_IRREGULAR(double, )

int abs(int x) { return magnitude(x); }
long labs(long x) { return magnitude(x); }
long long llabs(long long x) { return magnitude(x); }
__INTMAX_TYPE__ imaxabs(__INTMAX_TYPE__ x) { return magnitude(x); }

#pragma clang attribute pop
