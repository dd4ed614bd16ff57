#include "tools/bench/measure.h"

#include <algorithm>
#include <future>
#include <iostream>
#include <semaphore>

namespace bench {
namespace {

// The call's share: what the kernel cost beyond the empty one, for one trip of a loop.
Execution net_cost(const Executions& executions, const Case& of, Form form,
                   const Options& options) {
  Execution cost = executions.at(of.kernel(form));
  if (of.kind == Case::Kind::workload)
    return cost;
  const Execution& empty = executions.at(empty_kernel(form));
  const double calls = form == Form::loop ? loop_trips(options) : 1;
  const auto subtract = [&](double& total, double overhead) {
    total = std::max(total - overhead, 0.0) / calls;
  };
  subtract(cost.instructions, empty.instructions);
  subtract(cost.microseconds, empty.microseconds);
  for (std::size_t scenario = 0; scenario < scenarios.size(); ++scenario)
    subtract(cost.cycles[scenario], empty.cycles[scenario]);
  return cost;
}

std::vector<Comparison> measure_target(const tools::Device& device, const std::vector<Case>& cases,
                                       const Options& options) {
  std::map<Build, Executions> builds;
  const auto executions_of = [&](Build build) -> const Executions& {
    if (!builds.contains(build))
      builds[build] = build_and_run(build, device, cases, options);
    return builds[build];
  };

  std::vector<Comparison> comparisons;
  for (const Case& one : cases) {
    const std::vector<Usage> usages = one.usages(options.timed);
    for (const Usage usage : usages) {
      const Executions& alternative = executions_of(alternative_for(usage.interface));
      const Executions& library = executions_of({usage.interface, false});
      const std::string digested = one.kernel(usages.front().form);
      if (alternative.at(digested).is_missing) {
        std::cerr << "hipintrin-bench: " + one.id + " is left out, as it has no alternative\n";
        break;
      }
      const bool agrees = alternative.at(digested).results == library.at(digested).results;
      comparisons.push_back(
          {device.target, one.id,
           one.category == Category::other && !agrees ? Category::corrected : one.category, usage,
           usage == usages.front(), agrees, net_cost(alternative, one, usage.form, options),
           net_cost(library, one, usage.form, options)});
    }
  }
  return comparisons;
}

} // namespace

std::vector<Comparison> measure(const std::vector<tools::Device>& devices, const Options& options,
                                unsigned jobs) {
  const std::vector<Case> cases = cases_for(options);
  std::counting_semaphore<> free_jobs(jobs != 0 ? jobs : std::thread::hardware_concurrency());
  std::vector<std::future<std::vector<Comparison>>> futures;
  for (const tools::Device& device : devices) {
    free_jobs.acquire();
    futures.push_back(std::async(std::launch::async, [&] {
      const std::shared_ptr<void> job(nullptr, [&](void*) { free_jobs.release(); });
      std::vector<Comparison> measured = measure_target(device, cases, options);
      std::cerr << "measured " + device.target + '\n';
      return measured;
    }));
  }
  std::vector<Comparison> all;
  for (auto& future : futures)
    std::ranges::move(future.get(), std::back_inserter(all));
  if (all.empty())
    throw std::runtime_error("that leaves no cases");
  return all;
}

} // namespace bench
