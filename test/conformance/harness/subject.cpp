#include "test/conformance/harness/subject.h"

#include <algorithm>
#include <array>
#include <iomanip>
#include <sstream>
#include <stdexcept>

#include <fnmatch.h>

namespace conformance {

std::string name_of(Unit unit) {
  constexpr const char* names[] = {"scalar", "warp32", "warp"};
  return names[static_cast<int>(unit)];
}

const std::vector<Row>& all_rows() {
  static const std::vector<Row> rows = [] {
    std::vector<Row> made;
    add_scalar_rows(made);
    add_warp_rows(made);
    return made;
  }();
  return rows;
}

std::vector<const Row*> select_rows(const std::vector<std::string>& patterns) {
  const auto matches = [](const std::string& pattern, const Row& row) {
    return std::ranges::any_of(
        std::array{row.id, row.title, row.family},
        [&](const std::string& name) { return fnmatch(pattern.c_str(), name.c_str(), 0) == 0; });
  };
  for (const std::string& pattern : patterns)
    if (std::ranges::none_of(all_rows(), [&](const Row& row) { return matches(pattern, row); }))
      throw std::runtime_error("no intrinsic or family matches '" + pattern + "'");
  std::vector<const Row*> selected;
  for (const Row& row : all_rows())
    if (patterns.empty() || std::ranges::any_of(patterns, [&](const std::string& pattern) {
          return matches(pattern, row);
        }))
      selected.push_back(&row);
  return selected;
}

std::string hex(Word value, unsigned bits) {
  std::ostringstream text;
  text << "0x" << std::hex << std::setfill('0') << std::setw(static_cast<int>(bits / 4)) << value;
  return text.str();
}

} // namespace conformance
