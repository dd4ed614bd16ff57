// How the functions of the C ABI bind to the bitcode.
#pragma once
#pragma clang system_header

#include "../abi_types.h"
#include "declare.h"

#include <stdbool.h>

#ifdef __HIP__
#define HIPINTRIN_C_FUNCTION __attribute__((device, nothrow))
#else
#define HIPINTRIN_C_FUNCTION __attribute__((nothrow))
#endif

#if !defined(__AMDGCN__) && !defined(__HIP__)
// The host has no such function. Its linker prints the name, so the name says what to do.
#define HIPINTRIN_C_SYMBOL(id, sharing)                                                            \
  __asm__("__hipintrin_" #id ".is_device_only.add_fopenmp_offload_mandatory")
#elif defined(HIPINTRIN_UNSUFFIXED) && HIPINTRIN_SUPPORTED
#define HIPINTRIN_C_SYMBOL(id, sharing) __asm__("__hipintrin_" #id)
#else
#define HIPINTRIN_C_SYMBOL HIPINTRIN_IN_BITCODE
#endif
