#include "conformance/harness/functions.h"

#include <set>
#include <stdexcept>

#include <fnmatch.h>

namespace conformance {
namespace {

std::set<const Function*> functions_matching(const std::vector<std::string>& patterns) {
  std::set<const Function*> functions;
  for (const std::string& pattern : patterns) {
    bool matched = false;
    for (const Function& function : all_functions())
      for (const std::string* name : {&function.id, &function.name, &function.group})
        if (fnmatch(pattern.c_str(), name->c_str(), 0) == 0) {
          functions.insert(&function);
          matched = true;
        }
    if (!matched)
      throw std::runtime_error("no function or group matches '" + pattern + "'");
  }
  return functions;
}

} // namespace

std::string name_of(Unit unit) {
  constexpr const char* names[] = {"scalar", "memory", "warp32", "warp"};
  return names[static_cast<int>(unit)];
}

const std::vector<Function>& all_functions() {
  static const std::vector<Function> functions = [] {
    std::vector<Function> made;
    add_scalar_functions(made);
    add_memory_functions(made);
    add_warp_functions(made);
    return made;
  }();
  return functions;
}

std::vector<const Function*> select_functions(const std::vector<std::string>& patterns,
                                              const std::vector<std::string>& skipped) {
  const std::set<const Function*> wanted = functions_matching(patterns);
  const std::set<const Function*> unwanted = functions_matching(skipped);
  std::vector<const Function*> selected;
  for (const Function& function : all_functions())
    if ((patterns.empty() || wanted.contains(&function)) && !unwanted.contains(&function))
      selected.push_back(&function);
  return selected;
}

} // namespace conformance
