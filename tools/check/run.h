#pragma once

#include "tools/check/options.h"
#include "tools/check/progress.h"

namespace conformance {

// Judges the rows on every target. Rows in `saved` whose machine code is unchanged are not run
// again.
Report run_rows(const std::vector<const Row*>& rows, const Options& options, SavedVerdicts& saved);

} // namespace conformance
