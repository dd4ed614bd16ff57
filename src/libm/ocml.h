// ROCm's math library, as overloads on float and double.
#pragma once

#include "support/types.h"

namespace hipintrin::ocml {

// OCML returns second results through the stack.
template <class T> using Private = __attribute__((address_space(5))) T;

#define HIPINTRIN_OCML(Result, name, ...)                                                          \
  namespace f32 {                                                                                  \
  using Real = float;                                                                              \
  Result name(__VA_ARGS__) __asm__("__ocml_" #name "_f32");                                        \
  }                                                                                                \
  namespace f64 {                                                                                  \
  using Real = double;                                                                             \
  Result name(__VA_ARGS__) __asm__("__ocml_" #name "_f64");                                        \
  }                                                                                                \
  using f32::name, f64::name;

#define HIPINTRIN_UNARY(name) HIPINTRIN_OCML(Real, name, Real)
#define HIPINTRIN_BINARY(name) HIPINTRIN_OCML(Real, name, Real, Real)
#include <hip/hipintrin/libm/regular.def>

HIPINTRIN_OCML(Real, expm1, Real)
HIPINTRIN_OCML(Real, frexp, Real, Private<int>*)
HIPINTRIN_OCML(int, ilogb, Real)
HIPINTRIN_OCML(Real, ldexp, Real, int)
HIPINTRIN_OCML(Real, log1p, Real)
HIPINTRIN_OCML(Real, modf, Real, Private<Real>*)
HIPINTRIN_OCML(Real, remquo, Real, Real, Private<int>*)
HIPINTRIN_OCML(Real, sincos, Real, Private<Real>*)
HIPINTRIN_OCML(Real, tgamma, Real)

// Calls a function with two results, and stores the second anywhere.
template <class Second, class Function> auto with_second(Second* second, Function function) {
  Second local;
  const auto first = function((Private<Second>*)&local);
  *second = local;
  return first;
}

// OCML's settings are fixed here, so that a user's flags and ROCm's own copy leave them alone. It
// asks of the ISA only whether it is gfx9 or later.
template <class T> using Setting = const __attribute__((address_space(4))) T;
extern "C" {
extern Setting<int> __oclc_ISA_version = 9000;
extern Setting<bool> __oclc_correctly_rounded_sqrt32 = true;
extern Setting<bool> __oclc_daz_opt = false;
extern Setting<bool> __oclc_finite_only_opt = false;
extern Setting<bool> __oclc_unsafe_math_opt = false;
}

} // namespace hipintrin::ocml
