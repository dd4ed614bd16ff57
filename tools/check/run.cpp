#include "tools/check/run.h"

#include "tools/check/compile.h"
#include "tools/check/worker.h"

#include <algorithm>
#include <deque>
#include <iostream>

namespace conformance {
namespace {

// Verdicts are saved and shown when a child ends, so each gets only seconds of work: one sweep, or
// some functions that can share their inputs.
std::span<const Function* const> next_few(std::span<const Function* const> functions) {
  functions = functions.first(std::min<std::size_t>(functions.size(), 24));
  const auto sweep = std::ranges::find_if(functions, [](const Function* function) {
    return function->make_check({})->sweep() != nullptr;
  });
  return functions.first(std::max<std::ptrdiff_t>(sweep - functions.begin(), 1));
}

std::vector<const Function*> functions_for(std::vector<const Function*> functions,
                                           const Device& device, const Options& options) {
  if (device.is_host()) {
    std::erase_if(functions, [](const Function* function) { return !function->host_may_call; });
    if (functions.empty())
      throw std::runtime_error("the host may call none of these functions");
  }
  // A kernel that never ends would freeze a desktop until its process is killed.
  if (!device.is_gpu() || !options.stock || options.allows_known_hangs)
    return functions;
  std::erase_if(functions, [](const Function* function) {
    if (function->never_ends_in_stock)
      std::cerr << "hipintrin-check: " << function->title
                << " is left out, as stock HIP's never ends "
                << "on a NaN. --allow-hangs runs it.\n";
    return function->never_ends_in_stock;
  });
  if (functions.empty())
    throw std::runtime_error("that leaves no functions");
  return functions;
}

// One target's share of a run.
class TargetRun {
public:
  TargetRun(const Device& device, const std::vector<const Function*>& functions,
            const Options& options, const Records& records, SavedVerdicts& saved,
            ProgressMeter& meter)
      : device_(device), result_{device.target, device.is_simulated, {}},
        functions_(functions_for(functions, device, options)), options_(options), records_(records),
        saved_(saved), meter_(meter),
        runtime_(saved.is_kept() ? identity_in_child(device, options, scratch_) : ""),
        compiled_(compile_functions(functions_, device.target, options, scratch_)),
        pending_(compiled_.code_objects.size()) {
    for (const Function* function : functions_) {
      if (compiled_.rejected.contains(function)) {
        verdicts_[function] = {.status = Status::missing,
                               .details = {compiled_.rejected.at(function)}};
      } else if (const Verdict* verdict = saved.find(key_of(*function))) {
        verdicts_[function] = *verdict;
      } else {
        pending_[compiled_.code_object_of.at(function)].push_back(function);
        meter.expect(*function);
      }
    }
  }

  const std::string& toolchain() const { return compiled_.toolchain; }

  TargetResult run() {
    for (std::size_t index = 0; index < pending_.size(); ++index)
      run_code_object(compiled_.code_objects[index], pending_[index]);
    for (const Function* function : functions_)
      result_.functions.push_back(
          {function->id, function->title, function->group, verdicts_.at(function)});
    return result_;
  }

private:
  void run_code_object(const CodeObject& code_object, std::span<const Function* const> functions) {
    const bool exhaustive = options_.tier == Tier::exhaustive;
    while (!functions.empty()) {
      const auto handed = exhaustive ? next_few(functions) : functions;
      for (const Verdict& verdict :
           judge_in_child(handed, code_object.path(), device_, options_, scratch_)) {
        const Function& function = *functions.front();
        functions = functions.subspan(1);
        verdicts_[&function] = verdict;
        // A hang or a crash may come from a limit or a signal, so it is tried again.
        if (verdict.status == Status::right || verdict.status == Status::wrong)
          saved_.add(key_of(function), verdict);
        if (exhaustive)
          meter_.finish(function, result_.where(), verdict);
      }
    }
  }

  std::string key_of(const Function& function) const {
    const Record* record = records_.find(function, conditions_of(options_).flush_subnormals);
    const std::string code =
        compiled_.code_objects[compiled_.code_object_of.at(&function)].fingerprint(function);
    std::string key = function.id + " on " + result_.where() + (options_.stock ? ", stock" : "") +
                      (options_.in_range_only ? ", in range" : "") +
                      (options_.tier == Tier::quick ? ", quick" : "") + ", code " + code +
                      ", record " + hex(record ? record->checksum() : 0, 32) + ", runtime " +
                      runtime_;
    for (const std::string& flag : options_.flags)
      key += " " + flag;
    return key;
  }

  const Device& device_;
  TargetResult result_;
  std::vector<const Function*> functions_;
  const Options& options_;
  const Records& records_;
  SavedVerdicts& saved_;
  ProgressMeter& meter_;
  ScratchFolder scratch_;
  std::string runtime_;
  Compiled compiled_;
  std::vector<std::vector<const Function*>> pending_; // for each code object
  std::map<const Function*, Verdict> verdicts_;
};

} // namespace

Report run_functions(const std::vector<const Function*>& functions, const Options& options,
                     SavedVerdicts& saved) {
  const Records records(options.records);
  ProgressMeter meter;
  // Every target is compiled first, so that the time left is that of the whole run.
  std::deque<TargetRun> runs;
  for (const Device& device : options.devices)
    runs.emplace_back(device, functions, options, records, saved, meter);
  Report report{options.stock,         options.tier == Tier::exhaustive,
                options.in_range_only, runs.front().toolchain(),
                options.flags,         {}};
  for (TargetRun& run : runs)
    report.targets.push_back(run.run());
  return report;
}

} // namespace conformance
