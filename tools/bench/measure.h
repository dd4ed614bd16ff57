// Measures each case beside its rival.
#pragma once

#include "tools/bench/build.h"

namespace bench {

struct Comparison {
  std::string target;
  std::string id;
  Group group;
  Usage usage;
  bool is_main; // the usage that goals are set for
  bool rival_agrees;
  // Of one call, or of a whole kernel.
  Execution rival;
  Execution library;
};

std::vector<Comparison> measure(const std::vector<tools::Device>& devices, const Options& options,
                                unsigned jobs);

} // namespace bench
