// The host's own answer for each warp function, from CUDA's and HIP's definitions.
#pragma once

#include "conformance/common/warp.h"

#include <span>

namespace reference {

// Who promises a lane's result.
enum class Promise {
  nobody,
  hip,  // a read from an inactive lane gives 0, which CUDA leaves undefined
  both, // of HIP and CUDA, as far as each has the function
};

struct LaneResult {
  conformance::Word value = 0;
  Promise promise = Promise::nobody;
};

// What lane `self` of `warp` gets, when the lanes of the same turn call together.
LaneResult warp_result(conformance::WarpModel model, conformance::WarpFunction function,
                       conformance::Format format, std::span<const conformance::Lane> warp,
                       unsigned self);

} // namespace reference
