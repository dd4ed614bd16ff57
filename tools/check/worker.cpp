#include "tools/check/worker.h"

#include "tools/check/compile.h"
#include "tools/check/identity.h"
#include "tools/check/report.h"

namespace conformance {
namespace {

tools::JobResult run_child(const Json& task, const Device& device, const Options& options,
                           const ScratchFolder& scratch) {
  const tools::JobResult result =
      tools::run_job({device,
                      task,
                      {"--max-steps=" + std::to_string(options.max_steps),
                       options.stock ? "--hazards=report" : "--hazards=stop"},
                      options.timeout_seconds},
                     scratch);
  if (!result.is_finished && !result.is_kernel_at_fault)
    throw std::runtime_error("cannot run kernels on " + device.target + ": " + result.last_words);
  return result;
}

void judge_functions(const tools::Worker& worker) {
  const Json& task = worker.task();
  Options options;
  options.stock = task.at("stock");
  options.in_range_only = task.at("in_range_only");
  options.flags = task.at("flags");
  Conditions conditions = conditions_of(options);
  if (worker.is_host())
    conditions.flush_subnormals = false;
  else
    conditions.wave_size = device_info().wave_size;
  const Records records(task.at("records"));
  const Kernels kernels = worker.load(task.at("code_object"));
  for (const Json& id : task.at("functions")) {
    const Function& function =
        *std::ranges::find(all_functions(), id.get<std::string>(), &Function::id);
    // A digest covers infinities and NaNs too.
    const Record* record =
        conditions.finite_only ? nullptr : records.find(function, conditions.flush_subnormals);
    worker.send(judge(*function.make_check(conditions), kernels, record, task.at("tier")));
  }
}

} // namespace

std::string identity_in_child(const Device& device, const Options& options,
                              const ScratchFolder& scratch) {
  return run_child("identity", device, options, scratch).answers.at(0);
}

std::vector<Verdict> judge_in_child(std::span<const Function* const> functions,
                                    const std::filesystem::path& code_object, const Device& device,
                                    const Options& options, const ScratchFolder& scratch) {
  Json ids = Json::array();
  for (const Function* function : functions)
    ids.push_back(function->id);
  const tools::JobResult result = run_child({{"functions", ids},
                                             {"code_object", code_object},
                                             {"records", options.records},
                                             {"stock", options.stock},
                                             {"in_range_only", options.in_range_only},
                                             {"flags", options.flags},
                                             {"tier", options.tier}},
                                            device, options, scratch);
  std::vector<Verdict> verdicts = Json(result.answers);
  if (verdicts.size() < functions.size())
    verdicts.push_back({.status = result.has_hung ? Status::hangs : Status::crashes,
                        .details = {result.last_words}});
  return verdicts;
}

void work(const tools::Worker& worker) {
  if (worker.task() == "identity")
    worker.send(runtime_identity(worker.is_host()));
  else
    judge_functions(worker);
}

} // namespace conformance
