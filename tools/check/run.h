#pragma once

#include "tools/check/options.h"
#include "tools/check/progress.h"

namespace conformance {

// Judges the functions on every target. Functions in `saved` whose machine code is unchanged are
// not run again.
Report run_functions(const std::vector<const Function*>& functions, const Options& options,
                     SavedVerdicts& saved);

} // namespace conformance
