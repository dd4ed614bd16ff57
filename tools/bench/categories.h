// The categories that results are summed up in, and the goal of each.
#pragma once

#include <optional>
#include <string>

namespace bench {

enum class Category {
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
  // Those of `other` whose alternative gave a wrong result.
  corrected,
  workload,
};

struct Goal {
  // Geometric means of the alternative's cost over the library's.
  std::optional<double> instruction_ratio = {};
  std::optional<double> cycle_ratio = {};
  // For each case by itself.
  std::optional<int> most_extra_instructions = {};
  bool is_never_slower = false; // in modelled cycles
};

struct CategoryInfo {
  const char* name;
  const char* title;
  Goal goal;
};

const CategoryInfo& describe(Category category);
Category category_of_scalar(const std::string& id);

} // namespace bench
