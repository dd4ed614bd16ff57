// lint-flags: -DHIPINTRIN_WARP32
#define WARP_SUITE "CudaLibraries"
#include "libraries.h"
