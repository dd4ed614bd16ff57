// hipintrin's C ABI: each scalar intrinsic as __hipintrin_<id>, for C, C++ and OpenMP offload.
//
// The declarations bind to hipintrin.bc. With HIPINTRIN_UNSUFFIXED they bind to the plain symbols
// of a hipintrin-<isa>.bc instead.
#pragma once
#pragma clang system_header

#include "hipintrin/c_functions.h"
