#include "tools/bench/render.h"
#include "tools/bench/summary.h"
#include "tools/common/table.h"
#include "tools/common/text.h"

#include <algorithm>
#include <set>
#include <sstream>

namespace bench {
namespace {

using tools::printed;
using Comparisons = std::vector<Comparison>;
using tools::Cells;

std::string table(const std::string& heading, const std::vector<Cells>& rows) {
  return rows.size() < 2 ? ""
                         : heading + "\n\n" + markdown_table(rows, tools::Columns::aligned) + "\n";
}

std::string goal_text(const Goal& goal) {
  std::string text = goal.is_never_slower ? "none slower" : "";
  if (goal.instruction_ratio || goal.cycle_ratio) {
    const auto part = [](std::optional<double> value) {
      return value ? printed("%.0f", *value) : "-";
    };
    text = part(goal.instruction_ratio) + " / " + part(goal.cycle_ratio);
  }
  if (goal.most_extra_instructions)
    text += printed("%s+%d", text.empty() ? "" : ", ", *goal.most_extra_instructions);
  return text;
}

std::string ratios_text(const Summary& summary, const Options& options) {
  return options.timed ? printed("%.2f", summary.time_ratio)
                       : printed("%.2f / %.2f", summary.instruction_ratio, summary.cycle_ratios[0]);
}

std::string what_is_compared(const Options& options) {
  if (!options.timed)
    return "simulated instructions / modelled cycles";
  return options.is_simulated ? "time that the simulator took, which says nothing of a GPU"
                              : "time on the GPU";
}

Cells with_targets(Cells cells, const Comparisons& comparisons) {
  std::ranges::move(targets_in(comparisons), std::back_inserter(cells));
  return cells;
}

std::string goals_table(const Comparisons& comparisons, const Options& options) {
  std::vector<Cells> rows = {
      with_targets({"Category", options.timed ? "Cases" : "Goal"}, comparisons)};
  for (const Category category : categories_in(comparisons)) {
    const auto& [name, title, goal] = describe(category);
    Cells row = {title, goal_text(goal)};
    for (const std::string& target : targets_in(comparisons)) {
      const Summary summary = summarise(comparisons, category, target);
      std::string cell = ratios_text(summary, options);
      if (options.timed)
        row[1] = std::to_string(summary.cases);
      if (!options.timed && goal.most_extra_instructions && summary.most_extra_instructions > 0)
        cell += printed(", +%.0f", summary.most_extra_instructions);
      row.push_back(options.timed || summary.meets(goal) ? cell : cell + " miss");
    }
    rows.push_back(row);
  }
  return table(
      "The alternative's cost over the library's, in geometric mean: " + what_is_compared(options) +
          (options.timed ? "." : ".\n+N is the most instructions that any one case adds."),
      rows);
}

std::string workloads_table(const Comparisons& comparisons, const Options& options) {
  std::vector<Cells> rows = {with_targets({"Kernel"}, comparisons)};
  for (const Comparison& first : comparisons) {
    if (first.category != Category::workload || !first.is_main ||
        first.target != comparisons.front().target)
      continue;
    Cells row = {first.id};
    for (const std::string& target : targets_in(comparisons))
      row.push_back(ratios_text(summarise(comparisons,
                                          [&](const Comparison& one) {
                                            return one.id == first.id && one.is_main &&
                                                   one.target == target;
                                          }),
                                options));
    rows.push_back(row);
  }
  return table("Each whole kernel: " + what_is_compared(options) + ".", rows);
}

std::string usages_table(const Comparisons& comparisons, const Options& options) {
  std::set<Usage> usages;
  for (const Comparison& comparison : comparisons)
    usages.insert(comparison.usage);
  std::vector<Cells> rows = {
      {"Interface", "Form", "Comparisons", "Ratio", "Costs more than a right alternative"}};
  for (const Usage usage : usages) {
    const Summary summary =
        summarise(comparisons, [&](const Comparison& one) { return one.usage == usage; });
    rows.push_back({name_of(usage.interface), name_of(usage.form), std::to_string(summary.cases),
                    ratios_text(summary, options),
                    options.timed ? "" : std::to_string(summary.costlier)});
  }
  return table(
      "Each way of calling, over all cases and targets: " + what_is_compared(options) + ".", rows);
}

std::string sensitivity_table(const Comparisons& comparisons) {
  std::vector<Cells> rows = {{"Category"}};
  for (const Charges& charges : scenarios)
    rows[0].push_back(
        printed("permute %d, MODE %d", charges.permute_latency, charges.mode_write_slots));
  for (const Category category : categories_in(comparisons)) {
    const Summary summary = summarise(
        comparisons, [&](const Comparison& one) { return one.is_main && is_in(category, one); });
    Cells row = {describe(category).title};
    for (const double value : summary.cycle_ratios)
      row.push_back(printed("%.2f", value));
    if (std::set(row.begin() + 1, row.end()).size() > 1)
      rows.push_back(row);
  }
  return table("How the ratio of modelled cycles moves with the two charges, over all targets.",
               rows);
}

} // namespace

std::string render_summary(const Comparisons& comparisons, const Options& options) {
  return goals_table(comparisons, options) + workloads_table(comparisons, options) +
         usages_table(comparisons, options) + (options.timed ? "" : sensitivity_table(comparisons));
}

std::string render_cases(const Comparisons& comparisons, const Options& options) {
  std::vector<Cells> rows = {{"Case", "Target", "Interface", "Form", "Alternative"}};
  const Cells modelled = {"Instructions", "Modelled cycles", "VGPRs", "SGPRs", "Scratch", "LDS"};
  std::ranges::copy(options.timed ? Cells{"Microseconds"} : modelled, std::back_inserter(rows[0]));
  for (const Comparison& one : comparisons) {
    Cells row = {one.id, one.target, name_of(one.usage.interface), name_of(one.usage.form),
                 one.alternative_agrees ? (costs_more(one) ? "cheaper" : "agrees") : "differs"};
    const auto add = [&](const auto& field) {
      std::ostringstream cell;
      cell << std::invoke(field, one.alternative) << " > " << std::invoke(field, one.library);
      row.push_back(cell.str());
    };
    if (options.timed) {
      add(&Execution::microseconds);
    } else {
      add(&Execution::instructions);
      add([](const Execution& side) { return side.cycles[0]; });
      for (const auto field :
           {&Execution::vgprs, &Execution::sgprs, &Execution::scratch_bytes, &Execution::lds_bytes})
        add(field);
    }
    rows.push_back(row);
  }
  return table(
      "Each case, as the alternative's figure > the library's: " + what_is_compared(options) + ".",
      rows);
}

std::string render_paths(const Comparisons& comparisons) {
  std::string text;
  for (const Comparison& one : comparisons) {
    for (const auto& [side, execution] :
         {std::pair{"alternative", &one.alternative}, {"library", &one.library}}) {
      text += one.id + " on " + one.target + ", " + name_of(one.usage.interface) + " " +
              name_of(one.usage.form) + ", " + side + ":\n";
      for (const std::string& instruction : execution->path)
        text += "  " + instruction + "\n";
    }
  }
  return text;
}

} // namespace bench
