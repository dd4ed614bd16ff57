#pragma once

#include <string>

namespace hipintrin::sim {

enum class ExitStatus { usage = 2, step_limit = 124, fault = 125, cannot_start = 127 };

[[gnu::format(printf, 1, 2)]] std::string printed(const char* format, ...);

/// Writes one message to stderr.
void report(const std::string& message);

/// Reports an error and ends the process. Its other threads may be in any state, so no exit
/// handlers run.
[[noreturn]] void stop(const std::string& message, ExitStatus status = ExitStatus::fault);

} // namespace hipintrin::sim
