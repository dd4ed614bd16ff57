#include "tools/bench/worker.h"

#include "conformance/harness/inputs.h"

#include <algorithm>

namespace bench {
namespace {

using conformance::Json;
using conformance::Word;
using Microseconds = std::chrono::duration<double, std::micro>;

double best_of_five(const conformance::Kernels& kernels, const Batch& batch, unsigned copies) {
  Microseconds best = Microseconds::max();
  for (int launch = 0; launch < 5; ++launch)
    best = std::min<Microseconds>(best, kernels.run_timed(batch, copies).time);
  return best.count();
}

// For 2^18 threads. A launch grows until it outlasts its own cost, and so stays short on any GPU.
double time_on_a_full_gpu(const conformance::Kernels& kernels, Batch batch) {
  constexpr std::size_t threads = 4096;
  constexpr unsigned most_copies = 1 << 15;
  constexpr Microseconds long_enough(3000);
  for (std::size_t index = 0; batch.inputs.size() < threads; ++index)
    batch.inputs.push_back(conformance::Input(batch.inputs[index]));
  unsigned copies = 1;
  while (copies < most_copies && kernels.run_timed(batch, copies).time < long_enough)
    copies *= 2;
  return best_of_five(kernels, batch, copies) * (1 << 18) / threads / copies;
}

// Equal digests from the alternative and the library show that the alternative is right, as far as
// these go.
conformance::Digest digest_results(const conformance::Kernels& kernels, const Case& of,
                                   Batch batch) {
  if (of.signature) {
    batch.inputs = conformance::seeded_inputs(*of.signature, 3, 4096);
    const std::vector<conformance::Input> edges = conformance::edge_inputs(*of.signature);
    batch.inputs.insert(batch.inputs.end(), edges.begin(), edges.end());
  }
  conformance::Digester digester;
  for (const Word result : kernels.run(batch))
    digester.add(of.signature ? of.signature->result.merge_nans(result) : result);
  return digester.digest();
}

} // namespace

Executions launch_in_child(Build build, const tools::Device& device, const Options& options,
                           const tools::ScratchFolder& folder) {
  const Json task = {
      {"interface", build.interface},       {"is_alternative", build.is_alternative},
      {"patterns", options.patterns},       {"timed", options.timed},
      {"has_rocprim", options.has_rocprim}, {"has_warp_functions", options.has_warp_functions},
      {"kernels", folder / "kernels.co"}};
  std::vector<std::string> simulator = {"--threads=1", build.is_alternative ? "--hazards=report"
                                                                            : "--hazards=stop"};
  if (!options.timed)
    simulator.push_back("--profile=" + (folder / "profile").string());
  const tools::JobResult result = tools::run_job({device, task, simulator}, folder);
  if (!result.is_finished)
    throw std::runtime_error("cannot run the kernels on " + device.target + ": " +
                             result.last_words);
  Executions executions;
  for (const Json& launch : result.answers) {
    Execution& execution = executions[launch.at("kernel")];
    launch.at("is_missing").get_to(execution.is_missing);
    launch.at("microseconds").get_to(execution.microseconds);
    launch.at("results").get_to(execution.results);
  }
  return executions;
}

void work(const tools::Worker& worker) {
  const Json& task = worker.task();
  const Build build{task.at("interface"), task.at("is_alternative")};
  const Options options{.patterns = task.at("patterns"),
                        .timed = task.at("timed"),
                        .has_rocprim = task.at("has_rocprim"),
                        .has_warp_functions = task.at("has_warp_functions")};
  const std::vector<Case> cases = cases_for(options);
  const unsigned warp_size =
      build.interface == Interface::warp32 ? 32 : conformance::device_info().wave_size;
  const conformance::Kernels kernels = worker.load(task.at("kernels"));

  const auto launch = [&](const std::string& name, Batch batch, const Case* of) {
    batch.kernel = name;
    const std::vector<Word> typical = kernels.run(batch);
    const bool has_own_size = of && of->kind == Case::Kind::workload;
    const double microseconds = !options.timed ? 0
                                : has_own_size ? best_of_five(kernels, batch, 1)
                                               : time_on_a_full_gpu(kernels, batch);
    worker.send({{"kernel", name},
                 {"is_missing", of && of->signature && typical.front() == conformance::unwritten},
                 {"microseconds", microseconds},
                 {"results", of ? digest_results(kernels, *of, batch) : 0}});
  };
  for (const Form form : {Form::single, Form::constant, Form::uniform, Form::loop})
    launch(empty_kernel(form), {"", std::vector<conformance::Input>(conformance::workgroup_size)},
           nullptr);
  for (const auto& [of, form] : kernels_of(build, cases, options))
    launch(of->kernel(form), of->typical_batch(warp_size),
           form == of->usages(options.timed).front().form ? of : nullptr);
}

} // namespace bench
