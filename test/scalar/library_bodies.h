// Force-included into the conformance kernels, this makes them call hipintrin::__name. So the
// library's body is judged also where the global name is left to HIP.
#pragma once

#include <hip/hipintrin/bfloat16.h>
#include <hip/hipintrin/half.h>

namespace conformance {
#define CATALOGUE_FUNCTION(id, name, ...) using hipintrin::name;
#include "conformance/generated/catalogue.def"
} // namespace conformance
