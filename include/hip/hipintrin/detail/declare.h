// How the header's declarations bind to the bitcode, and how they win over HIP's own.
#pragma once
#pragma clang system_header

#include "target.h"

// Names a function's body. `sharing` says which ISAs have one copy: see catalogue/targets.td.
#if HIPINTRIN_DEVICE_PASS
#define HIPINTRIN_SYMBOL(id, sharing) __asm__("__hipintrin_" #id HIPINTRIN_SUFFIX_##sharing)
#define HIPINTRIN_PORTABLE_SYMBOL HIPINTRIN_SYMBOL
#else
#define HIPINTRIN_SYMBOL(id, sharing)
// Every name of a function that the host may call shares one inline body, by its symbol.
#define HIPINTRIN_PORTABLE_SYMBOL(id, sharing) __asm__("__hipintrin_" #id HIPINTRIN_HOST_SUFFIX)
#endif

// Linking the bitcode replaces a declaration, and its error with it. The host pass calls nothing.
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
#define HIPINTRIN_IN_BITCODE(id, sharing) HIPINTRIN_SYMBOL(id, sharing) HIPINTRIN_UNLESS_LINKED

// Makes an overload distinct from one of the same signature, HIP's or a project's own shim, and the
// better of the two. It breaks exact ties only, so each overload must have the shape of HIP's.
#define HIPINTRIN_PREFERRED __attribute__((enable_if(true, "")))

// The same attributes for many declarations. By pragma they are parsed once, and not for each.
#define HIPINTRIN_QUOTE_TOKENS(...) #__VA_ARGS__
#define HIPINTRIN_FOR_EACH_FUNCTION(attribute_)                                                    \
  _Pragma(HIPINTRIN_QUOTE_TOKENS(clang attribute(attribute_, apply_to = function)))
#if HIPINTRIN_DEVICE_PASS
#define HIPINTRIN_BEGIN_SYMBOLS                                                                    \
  _Pragma("clang attribute push") HIPINTRIN_FOR_EACH_FUNCTION(HIPINTRIN_UNLESS_LINKED)
#else
#define HIPINTRIN_BEGIN_SYMBOLS _Pragma("clang attribute push")
#endif
#define HIPINTRIN_BEGIN_PREFERRED_SYMBOLS                                                          \
  HIPINTRIN_BEGIN_SYMBOLS HIPINTRIN_FOR_EACH_FUNCTION(HIPINTRIN_PREFERRED)
#define HIPINTRIN_END_SYMBOLS _Pragma("clang attribute pop")

// Without optimisation, each inlined call would keep stack slots of its own.
#ifdef __OPTIMIZE__
#define HIPINTRIN_WRAPPER __device__ static inline __attribute__((always_inline))
#else
#define HIPINTRIN_WRAPPER __device__ static inline
#endif
