#include "tools/check/run.h"

#include "tools/check/compile.h"
#include "tools/check/worker.h"

#include <algorithm>
#include <deque>
#include <iostream>

namespace conformance {
namespace {

// Verdicts are saved and shown when a child ends, so each gets only seconds of work: one sweep, or
// some rows that can share their inputs.
std::span<const Row* const> next_few(std::span<const Row* const> rows) {
  rows = rows.first(std::min<std::size_t>(rows.size(), 24));
  const auto sweep = std::ranges::find_if(
      rows, [](const Row* row) { return row->make_subject({})->sweep() != nullptr; });
  return rows.first(std::max<std::ptrdiff_t>(sweep - rows.begin(), 1));
}

// A kernel that never ends would freeze a desktop until its process is killed.
std::vector<const Row*> safe_rows(std::vector<const Row*> rows, const Device& device,
                                  const Options& options) {
  if (!device.is_gpu() || !options.stock || options.allows_known_hangs)
    return rows;
  std::erase_if(rows, [](const Row* row) {
    if (row->never_ends_in_stock)
      std::cerr << "hipintrin-check: " << row->title << " is left out, as stock HIP's never ends "
                << "on a NaN. --allow-hangs runs it.\n";
    return row->never_ends_in_stock;
  });
  if (rows.empty())
    throw std::runtime_error("that leaves no rows");
  return rows;
}

// One target's share of a run.
class TargetRun {
public:
  TargetRun(const Device& device, const std::vector<const Row*>& rows, const Options& options,
            const Records& records, SavedVerdicts& saved, ProgressMeter& meter)
      : device_(device), result_{device.target, device.is_simulated, {}},
        rows_(safe_rows(rows, device, options)), options_(options), records_(records),
        saved_(saved), meter_(meter),
        runtime_(saved.is_kept() ? identity_in_child(device, options, scratch_) : ""),
        compiled_(compile_rows(rows_, device.target, options, scratch_)),
        pending_(compiled_.code_objects.size()) {
    for (const Row* row : rows_) {
      if (compiled_.rejected.contains(row)) {
        verdicts_[row] = {.status = Status::missing, .details = {compiled_.rejected.at(row)}};
      } else if (const Verdict* verdict = saved.find(key_of(*row))) {
        verdicts_[row] = *verdict;
      } else {
        pending_[compiled_.code_object_of.at(row)].push_back(row);
        meter.expect(*row);
      }
    }
  }

  const std::string& toolchain() const { return compiled_.toolchain; }

  TargetResult run() {
    for (std::size_t index = 0; index < pending_.size(); ++index)
      run_code_object(compiled_.code_objects[index], pending_[index]);
    for (const Row* row : rows_)
      result_.rows.push_back({row->id, row->title, row->family, verdicts_.at(row)});
    return result_;
  }

private:
  void run_code_object(const CodeObject& code_object, std::span<const Row* const> rows) {
    const bool exhaustive = options_.tier == Tier::exhaustive;
    while (!rows.empty()) {
      const auto handed = exhaustive ? next_few(rows) : rows;
      for (const Verdict& verdict :
           judge_in_child(handed, code_object.path(), device_, options_, scratch_)) {
        const Row& row = *rows.front();
        rows = rows.subspan(1);
        verdicts_[&row] = verdict;
        // A hang or a crash may come from a limit or a signal, so it is tried again.
        if (verdict.status == Status::right || verdict.status == Status::wrong)
          saved_.add(key_of(row), verdict);
        if (exhaustive)
          meter_.finish(row, result_.where(), verdict);
      }
    }
  }

  std::string key_of(const Row& row) const {
    const Record* record = records_.find(row, conditions_of(options_).flush_subnormals);
    const std::string code =
        compiled_.code_objects[compiled_.code_object_of.at(&row)].fingerprint(row);
    std::string key = row.id + " on " + result_.where() + (options_.stock ? ", stock" : "") +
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
  std::vector<const Row*> rows_;
  const Options& options_;
  const Records& records_;
  SavedVerdicts& saved_;
  ProgressMeter& meter_;
  ScratchFolder scratch_;
  std::string runtime_;
  Compiled compiled_;
  std::vector<std::vector<const Row*>> pending_; // for each code object
  std::map<const Row*, Verdict> verdicts_;
};

} // namespace

Report run_rows(const std::vector<const Row*>& rows, const Options& options, SavedVerdicts& saved) {
  const Records records(options.records);
  ProgressMeter meter;
  // Every target is compiled first, so that the time left is that of the whole run.
  std::deque<TargetRun> runs;
  for (const Device& device : options.devices)
    runs.emplace_back(device, rows, options, records, saved, meter);
  Report report{options.stock,         options.tier == Tier::exhaustive,
                options.in_range_only, runs.front().toolchain(),
                options.flags,         {}};
  for (TargetRun& run : runs)
    report.targets.push_back(run.run());
  return report;
}

} // namespace conformance
