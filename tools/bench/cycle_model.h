// Modelled cycles: LLVM's scheduling model, through llvm-mca, over an executed path.
#pragma once

#include "tools/common/process.h"

#include <array>

namespace bench {

// What the model is told of the two costs that it does not know.
struct Charges {
  const char* name;
  int permute_latency;
  int mode_write_slots;
};

// The first is the one reported; the others show how much hangs on it. The last reads gfx9's unit
// as an issue slot of four cycles.
inline constexpr std::array<Charges, 4> scenarios = {{{"standard", 50, 4},
                                                      {"mode_write_1", 50, 1},
                                                      {"mode_write_16", 50, 16},
                                                      {"permute_13", 13, 4}}};

using Path = std::vector<std::string>;
using Cycles = std::array<double, scenarios.size()>;

struct Processor {
  std::string name;
  std::string features;
};

std::vector<Cycles> model_cycles(const std::vector<const Path*>& paths, const Processor& processor,
                                 const tools::ScratchFolder& scratch);

} // namespace bench
