// The GPU that this process sees: HIP's, or CUDA's when built for the recorder.
#pragma once

#include "conformance/harness/functions.h"

#include <chrono>
#include <filesystem>
#include <stdexcept>

namespace conformance {

struct DeviceInfo {
  std::string name;
  std::string target; // gfx942, sm_90
  std::string runtime_version;
  unsigned wave_size;
  unsigned compute_units;
  unsigned clock_khz; // 0 for CUDA
};
DeviceInfo device_info();

// HIP's runtime is opened at run time, so that one program serves any ROCm and the simulator.
// Unless this is called first, it is the one that the dynamic linker finds.
void open_runtime(const std::string& library);

// The target on which "kernels" are host functions, in a shared library.
inline const std::string host_target = "host";

// Where a folder of compiled kernels keeps this unit.
inline std::filesystem::path code_object_in(const std::filesystem::path& folder, Unit unit,
                                            const std::string& target) {
  return folder / (name_of(unit) + "-" + target + ".co");
}

// The runtime reported an error.
struct DeviceError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A loaded code object.
class Kernels {
public:
  explicit Kernels(const std::filesystem::path& code_object, bool is_host = false);

  // Called when the GPU is idle, for a watchdog.
  std::function<void()> before_launch = [] {};
  std::function<void()> after_launch = [] {};

  std::vector<Word> run(const Batch& batch) const { return run_timed(batch, 1).results; }

  struct Timed {
    std::vector<Word> results;
    std::chrono::duration<double> time;
  };
  // One launch, in which each copy of the batch does the same work.
  Timed run_timed(const Batch& batch, unsigned copies) const;

private:
  void launch_on_device(const Batch& batch, unsigned copies, std::span<const Word> inputs,
                        Timed& timed) const;
  void call_on_host(const Batch& batch, std::span<const Word> inputs, Timed& timed) const;
  template <class Launch> void watch(Timed& timed, const Launch& launch) const;

  bool is_host_;
  std::shared_ptr<void> module_;
};

} // namespace conformance
