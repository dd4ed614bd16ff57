// One compilation of the benchmark's kernels, and the running of it.
#pragma once

#include "tools/bench/cases.h"
#include "tools/bench/cycle_model.h"
#include "tools/common/machine.h"

#include <map>

namespace bench {

struct Options {
  std::vector<std::string> patterns;
  // Times launches, and models nothing.
  bool timed = false;
  bool is_simulated = true;
  // Without it, the cases that it is the alternative in are left out.
  bool has_rocprim = true;
  // Before ROCm 7, stock HIP lacks the alternatives of warp cases and whole kernels.
  bool has_warp_functions = true;
};

// Trips of the loop form: a few to model, and enough to outweigh its load and store to time.
inline int loop_trips(const Options& options) { return options.timed ? 128 : 8; }

struct Build {
  Interface interface;
  bool is_alternative;

  friend auto operator<=>(const Build&, const Build&) = default;
};

// Stock HIP has no C ABI, and is at its best without -fgpu-rdc.
inline Build alternative_for(Interface interface) {
  return {interface == Interface::warp32 ? interface : Interface::header, true};
}

std::vector<Case> cases_for(const Options& options);

struct Kernel {
  const Case* of;
  Form form;
};
std::vector<Kernel> kernels_of(Build build, const std::vector<Case>& cases, const Options& options);

// What one kernel did, the loads and stores around the call included.
struct Execution {
  double instructions = 0; // for each wave
  int vgprs = 0;
  int sgprs = 0;
  int scratch_bytes = 0;
  int lds_bytes = 0;
  Cycles cycles = {};
  double microseconds = 0;
  conformance::Digest results = 0;
  bool is_missing = false; // the function has no alternative
  Path path;
};
using Executions = std::map<std::string, Execution>;

Executions build_and_run(Build build, const tools::Device& device, const std::vector<Case>& cases,
                         const Options& options);

} // namespace bench
