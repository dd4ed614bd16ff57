// The child process that launches one build's kernels, on a GPU or under the simulator.
#pragma once

#include "tools/bench/build.h"

namespace bench {

struct Job {
  Build build;
  Options options;
  std::filesystem::path folder; // holds kernels.co, and takes the results
};

// Saves the job in its folder, and gives the command that runs it.
std::vector<std::string> worker_command(const Job& job);
void run_worker(const std::filesystem::path& folder);
Executions read_worker_results(const std::filesystem::path& folder);

} // namespace bench
