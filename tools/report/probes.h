// Measures the facts about the hardware that the library and the simulator could only infer.
#pragma once

#include "tools/common/worker.h"

namespace report {

// For each probe: its name, its question, what was observed and what the simulator assumes.
tools::Json run_probes(const tools::Device& device);

// The child's side.
tools::Json run_probe(const tools::Worker& worker);

} // namespace report
