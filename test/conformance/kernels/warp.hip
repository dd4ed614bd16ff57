// The kernels of every warp row in the native model.
#include "test/conformance/kernels/warp.h"

#define HIPINTRIN_WARP_ROW(family, id, name, Result, Parameters) CONFORMANCE_ROW(native_##id)
#include <hip/hipintrin/warp_catalogue.def>

#define HIP_WARP_ROW(id, name, Value) CONFORMANCE_ROW(native_##id)
#include "test/conformance/common/hip_warp_rows.def"
