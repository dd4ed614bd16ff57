// Reports as people and CI systems read them. With a baseline, only what changed is listed.
#pragma once

#include "tools/check/report.h"

namespace conformance {

std::string render_summary(const Report& report, const Report* baseline);
// With a baseline, a failure that it shares is a skipped test.
std::string render_junit(const Report& report, const Report* baseline);
// A column for each report, and a line for each function that is not right in all of them.
std::string render_markdown(std::span<const Report> reports, const Report* baseline);

} // namespace conformance
