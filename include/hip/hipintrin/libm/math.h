// math.h for code that is compiled for amdgcn alone, and so has no C library's. The definitions are
// in libm.bc.
#pragma once

typedef float float_t;
typedef double double_t;

#define HUGE_VAL __builtin_huge_val()
#define HUGE_VALF __builtin_huge_valf()
#define INFINITY __builtin_inff()
#define NAN __builtin_nanf("")

#define FP_FAST_FMA 1
#define FP_FAST_FMAF 1
#define FP_ILOGB0 (-__INT_MAX__ - 1)
#define FP_ILOGBNAN (-__INT_MAX__ - 1)

#define MATH_ERRNO 1
#define MATH_ERREXCEPT 2
#define math_errhandling 0

#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4

#define fpclassify(x) __builtin_fpclassify(FP_NAN, FP_INFINITE, FP_NORMAL, FP_SUBNORMAL, FP_ZERO, x)
#define isfinite(x) __builtin_isfinite(x)
#define isinf(x) __builtin_isinf(x)
#define isnan(x) __builtin_isnan(x)
#define isnormal(x) __builtin_isnormal(x)
#define signbit(x) __builtin_signbit(x)
#define isgreater(x, y) __builtin_isgreater(x, y)
#define isgreaterequal(x, y) __builtin_isgreaterequal(x, y)
#define isless(x, y) __builtin_isless(x, y)
#define islessequal(x, y) __builtin_islessequal(x, y)
#define islessgreater(x, y) __builtin_islessgreater(x, y)
#define isunordered(x, y) __builtin_isunordered(x, y)

#ifdef __cplusplus
extern "C" {
#endif

#define HIPINTRIN_UNARY(name)                                                                      \
  float name##f(float);                                                                            \
  double name(double);
#define HIPINTRIN_BINARY(name)                                                                     \
  float name##f(float, float);                                                                     \
  double name(double, double);
#include "regular.def"

#define HIPINTRIN_IRREGULAR(Real, f)                                                               \
  Real expm1##f(Real);                                                                             \
  Real fma##f(Real, Real, Real);                                                                   \
  Real frexp##f(Real, int*);                                                                       \
  int ilogb##f(Real);                                                                              \
  Real ldexp##f(Real, int);                                                                        \
  long long llrint##f(Real);                                                                       \
  long long llround##f(Real);                                                                      \
  Real log1p##f(Real);                                                                             \
  long lrint##f(Real);                                                                             \
  long lround##f(Real);                                                                            \
  Real modf##f(Real, Real*);                                                                       \
  Real nan##f(const char*);                                                                        \
  Real nexttoward##f(Real, long double);                                                           \
  Real remquo##f(Real, Real, int*);                                                                \
  Real scalbln##f(Real, long);                                                                     \
  Real scalbn##f(Real, int);                                                                       \
  void sincos##f(Real, Real*, Real*);                                                              \
  Real sqrt##f(Real);                                                                              \
  Real tgamma##f(Real);
HIPINTRIN_IRREGULAR(float, f)
HIPINTRIN_IRREGULAR(double, )
#undef HIPINTRIN_IRREGULAR

int abs(int);
long labs(long);
long long llabs(long long);
__INTMAX_TYPE__ imaxabs(__INTMAX_TYPE__);

#ifdef __cplusplus
}
#endif
