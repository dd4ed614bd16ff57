// Declares the library's entry points from the catalogue. Each body is then defined as
// entry::__<id>, so a signature that differs from the catalogue's does not compile.
#pragma once

#include <hip/hipintrin/abi_types.h>

#ifdef HIPINTRIN_UNSUFFIXED
#define HIPINTRIN_ENTRY(id, sharing) __asm__("__hipintrin_" #id)
#else
#include <hip/hipintrin/detail/declare.h>
#define HIPINTRIN_ENTRY HIPINTRIN_SYMBOL
#endif

namespace hipintrin::entry {
#include "generated/entries.inc"
} // namespace hipintrin::entry
