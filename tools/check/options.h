#pragma once

#include "conformance/harness/judge.h"
#include "tools/common/machine.h"
#include "tools/common/process.h"

#include <optional>

namespace conformance {

using tools::Device;
using tools::ScratchFolder;

// What to judge, and how.
struct Options {
  std::vector<Device> devices;
  bool stock = false;
  bool in_range_only = false;
  bool allows_known_hangs = false;
  Tier tier = Tier::quick;
  std::filesystem::path compiler; // a hipintrin-cc; empty for the one beside this program
  std::vector<std::string> flags;
  std::filesystem::path records;
  Word max_steps = 100'000'000;
  std::optional<unsigned> timeout_seconds;
};

} // namespace conformance
