#pragma once

#include "support/integers.h"

#include <span>
#include <string>

namespace hipintrin::sim {

/// Formats a device printf. `words` holds the format string and then the arguments: a number takes
/// one word, and a string as many as it needs.
std::string format_device_printf(std::span<const u64> words);

} // namespace hipintrin::sim
