#pragma once

#include "entry.h"

#include <hip/hipintrin/dpx_lanes.h>

namespace hipintrin {

#define HIPINTRIN_DPX(Result, name) Result entry::__##name
#include <hip/hipintrin/dpx_bodies.h>

} // namespace hipintrin
