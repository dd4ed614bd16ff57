#include "tools/common/table.h"

#include <algorithm>

namespace tools {

std::string escaped_cell(const std::string& text) {
  std::string escaped;
  for (const char character : text) {
    if (std::string_view("\\|`*_<&").find(character) != std::string_view::npos)
      escaped += '\\';
    escaped += character == '\n' ? ' ' : character;
  }
  return escaped;
}

std::string markdown_table(const std::vector<Cells>& rows, Columns columns) {
  std::vector<std::size_t> widths(rows.front().size());
  if (columns == Columns::aligned)
    for (const Cells& row : rows)
      for (std::size_t column = 0; column < row.size(); ++column)
        widths[column] = std::max({widths[column], row[column].size(), std::size_t{3}});
  const auto line = [&](Cells row, char padding) {
    std::string text = "|";
    for (std::size_t column = 0; column < row.size(); ++column) {
      row[column].resize(std::max(row[column].size(), widths[column]), padding);
      text += " " + row[column] + " |";
    }
    return text + "\n";
  };
  std::string text = line(rows.front(), ' ') + line(Cells(widths.size(), "---"), '-');
  for (auto row = rows.begin() + 1; row != rows.end(); ++row)
    text += line(*row, ' ');
  return text;
}

} // namespace tools
