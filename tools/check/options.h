#pragma once

#include "test/conformance/harness/judge.h"
#include "tools/check/process.h"

#include <optional>

namespace conformance {

// What to judge, and how.
struct Options {
  std::vector<std::string> targets;
  bool stock = false;
  bool in_range_only = false;
  Tier tier = Tier::quick;
  std::filesystem::path compiler; // a hipintrin-cc; empty for the one beside this program
  std::vector<std::string> flags;
  std::filesystem::path records;
  Word max_steps = 100'000'000;
  // By default 60 on a GPU, and none in the simulator, which counts steps instead.
  std::optional<unsigned> timeout_seconds;
};

// The AMD GPU that the build found, if any.
inline constexpr std::string_view gpu_target = HIPINTRIN_GPU;

inline bool is_simulated(const std::string& target) { return target != gpu_target; }

} // namespace conformance
