// Keeps a long run's finished verdicts, and says how far it has come.
#pragma once

#include "tools/check/report.h"

#include <chrono>

namespace conformance {

// Verdicts by a key that names everything they depend on.
class SavedVerdicts {
public:
  // With an empty path, nothing is kept.
  explicit SavedVerdicts(std::filesystem::path path);

  bool is_kept() const { return !path_.empty(); }
  const Verdict* find(const std::string& key) const;
  void add(const std::string& key, const Verdict& verdict);

private:
  void write() const;

  std::filesystem::path path_;
  std::map<std::string, Verdict> verdicts_;
};

class ProgressMeter {
public:
  void expect(const Function& function);
  void finish(const Function& function, const std::string& where, const Verdict& verdict);

private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
  unsigned functions_ = 0;
  unsigned functions_done_ = 0;
  double work_ = 0;
  double work_done_ = 0;
};

} // namespace conformance
