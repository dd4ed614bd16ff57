// Sums comparisons up by category.
#pragma once

#include "tools/bench/measure.h"

namespace bench {

// The alternative's cost over the library's. Nothing costs less than `least`.
double ratio(double alternative, double library, double least = 1);

struct Summary {
  int cases = 0;
  // Geometric means.
  double instruction_ratio = 1;
  Cycles cycle_ratios = {};
  double time_ratio = 1;
  double most_extra_instructions = 0;
  bool is_any_slower = false;
  // Cases that take more instructions or registers than an alternative that is right.
  int costlier = 0;

  bool meets(const Goal& goal) const;
};

// A butterfly is a shuffle pattern too.
inline bool is_in(Category category, const Comparison& comparison) {
  return comparison.category == category ||
         (category == Category::shuffle && comparison.category == Category::butterfly);
}

bool costs_more(const Comparison& comparison);

using Filter = std::function<bool(const Comparison&)>;
Summary summarise(const std::vector<Comparison>& comparisons, const Filter& wanted);

// Of one category on one target, in its main usage.
Summary summarise(const std::vector<Comparison>& comparisons, Category category,
                  const std::string& target);

// Those that occur, in order.
std::vector<Category> categories_in(const std::vector<Comparison>& comparisons);
std::vector<std::string> targets_in(const std::vector<Comparison>& comparisons);

} // namespace bench
