// The host's overloads of the DPX functions.
#pragma once
#pragma clang system_header

#include "declare.h"
#include "dpx_lanes.h"

namespace hipintrin {
#define HIPINTRIN_DPX(Result, name) inline Result(name)
#include "dpx_bodies.h"

namespace dpx {
#define HIPINTRIN_DPX(Result, name) HIPINTRIN_PREFERRED inline Result(__##name)
#include "dpx_bodies.h"
} // namespace dpx
} // namespace hipintrin

#define HIPINTRIN_FUNCTION(family, provider, name, Result, Parameters)                             \
  using hipintrin::dpx::__##name;
namespace hipintrin {
#include "catalogue/dpx.def"
}
#ifndef HIPINTRIN_NO_DPX
#include "catalogue/dpx.def"
#endif
#undef HIPINTRIN_FUNCTION
