// Calls of the warp functions, each with a result that CUDA defines.
#pragma once

#include "test/random/writer.h"

namespace conformance::random_kernels {

// The lanes that reach a statement together, and perhaps some that have exited.
struct Lanes {
  Text mask = "0xffffffffU";
  bool are_all = true; // all 32 are there
};

void write_warp_call(Writer& writer, const Lanes& lanes);

} // namespace conformance::random_kernels
