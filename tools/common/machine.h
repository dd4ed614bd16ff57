// Where kernels can run on this machine.
#pragma once

#include "conformance/harness/device.h"

#include <string>
#include <vector>

namespace tools {

// One target, on the GPU or under the simulator; or the host.
struct Device {
  std::string target;
  // The HIP runtime that reaches the GPU. Empty under the simulator.
  std::string runtime;
  // Also true when the simulator poses as the GPU.
  bool is_simulated = true;

  bool is_host() const { return target == conformance::host_target; }
  bool is_gpu() const { return !runtime.empty(); }
};

// Asks hipintrin-cc, which asks HIP.
class Machine {
public:
  Machine();

  const std::string& rocm() const { return rocm_; }
  bool has_gpu() const { return gpu_.is_gpu(); }
  const std::string& why_no_gpu() const { return why_no_gpu_; }

  // The GPU for its own target, and the simulator for any other. With no target named: the GPU, or
  // else every simulated target, and the reason on stderr. Throws if a target cannot run here.
  std::vector<Device> devices(const std::vector<std::string>& targets) const;

private:
  std::string rocm_;
  Device gpu_;
  std::string why_no_gpu_;
  std::vector<std::string> simulated_targets_;
};

} // namespace tools
