// The GPU that this process sees: HIP's, or CUDA's when built for the recorder.
#pragma once

#include "test/conformance/harness/subject.h"

#include <filesystem>
#include <stdexcept>

namespace conformance {

struct DeviceInfo {
  std::string name;
  std::string target; // gfx942, sm_90
  std::string runtime_version;
  unsigned wave_size;
};
DeviceInfo device_info();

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
  explicit Kernels(const std::filesystem::path& code_object);

  // Called around each launch, for a watchdog or a clock.
  std::function<void()> on_launch = [] {};
  std::function<void()> after_launch = [] {};

  std::vector<Word> run(const Batch& batch) const;

private:
  std::shared_ptr<void> module_;
};

} // namespace conformance
