// The groups that results are summed up in, and the goal of each.
#pragma once

#include <optional>
#include <string>

namespace bench {

enum class Group {
  butterfly,
  shuffle,
  directed_conversion,
  bits,
  reduction,
  full_reduction,
  match,
  byte_simd,
  directed_arithmetic,
  float_to_word,
  double_to_word,
  float_to_wide,
  other,
  // Those of `other` whose rival gave a wrong result.
  corrected,
  workload,
};

struct Goal {
  // Geometric means of the rival's cost over the library's.
  std::optional<double> instruction_ratio = {};
  std::optional<double> cycle_ratio = {};
  // For each case by itself.
  std::optional<int> most_extra_instructions = {};
  bool is_never_slower = false; // in modelled cycles
};

struct GroupInfo {
  const char* name;
  const char* title;
  Goal goal;
};

const GroupInfo& describe(Group group);
Group group_of_scalar(const std::string& id);

} // namespace bench
