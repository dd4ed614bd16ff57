// The kernels of every warp function in the native model.
#include "conformance/kernels/warp.h"

#define KERNELS_native(id) CONFORMANCE_WARP_KERNELS(id)
#define KERNELS_warp32(id)
#define CATALOGUE_WARP(model, id, ...) KERNELS_##model(id)
#include "conformance/generated/catalogue.def"
