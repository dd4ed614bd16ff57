// Measures each case beside its alternative.
#pragma once

#include "tools/bench/build.h"

namespace bench {

struct Comparison {
  std::string target;
  std::string id;
  Category category;
  Usage usage;
  bool is_main; // the usage that goals are set for
  bool alternative_agrees;
  // Of one call, or of a whole kernel.
  Execution alternative;
  Execution library;
};

std::vector<Comparison> measure(const std::vector<tools::Device>& devices, const Options& options,
                                unsigned jobs);

} // namespace bench
