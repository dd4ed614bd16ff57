// hipintrin's C ABI: each scalar intrinsic as __hipintrin_<id>, for C, C++ and OpenMP offload.
//
// The declarations bind to hipintrin.bc. With HIPINTRIN_UNSUFFIXED they bind to the plain symbols
// of a hipintrin-<family>.bc instead.
#pragma once
#pragma clang system_header

#include "hipintrin/declare.h"

#include <stdbool.h>

#if !defined(__AMDGCN__) && !defined(__HIP__)
// The host has no such function. Its linker prints the name, so the name says what to do.
#define HIPINTRIN_C_BINDING(id)                                                                    \
  __asm__("__hipintrin_" #id ".is_device_only.add_fopenmp_offload_mandatory")
#elif defined(HIPINTRIN_UNSUFFIXED) && HIPINTRIN_SUPPORTED
#define HIPINTRIN_C_BINDING(id) __asm__("__hipintrin_" #id) __attribute__((nothrow))
#else
#define HIPINTRIN_C_BINDING(id) HIPINTRIN_IN_BITCODE(id) __attribute__((nothrow))
#endif

#ifdef __HIP__
// <hip/hipintrin.h> gives the types' names to HIP's classes.
namespace hipintrin_c {
#include "hipintrin/abi_types.h"
}
#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters)                              \
  namespace hipintrin_c {                                                                          \
  __attribute__((device)) Result __hipintrin_##id Parameters HIPINTRIN_C_BINDING(id);              \
  }                                                                                                \
  using hipintrin_c::__hipintrin_##id;
#else
#include "hipintrin/abi_types.h"
#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters)                              \
  Result __hipintrin_##id Parameters HIPINTRIN_C_BINDING(id);
#endif
#include "hipintrin/catalogue.def"

#undef HIPINTRIN_C_BINDING
