#include "tools/bench/summary.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace bench {

double ratio(double alternative, double library, double least) {
  return std::max(alternative, least) / std::max(library, least);
}

bool Summary::meets(const Goal& goal) const {
  return instruction_ratio >= goal.instruction_ratio.value_or(0) &&
         cycle_ratios[0] >= goal.cycle_ratio.value_or(0) &&
         !(goal.is_never_slower && is_any_slower) &&
         (!goal.most_extra_instructions ||
          most_extra_instructions <= *goal.most_extra_instructions);
}

bool costs_more(const Comparison& comparison) {
  const auto& [alternative, library] = std::tie(comparison.alternative, comparison.library);
  return comparison.alternative_agrees &&
         (library.instructions > alternative.instructions ||
          (library.instructions == alternative.instructions && library.vgprs > alternative.vgprs));
}

Summary summarise(const std::vector<Comparison>& comparisons, const Filter& wanted) {
  Summary summary;
  summary.cycle_ratios.fill(1);
  summary.cases = static_cast<int>(std::ranges::count_if(comparisons, wanted));
  const auto weigh = [&](double& mean, double factor) {
    mean *= std::pow(factor, 1.0 / summary.cases);
  };
  for (const Comparison& comparison : comparisons) {
    if (!wanted(comparison))
      continue;
    const auto& [alternative, library] = std::tie(comparison.alternative, comparison.library);
    weigh(summary.instruction_ratio, ratio(alternative.instructions, library.instructions));
    weigh(summary.time_ratio, ratio(alternative.microseconds, library.microseconds, 1e-3));
    for (std::size_t scenario = 0; scenario < scenarios.size(); ++scenario)
      weigh(summary.cycle_ratios[scenario],
            ratio(alternative.cycles[scenario], library.cycles[scenario]));
    summary.most_extra_instructions =
        std::max(summary.most_extra_instructions, library.instructions - alternative.instructions);
    summary.is_any_slower |= library.cycles[0] > alternative.cycles[0];
    summary.costlier += costs_more(comparison) ? 1 : 0;
  }
  return summary;
}

Summary summarise(const std::vector<Comparison>& comparisons, Category category,
                  const std::string& target) {
  return summarise(comparisons, [&](const Comparison& one) {
    return one.is_main && is_in(category, one) && one.target == target;
  });
}

std::vector<Category> categories_in(const std::vector<Comparison>& comparisons) {
  std::set<Category> categories;
  for (const Comparison& comparison : comparisons)
    categories.insert(comparison.category);
  return {categories.begin(), categories.end()};
}

std::vector<std::string> targets_in(const std::vector<Comparison>& comparisons) {
  std::vector<std::string> targets;
  for (const Comparison& comparison : comparisons)
    if (std::ranges::find(targets, comparison.target) == targets.end())
      targets.push_back(comparison.target);
  return targets;
}

} // namespace bench
