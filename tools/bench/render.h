// The benchmark's outputs.
#pragma once

#include "conformance/harness/json_file.h"
#include "tools/bench/measure.h"

namespace bench {

// Markdown tables, aligned to be read in a terminal too.
std::string render_summary(const std::vector<Comparison>& comparisons, const Options& options);
std::string render_cases(const std::vector<Comparison>& comparisons, const Options& options);

// Each side's executed instructions.
std::string render_paths(const std::vector<Comparison>& comparisons);

inline constexpr conformance::FileFormat report_format{"hipintrin-bench report", 1};
conformance::Json render_json(const std::vector<Comparison>& comparisons, const Options& options);

std::string render_chart(const std::vector<Comparison>& comparisons, const Options& options);

} // namespace bench
