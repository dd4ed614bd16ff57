#pragma once

#include "machine/dispatch.h"

namespace hipintrin::sim {

/// Runs a dispatch, and appends one line of JSON about it to `file`.
Statistics run_profiled(const Dispatch& dispatch, const std::string& file);

} // namespace hipintrin::sim
