// Declares the catalogue's intrinsics. Names are parenthesised, so that a project's function-like
// macro of the same name leaves them alone.
#pragma once
#pragma clang system_header

#include "bfloat162.h"
#include "declare.h"
#include "hip_types.h"
#include "routing.h"

#include "names.inc"

#ifndef __HIPCC_RTC__
#include "dpx_host.h"
#include "host_bfloat16.h"
#endif

#define HIPINTRIN_ROWS_WITHOUT_BFLOAT162

// hipintrin::name and hipintrin::__name are always the library's, with CUDA's signature. The second
// also becomes the global name, as a using-declaration costs far less to compile than another one.
namespace hipintrin {
// Attributes by pragma are parsed once, and not for each of a thousand declarations.
#pragma clang attribute push(__attribute__((device)), apply_to = function)
#if HIPINTRIN_DEVICE_PASS
#pragma clang attribute(HIPINTRIN_UNLESS_LINKED, apply_to = function)
#endif
#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters)                              \
  Result(name) Parameters HIPINTRIN_LABEL(id);                                                     \
  Result(__##name) Parameters HIPINTRIN_LABEL(id) HIPINTRIN_PREFERRED;
#include "catalogue.def"
#pragma clang attribute pop
} // namespace hipintrin

#define HIPINTRIN_GLOBAL_hip(...)
#define HIPINTRIN_GLOBAL_adapted(...)
#define HIPINTRIN_GLOBAL_library(...) __VA_ARGS__
#define HIPINTRIN_ENABLED_ROWS_ONLY
#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters)                              \
  HIPINTRIN_GLOBAL_##provider(using hipintrin::__##name;)
#include "catalogue.def"
#undef HIPINTRIN_ENABLED_ROWS_ONLY
#undef HIPINTRIN_ROWS_WITHOUT_BFLOAT162

#include "dot.h"
#include "integer_types.h"
