// The child process that launches one build's kernels, on a GPU or under the simulator.
#pragma once

#include "tools/bench/build.h"
#include "tools/common/worker.h"

namespace bench {

// The folder holds kernels.co, and takes the simulator's profile.
Executions launch_in_child(Build build, const tools::Device& device, const Options& options,
                           const tools::ScratchFolder& folder);
void work(const tools::Worker& worker);

} // namespace bench
