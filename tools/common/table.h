// Markdown tables.
#pragma once

#include <string>
#include <vector>

namespace tools {

using Cells = std::vector<std::string>;

// Text that a cell shows as it is.
std::string escaped_cell(const std::string& text);

enum class Columns { compact, aligned };

// The first row is the head.
std::string markdown_table(const std::vector<Cells>& rows, Columns columns);

} // namespace tools
