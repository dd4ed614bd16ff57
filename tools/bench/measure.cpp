#include "tools/bench/measure.h"

#include <llvm/Support/ThreadPool.h>

#include <algorithm>
#include <iostream>

namespace bench {
namespace {

// The call's share: what the kernel cost beyond the baseline, for one trip of a loop.
Execution net_cost(const Executions& executions, const Case& of, Form form,
                   const Options& options) {
  Execution cost = executions.at(of.kernel(form));
  if (of.kind == Case::Kind::workload)
    return cost;
  const Execution& baseline = executions.at(baseline_kernel(form));
  const double calls = form == Form::loop ? loop_trips(options) : 1;
  const auto subtract = [&](double& total, double overhead) {
    total = std::max(total - overhead, 0.0) / calls;
  };
  subtract(cost.instructions, baseline.instructions);
  subtract(cost.microseconds, baseline.microseconds);
  for (std::size_t scenario = 0; scenario < scenarios.size(); ++scenario)
    subtract(cost.cycles[scenario], baseline.cycles[scenario]);
  return cost;
}

std::vector<Comparison> measure_target(const std::string& target, const std::vector<Case>& cases,
                                       const Options& options) {
  std::map<Build, Executions> builds;
  const auto executions_of = [&](Build build) -> const Executions& {
    if (!builds.contains(build))
      builds[build] = build_and_run(build, target, cases, options);
    return builds[build];
  };

  std::vector<Comparison> comparisons;
  for (const Case& one : cases) {
    const std::vector<Usage> usages = one.usages(options.timed);
    for (const Usage usage : usages) {
      const Executions& rival = executions_of(rival_for(usage.interface));
      const Executions& library = executions_of({usage.interface, false});
      const std::string digested = one.kernel(usages.front().form);
      const bool agrees = rival.at(digested).results == library.at(digested).results;
      comparisons.push_back(
          {target, one.id, one.group == Group::other && !agrees ? Group::corrected : one.group,
           usage, usage == usages.front(), agrees, net_cost(rival, one, usage.form, options),
           net_cost(library, one, usage.form, options)});
    }
  }
  return comparisons;
}

} // namespace

std::vector<Comparison> measure(const std::vector<std::string>& targets, const Options& options,
                                unsigned jobs) {
  const std::vector<Case> cases = select_cases(options.patterns);
  // LLVM's pool lets no exception through, so each task keeps its own.
  std::vector<std::packaged_task<std::vector<Comparison>()>> tasks;
  tasks.reserve(targets.size());
  for (const std::string& target : targets)
    tasks.emplace_back([&] { return measure_target(target, cases, options); });
  llvm::StdThreadPool pool(llvm::hardware_concurrency(jobs));
  std::vector<std::future<std::vector<Comparison>>> futures;
  for (auto& task : tasks) {
    futures.push_back(task.get_future());
    pool.async([&task] { task(); });
  }

  std::vector<Comparison> all;
  for (std::size_t index = 0; index < targets.size(); ++index) {
    std::ranges::move(futures[index].get(), std::back_inserter(all));
    std::cerr << "measured " << targets[index] << '\n';
  }
  return all;
}

} // namespace bench
