// The host's overloads of the DPX functions.
#pragma once
#pragma clang system_header

#include "declare.h"

#if HIPINTRIN_DEVICE_PASS
// This pass only checks the host's calls, and saves the time to compile the bodies.
#define HIPINTRIN_FUNCTION(family, provider, name, Result, Parameters)                             \
  Result(name) Parameters;                                                                         \
  namespace dpx {                                                                                  \
  HIPINTRIN_PREFERRED Result(__##name) Parameters;                                                 \
  }
namespace hipintrin {
#include "catalogue/dpx.def"
}
#undef HIPINTRIN_FUNCTION
#else
#include "dpx_lanes.h"

namespace hipintrin {
#define HIPINTRIN_DPX(Result, name) inline Result(name)
#include "dpx_bodies.h"

namespace dpx {
#define HIPINTRIN_DPX(Result, name) HIPINTRIN_PREFERRED inline Result(__##name)
#include "dpx_bodies.h"
} // namespace dpx
} // namespace hipintrin
#endif

#define HIPINTRIN_FUNCTION(family, provider, name, Result, Parameters)                             \
  using hipintrin::dpx::__##name;
namespace hipintrin {
#include "catalogue/dpx.def"
}
#ifndef HIPINTRIN_NO_DPX
#include "catalogue/dpx.def"
#endif
#undef HIPINTRIN_FUNCTION
