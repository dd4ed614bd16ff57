#pragma once

#include <string>

namespace conformance {

// A digest of what runs and judges kernels in this process: the device, the kernel's driver, this
// program and every library that it has loaded, and the settings that change their results.
std::string runtime_identity(bool is_host);

} // namespace conformance
