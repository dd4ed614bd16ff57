// How the header's declarations bind to the bitcode, and how they win over HIP's own.
#pragma once
#pragma clang system_header

#include "target.h"

// Linking the bitcode replaces the declaration, and its error with it.
#define HIPINTRIN_IN_BITCODE(id)                                                                   \
  __asm__("__hipintrin_" #id HIPINTRIN_SYMBOL_SUFFIX) __attribute__((                              \
      nothrow,                                                                                     \
      error(                                                                                       \
          "hipintrin.bc is not linked, or is from another version than this header. Compile with " \
          "hipintrin-cc, or add: -Xclang -mlink-builtin-bitcode -Xclang "                          \
          "PREFIX/lib/hipintrin/hipintrin.bc (with OpenMP, link it by -Xoffload-linker)")))

// Makes an overload distinct from one of the same signature, HIP's or a project's own shim, and the
// better of the two. It breaks exact ties only, so each overload must have the shape of HIP's.
#define HIPINTRIN_PREFERRED __attribute__((enable_if(true, "")))

#define HIPINTRIN_WRAPPER __device__ static inline __attribute__((always_inline))
