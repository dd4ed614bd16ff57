#include "tools/common/machine.h"

#include "tools/common/process.h"
#include "tools/common/text.h"

#include <algorithm>
#include <cerrno>
#include <iostream>

namespace tools {

Machine::Machine() {
  const std::string description =
      "\n" + run_or_throw({prefix() / "bin/hipintrin-cc", "--describe"}, ScratchFolder());
  const auto value = [&](const std::string& key) {
    return rest_of_line(description, "\n" + key + "=");
  };
  rocm_ = value("rocm");
  why_no_gpu_ = value("no_gpu");
  simulated_targets_ = split(value("simulated_targets"), ' ');
  if (why_no_gpu_.empty())
    gpu_ = {value("gpu"), value("runtime"), value("gpu_name").starts_with("hipintrin-sim")};
}

std::vector<Device> Machine::devices(const std::vector<std::string>& targets) const {
  if (targets.empty() && has_gpu())
    return {gpu_};
  const std::string gpu =
      has_gpu() ? "the GPU is a " + gpu_.target : "no GPU is used, as " + why_no_gpu_;
  const auto refusal = [&](const std::string& target, const std::string& reason) {
    return std::runtime_error("cannot run " + target + ": " + gpu + ", and " + reason);
  };
  std::vector<Device> chosen;
  for (const std::string& target : targets.empty() ? simulated_targets_ : targets) {
    if (has_gpu() && target == gpu_.target)
      chosen.push_back(gpu_);
    else if (!exists(prefix() / "bin/hipintrin-sim"))
      throw refusal(target, "this hipintrin was built without the simulator. "
                            "HIP_VISIBLE_DEVICES=-1 tools/test builds it");
    else if (std::ranges::count(simulated_targets_, target) == 0)
      throw refusal(target, "the simulator runs " + join(simulated_targets_, ", "));
    else
      chosen.push_back({target, "", true});
  }
  if (targets.empty())
    std::cerr << program_invocation_short_name << ": " << gpu << ". The simulator runs instead.\n";
  return chosen;
}

} // namespace tools
