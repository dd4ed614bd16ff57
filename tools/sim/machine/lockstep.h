// Explains the faults that come from a wave's lanes running in lockstep, which CUDA's need not.
#pragma once

#include "translate/effects.h"

#include <string>

namespace hipintrin::sim {

std::string barrier_reached_apart(u64 first_lanes, u64 second_lanes);

/// What a wave does in a loop that seems endless.
class LoopSample {
public:
  void add(u64 active_lanes, const Effects& effects);
  /// The likely cause, as further lines of a message; or "".
  std::string explain(u64 launched_lanes) const;

private:
  u64 lanes_ = 0;
  bool reads_memory_ = false, crosses_lanes_ = false;
};

} // namespace hipintrin::sim
