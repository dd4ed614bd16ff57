#include "tools/check/progress.h"

#include <cmath>
#include <iostream>

namespace conformance {
namespace {

constexpr FileFormat format{"hipintrin-check-progress", 1};

// In batches. A sweep was measured to take about as long as this many.
double work_of(const Function& function) {
  const auto check = function.make_check({});
  return check->batch_count() + (check->sweep() ? 4000 : 0);
}

} // namespace

SavedVerdicts::SavedVerdicts(std::filesystem::path path) : path_(std::move(path)) {
  if (exists(path_))
    read_json_file(path_, format, [&](const Json& json) { json.at("verdicts").get_to(verdicts_); });
  else
    write();
}

const Verdict* SavedVerdicts::find(const std::string& key) const {
  const auto found = verdicts_.find(key);
  return found == verdicts_.end() ? nullptr : &found->second;
}

void SavedVerdicts::add(const std::string& key, const Verdict& verdict) {
  verdicts_[key] = verdict;
  write();
}

void SavedVerdicts::write() const {
  if (is_kept())
    write_json_file(path_, format, {{"verdicts", verdicts_}});
}

void ProgressMeter::expect(const Function& function) {
  ++functions_;
  work_ += work_of(function);
  start_ = Clock::now();
}

void ProgressMeter::finish(const Function& function, const std::string& where,
                           const Verdict& verdict) {
  work_done_ += work_of(function);
  const std::chrono::duration<double, std::ratio<60>> minutes = Clock::now() - start_;
  std::cerr << '[' << ++functions_done_ << '/' << functions_ << "] " << function.title << " on "
            << where << ": " << name_of(verdict.status) << "; about "
            << std::ceil(minutes.count() * (work_ / work_done_ - 1)) << " min left\n";
}

} // namespace conformance
