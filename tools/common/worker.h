// Kernels run in a child of the tool, so that one which hangs or crashes costs only its own result.
#pragma once

#include "conformance/harness/device.h"
#include "conformance/harness/json_file.h"
#include "tools/common/machine.h"
#include "tools/common/process.h"

#include <optional>

namespace tools {

using conformance::Json;

// A display driver resets a GPU that is busy for 2 to 10 s. A sound launch takes milliseconds.
inline constexpr unsigned default_gpu_timeout_seconds = 2;

struct Job {
  Device device;
  Json task;
  std::vector<std::string> simulator_options = {};
  // By default none for the simulator, which counts steps instead.
  std::optional<unsigned> timeout_seconds = {};
};

struct JobResult {
  // All that the worker sent, even if it ended early.
  std::vector<Json> answers;
  bool is_finished = false;
  bool has_hung = false;
  // Whether it ended in a kernel, and not in its own set-up.
  bool is_kernel_at_fault = false;
  std::string last_words;
};

JobResult run_job(const Job& job, const ScratchFolder& scratch);

// The child's side.
class Worker {
public:
  explicit Worker(const std::filesystem::path& job_file);

  const Json& task() const { return job_.at("task"); }
  bool is_host() const { return job_.at("is_host"); }
  // With a watchdog on each launch.
  conformance::Kernels load(const std::filesystem::path& code_object) const;
  void send(const Json& answer) const;

private:
  std::filesystem::path job_file_;
  Json job_;
};

// Call first in main(). If this process is a child of run_job, it does `work` and exits.
void serve_if_worker(int argc, char** argv, void (*work)(const Worker&));

} // namespace tools
