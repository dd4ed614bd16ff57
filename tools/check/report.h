// The outcome of a run, and its JSON form.
#pragma once

#include "conformance/harness/json_file.h"
#include "conformance/harness/judge.h"

namespace conformance {

inline constexpr Status statuses[] = {Status::right, Status::wrong, Status::missing, Status::hangs,
                                      Status::crashes};
std::string name_of(Status status);

void to_json(Json& json, const Verdict& verdict);
void from_json(const Json& json, Verdict& verdict);

struct FunctionResult {
  std::string id;
  std::string title;
  std::string group;
  Verdict verdict;
};

struct TargetResult {
  std::string target;
  bool simulated = true;
  std::vector<FunctionResult> functions;

  std::size_t count(Status status) const;
  // "simulated gfx942", so that no reader takes it for a run on hardware.
  std::string where() const { return (simulated ? "simulated " : "") + target; }
};

struct Report {
  bool stock = false;
  bool exhaustive = false;
  bool in_range_only = false;
  std::string toolchain;
  std::vector<std::string> flags;
  std::vector<TargetResult> targets;

  std::string title() const;
  std::size_t size() const; // functions, on all targets together
  bool is_right() const;
  // Null if the function was not judged on that target.
  const FunctionResult* find(const std::string& target, const std::string& id) const;

  static Report read(const std::filesystem::path& path);
  void write(const std::filesystem::path& path) const;
};

// How a verdict stands to that of a baseline.
enum class Change { none, broke, fixed, not_in_baseline };
Change change_of(const FunctionResult& function, const std::string& target, const Report& baseline);
std::size_t count_changes(const Report& report, const Report& baseline, Change change);

} // namespace conformance
