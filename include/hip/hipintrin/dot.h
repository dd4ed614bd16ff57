// The global names of the dot products. Each has a signed and an unsigned overload, so a call that
// mixes signs is ambiguous, as in CUDA, unless the project has a shim to take it.
#pragma once
#pragma clang system_header

#include "overloads.h"

#ifndef HIPINTRIN_NO_DOT
// The empty declaration hides the library's overloads, and argument-dependent lookup ignores a
// using-directive. So the template finds a shim or nothing.
#define HIPINTRIN_DOT_PRODUCT(name)                                                                \
  namespace to_shims {                                                                             \
  void(name)();                                                                                    \
  HIPINTRIN_NUMBERS_TO_SHIM(__device__, name, void)                                                \
  HIPINTRIN_FOR_THE_HOST(HIPINTRIN_NUMBERS_TO_SHIM(__host__, name, void))                          \
  }                                                                                                \
  namespace dot_products {                                                                         \
  using hipintrin::name;                                                                           \
  using to_shims::name;                                                                            \
  }
namespace hipintrin {
HIPINTRIN_DOT_PRODUCT(__dp4a)
HIPINTRIN_DOT_PRODUCT(__dp2a_lo)
HIPINTRIN_DOT_PRODUCT(__dp2a_hi)
} // namespace hipintrin
#undef HIPINTRIN_DOT_PRODUCT

using namespace hipintrin::dot_products;
#endif
