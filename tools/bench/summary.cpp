#include "tools/bench/summary.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace bench {

double ratio(double rival, double library, double least) {
  return std::max(rival, least) / std::max(library, least);
}

bool Summary::meets(const Goal& goal) const {
  return instruction_ratio >= goal.instruction_ratio.value_or(0) &&
         cycle_ratios[0] >= goal.cycle_ratio.value_or(0) &&
         !(goal.is_never_slower && is_any_slower) &&
         (!goal.most_extra_instructions ||
          most_extra_instructions <= *goal.most_extra_instructions);
}

bool is_dearer(const Comparison& comparison) {
  const auto& [rival, library] = std::tie(comparison.rival, comparison.library);
  return comparison.rival_agrees &&
         (library.instructions > rival.instructions ||
          (library.instructions == rival.instructions && library.vgprs > rival.vgprs));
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
    const auto& [rival, library] = std::tie(comparison.rival, comparison.library);
    weigh(summary.instruction_ratio, ratio(rival.instructions, library.instructions));
    weigh(summary.time_ratio, ratio(rival.microseconds, library.microseconds, 1e-3));
    for (std::size_t scenario = 0; scenario < scenarios.size(); ++scenario)
      weigh(summary.cycle_ratios[scenario],
            ratio(rival.cycles[scenario], library.cycles[scenario]));
    summary.most_extra_instructions =
        std::max(summary.most_extra_instructions, library.instructions - rival.instructions);
    summary.is_any_slower |= library.cycles[0] > rival.cycles[0];
    summary.dearer += is_dearer(comparison) ? 1 : 0;
  }
  return summary;
}

Summary summarise(const std::vector<Comparison>& comparisons, Group group,
                  const std::string& target) {
  return summarise(comparisons, [&](const Comparison& one) {
    return one.is_main && is_in(group, one) && one.target == target;
  });
}

std::vector<Group> groups_in(const std::vector<Comparison>& comparisons) {
  std::set<Group> groups;
  for (const Comparison& comparison : comparisons)
    groups.insert(comparison.group);
  return {groups.begin(), groups.end()};
}

std::vector<std::string> targets_in(const std::vector<Comparison>& comparisons) {
  std::vector<std::string> targets;
  for (const Comparison& comparison : comparisons)
    if (std::ranges::find(targets, comparison.target) == targets.end())
      targets.push_back(comparison.target);
  return targets;
}

} // namespace bench
