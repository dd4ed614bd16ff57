// The inputs of warp functions. The records hold results for them, so a change needs a new
// recording.
#pragma once

#include "conformance/common/warp.h"

#include <vector>

namespace conformance {

struct WarpScene {
  WarpFunction function;
  Format format;
  unsigned warp_size;
  bool diverges; // into groups with masks of their own, and into turns
  bool lanes_may_exit;
  bool masks_name_exited; // CUDA allows it, and HIP does not
};

// The first warp is whole, and the second has 20 lanes. The rest are random.
std::vector<Input> warp_inputs(const WarpScene& scene, Word seed, unsigned threads);

} // namespace conformance
