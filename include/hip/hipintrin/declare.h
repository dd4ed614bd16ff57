// How the header's declarations bind to the bitcode, and how they win over HIP's own.
#pragma once
#pragma clang system_header

#include "target.h"

// Linking the bitcode replaces a declaration, and its error with it. The host pass calls nothing,
// and goes without both.
#if HIPINTRIN_DEVICE_PASS
#define HIPINTRIN_LABEL(id) __asm__("__hipintrin_" #id HIPINTRIN_SYMBOL_SUFFIX)
#else
#define HIPINTRIN_LABEL(id)
#endif
#if !HIPINTRIN_DEVICE_PASS
#define HIPINTRIN_UNLESS_LINKED
#elif defined(__SPIRV__)
// No back end sees SPIR-V's calls before run time. Clang itself refuses this one, and quotes it.
#define HIPINTRIN_UNLESS_LINKED                                                                    \
  __attribute__((always_inline, target("a-gfx-target-that-hipintrin-supports")))
#elif !HIPINTRIN_SUPPORTED
#define HIPINTRIN_UNLESS_LINKED __attribute__((error(HIPINTRIN_UNSUPPORTED)))
#else
#define HIPINTRIN_UNLESS_LINKED                                                                    \
  __attribute__((                                                                                  \
      error("hipintrin.bc is not linked, or is from another version. Use hipintrin-cc, or add "    \
            "-Xclang -mlink-builtin-bitcode -Xclang hipintrin.bc (OpenMP: -Xoffload-linker)")))
#endif
#define HIPINTRIN_IN_BITCODE(id) HIPINTRIN_LABEL(id) HIPINTRIN_UNLESS_LINKED

// Makes an overload distinct from one of the same signature, HIP's or a project's own shim, and the
// better of the two. It breaks exact ties only, so each overload must have the shape of HIP's.
#define HIPINTRIN_PREFERRED __attribute__((enable_if(true, "")))

// Without optimisation, each inlined call would keep stack slots of its own.
#ifdef __OPTIMIZE__
#define HIPINTRIN_WRAPPER __device__ static inline __attribute__((always_inline))
#else
#define HIPINTRIN_WRAPPER __device__ static inline
#endif
