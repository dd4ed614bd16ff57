#include "tools/bench/worker.h"

#include "test/conformance/harness/device.h"
#include "test/conformance/harness/inputs.h"
#include "test/conformance/harness/json_file.h"

#include <hip/hip_runtime_api.h>

#include <algorithm>
#include <chrono>

namespace bench {
namespace {

using conformance::Json;
using conformance::Word;

constexpr conformance::FileFormat job_format{"hipintrin-bench job", 1};
constexpr conformance::FileFormat results_format{"hipintrin-bench launches", 1};

// The best of five launches, each of enough copies of the batch to fill a GPU.
double microseconds(conformance::Kernels& kernels, Batch batch, std::size_t threads) {
  using Clock = std::chrono::steady_clock;
  for (std::size_t index = 0; batch.inputs.size() < threads; ++index)
    batch.inputs.push_back(conformance::Input(batch.inputs[index]));
  const auto when_idle = [] {
    (void)hipDeviceSynchronize();
    return Clock::now();
  };
  Clock::time_point start;
  Clock::duration best = Clock::duration::max();
  kernels.on_launch = [&] { start = when_idle(); };
  kernels.after_launch = [&] { best = std::min(best, when_idle() - start); };
  for (int launch = 0; launch < 5; ++launch)
    kernels.run(batch);
  kernels.on_launch = kernels.after_launch = [] {};
  return std::chrono::duration<double, std::micro>(best).count();
}

// Equal digests from the rival and the library show that the rival is right, as far as these go.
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

Job read_job(const std::filesystem::path& folder) {
  Job job{};
  conformance::read_json_file(folder / "job.json", job_format, [&](const Json& json) {
    job = {{json.at("interface"), json.at("is_rival")},
           {json.at("patterns"), json.at("timed"), json.at("on_gpu")},
           folder};
  });
  return job;
}

} // namespace

std::vector<std::string> worker_command(const Job& job) {
  conformance::write_json_file(job.folder / "job.json", job_format,
                               {{"interface", job.build.interface},
                                {"is_rival", job.build.is_rival},
                                {"patterns", job.options.patterns},
                                {"timed", job.options.timed},
                                {"on_gpu", job.options.on_gpu}});
  return {conformance::prefix() / "bin/hipintrin-bench", "--worker", job.folder};
}

void run_worker(const std::filesystem::path& folder) {
  const Job job = read_job(folder);
  const std::vector<Case> cases = select_cases(job.options.patterns);
  const unsigned warp_size =
      job.build.interface == Interface::warp32 ? 32 : conformance::device_info().wave_size;
  conformance::Kernels kernels(folder / "kernels.co");

  Json launches = Json::object();
  const auto launch = [&](const std::string& name, Batch batch, const Case* of) {
    batch.kernel = name;
    const bool fills_gpu = job.options.on_gpu && (!of || of->kind != Case::Kind::workload);
    kernels.run(batch);
    launches[name] = {{"microseconds", job.options.timed
                                           ? microseconds(kernels, batch, fills_gpu ? 1 << 18 : 0)
                                           : 0},
                      {"results", of ? digest_results(kernels, *of, batch) : 0}};
  };
  for (const Form form : {Form::single, Form::constant, Form::uniform, Form::loop})
    launch(baseline_kernel(form), {"", std::vector<conformance::Input>(conformance::group_size)},
           nullptr);
  for (const auto& [of, form] : kernels_of(job.build, cases, job.options))
    launch(of->kernel(form), of->typical_batch(warp_size),
           form == of->usages(job.options.timed).front().form ? of : nullptr);
  conformance::write_json_file(folder / "launches.json", results_format, {{"kernels", launches}});
}

Executions read_worker_results(const std::filesystem::path& folder) {
  Executions executions;
  conformance::read_json_file(folder / "launches.json", results_format, [&](const Json& json) {
    for (const auto& [name, launch] : json.at("kernels").items()) {
      launch.at("microseconds").get_to(executions[name].microseconds);
      launch.at("results").get_to(executions[name].results);
    }
  });
  return executions;
}

} // namespace bench
