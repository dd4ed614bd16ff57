// The functions that the suite checks. An overload counts as a function of its own.
#pragma once

#include "conformance/harness/check.h"

#include <functional>
#include <memory>

namespace conformance {

// A translation unit of kernels: kernels/<name>.hip.
enum class Unit { scalar, memory, warp32, warp };
inline constexpr Unit units[] = {Unit::scalar, Unit::memory, Unit::warp32, Unit::warp};
std::string name_of(Unit unit);

struct Function {
  std::string id;
  std::string name;  // with its underscores, and shared by overloads
  std::string title; // as reports show it
  std::string group;
  Unit unit;
  bool may_flush; // whether flushing subnormals can change its results
  std::function<std::unique_ptr<Check>(const Conditions&)> make_check;
  bool never_ends_in_stock = false;
  bool host_may_call = false;
  bool is_on_nvidia = true;
};

const std::vector<Function>& all_functions();
// The functions whose id, name or group matches one of the glob patterns, or all if there is none,
// less those that match one of `skipped`. Throws if a pattern matches nothing.
std::vector<const Function*> select_functions(const std::vector<std::string>& patterns,
                                              const std::vector<std::string>& skipped = {});

void add_scalar_functions(std::vector<Function>& functions);
void add_memory_functions(std::vector<Function>& functions);
void add_warp_functions(std::vector<Function>& functions);

} // namespace conformance
