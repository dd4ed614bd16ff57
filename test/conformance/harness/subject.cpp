#include "test/conformance/harness/subject.h"

#include <iomanip>
#include <set>
#include <sstream>
#include <stdexcept>

#include <fnmatch.h>

namespace conformance {
namespace {

std::set<const Row*> rows_matching(const std::vector<std::string>& patterns) {
  std::set<const Row*> rows;
  for (const std::string& pattern : patterns) {
    bool matched = false;
    for (const Row& row : all_rows())
      for (const std::string* name : {&row.id, &row.name, &row.family})
        if (fnmatch(pattern.c_str(), name->c_str(), 0) == 0) {
          rows.insert(&row);
          matched = true;
        }
    if (!matched)
      throw std::runtime_error("no intrinsic or family matches '" + pattern + "'");
  }
  return rows;
}

} // namespace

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

std::vector<const Row*> select_rows(const std::vector<std::string>& patterns,
                                    const std::vector<std::string>& skipped) {
  const std::set<const Row*> wanted = rows_matching(patterns);
  const std::set<const Row*> unwanted = rows_matching(skipped);
  std::vector<const Row*> selected;
  for (const Row& row : all_rows())
    if ((patterns.empty() || wanted.contains(&row)) && !unwanted.contains(&row))
      selected.push_back(&row);
  return selected;
}

std::string hex(Word value, unsigned bits) {
  std::ostringstream text;
  text << "0x" << std::hex << std::setfill('0') << std::setw(static_cast<int>(bits / 4)) << value;
  return text.str();
}

} // namespace conformance
