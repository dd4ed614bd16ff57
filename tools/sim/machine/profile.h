#pragma once

#include "machine/dispatch.h"

namespace hipintrin::sim {

/// Appends one line of JSON for a finished launch.
void append_profile(const std::string& file, const Dispatch& dispatch, const Statistics& statistics,
                    double seconds);

} // namespace hipintrin::sim
