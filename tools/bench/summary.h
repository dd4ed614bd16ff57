// Sums comparisons up by group.
#pragma once

#include "tools/bench/measure.h"

namespace bench {

// The rival's cost over the library's. Nothing costs less than `least`.
double ratio(double rival, double library, double least = 1);

struct Summary {
  int cases = 0;
  // Geometric means.
  double instruction_ratio = 1;
  Cycles cycle_ratios = {};
  double time_ratio = 1;
  double most_extra_instructions = 0;
  bool is_any_slower = false;
  // Cases that take more instructions or registers than a rival that is right.
  int dearer = 0;

  bool meets(const Goal& goal) const;
};

// A butterfly is a shuffle pattern too.
inline bool is_in(Group group, const Comparison& comparison) {
  return comparison.group == group ||
         (group == Group::shuffle && comparison.group == Group::butterfly);
}

bool is_dearer(const Comparison& comparison);

using Filter = std::function<bool(const Comparison&)>;
Summary summarise(const std::vector<Comparison>& comparisons, const Filter& wanted);

// Of one group on one target, in its main usage.
Summary summarise(const std::vector<Comparison>& comparisons, Group group,
                  const std::string& target);

// Those that occur, in order.
std::vector<Group> groups_in(const std::vector<Comparison>& comparisons);
std::vector<std::string> targets_in(const std::vector<Comparison>& comparisons);

} // namespace bench
