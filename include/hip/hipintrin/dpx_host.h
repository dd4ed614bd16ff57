// The host's overloads of the DPX functions. Each has one body, which its other names share by
// symbol.
#pragma once
#pragma clang system_header

#include "declare.h"

#define HIPINTRIN_HOST_LABEL(name)                                                                 \
  __asm__("__hipintrin_" #name ".host." HIPINTRIN_QUOTE(HIPINTRIN_VERSION))
#define HIPINTRIN_FUNCTION(family, provider, name, Result, Parameters)                             \
  Result(name) Parameters HIPINTRIN_HOST_LABEL(name);                                              \
  Result(__##name) Parameters HIPINTRIN_HOST_LABEL(name) HIPINTRIN_PREFERRED;                      \
  Result hipintrin_call_##name Parameters HIPINTRIN_HOST_LABEL(name) HIPINTRIN_PREFERRED;
namespace hipintrin {
#include "catalogue/dpx.def"
}
#undef HIPINTRIN_FUNCTION
#undef HIPINTRIN_HOST_LABEL

// The device pass only checks the host's calls, and saves the time to compile the bodies.
#if !HIPINTRIN_DEVICE_PASS
#include "dpx_lanes.h"

namespace hipintrin {
#define HIPINTRIN_DPX(Result, name) inline Result(name)
#include "dpx_bodies.h"
} // namespace hipintrin
#endif

#ifndef HIPINTRIN_NO_DPX
#define HIPINTRIN_FUNCTION(family, provider, name, ...) using hipintrin::hipintrin_call_##name;
#include "catalogue/dpx.def"
#undef HIPINTRIN_FUNCTION
#endif
