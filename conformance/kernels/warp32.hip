// The kernels of every warp function in CUDA's model.
// lint-flags: -DHIPINTRIN_WARP32
#include "conformance/kernels/warp.h"

#define KERNELS_warp32(id) CONFORMANCE_WARP_KERNELS(id)
#define KERNELS_native(id)
#define CATALOGUE_WARP(model, id, ...) KERNELS_##model(id)
#include "conformance/generated/catalogue.def"
