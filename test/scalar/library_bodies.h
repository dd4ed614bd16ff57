// Force-included into the conformance kernels, this makes them call hipintrin::__name. So the
// library's body is judged also where the global name is left to HIP.
#pragma once

namespace conformance {
#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters) using hipintrin::__##name;
#include <hip/hipintrin/catalogue.def>
} // namespace conformance
