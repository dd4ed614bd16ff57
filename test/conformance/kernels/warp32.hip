// The kernels of every warp row in CUDA's model.
// lint-flags: -DHIPINTRIN_WARP32
#include "test/conformance/kernels/warp.h"

#define HIPINTRIN_WARP_ROW(family, id, name, Result, Parameters) CONFORMANCE_ROW(warp32_##id)
#include <hip/hipintrin/warp_catalogue.def>
