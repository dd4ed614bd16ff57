// Declares the library's entry points from the catalogue. Each body is then defined as
// entry::__<id>, so a signature that differs from its row does not compile.
#pragma once

#include <hip/hipintrin/abi_types.h>

#ifdef HIPINTRIN_UNSUFFIXED
#define HIPINTRIN_SYMBOL(id) __asm__("__hipintrin_" #id)
#else
#include <hip/hipintrin/target.h>
#define HIPINTRIN_SYMBOL(id) __asm__("__hipintrin_" #id HIPINTRIN_SYMBOL_SUFFIX)
#endif

namespace hipintrin::entry {

#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters)                              \
  Result __##id Parameters HIPINTRIN_SYMBOL(id);
#include <hip/hipintrin/catalogue.def>

#define HIPINTRIN_PRIMITIVE(id, Result, Parameters)                                                \
  __attribute__((convergent)) Result __##id Parameters HIPINTRIN_SYMBOL(id);
#include <hip/hipintrin/warp/primitives.def>

} // namespace hipintrin::entry
