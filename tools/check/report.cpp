#include "tools/check/report.h"

#include <algorithm>

namespace conformance {
namespace {

constexpr FileFormat format{"hipintrin-check-report", 1};

Status status_named(const std::string& name) {
  for (const Status status : statuses)
    if (name_of(status) == name)
      return status;
  throw std::runtime_error("'" + name + "' is not a status");
}

} // namespace

std::string name_of(Status status) {
  constexpr const char* names[] = {"right", "wrong", "missing", "hangs", "crashes"};
  return names[static_cast<int>(status)];
}

void to_json(Json& json, const Verdict& verdict) {
  json = {{"status", name_of(verdict.status)},
          {"checked", verdict.checked},
          {"wrong", verdict.wrong},
          {"against_record", verdict.against_record},
          {"swept", verdict.swept},
          {"details", verdict.details}};
}

void from_json(const Json& json, Verdict& verdict) {
  verdict = {status_named(json.at("status")), json.at("checked"), json.at("wrong"),
             json.at("against_record"),       json.at("swept"),   json.at("details")};
}

std::size_t TargetResult::count(Status status) const {
  return std::ranges::count(functions, status,
                            [](const FunctionResult& function) { return function.verdict.status; });
}

std::string Report::title() const {
  std::string text = (stock ? "Stock " : "hipintrin on ") + toolchain;
  for (const std::string& flag : flags)
    text += " " + flag;
  return text + (in_range_only ? " (conversions in range only)" : "");
}

std::size_t Report::size() const {
  std::size_t functions = 0;
  for (const TargetResult& result : targets)
    functions += result.functions.size();
  return functions;
}

bool Report::is_right() const {
  return std::ranges::all_of(targets, [](const TargetResult& result) {
    return result.count(Status::right) == result.functions.size();
  });
}

const FunctionResult* Report::find(const std::string& target, const std::string& id) const {
  const auto result = std::ranges::find(targets, target, &TargetResult::target);
  if (result == targets.end())
    return nullptr;
  const auto function = std::ranges::find(result->functions, id, &FunctionResult::id);
  return function == result->functions.end() ? nullptr : &*function;
}

Report Report::read(const std::filesystem::path& path) {
  Report report;
  read_json_file(path, format, [&](const Json& json) {
    report = {json.at("stock"),     json.at("exhaustive"), json.at("in_range_only"),
              json.at("toolchain"), json.at("flags"),      {}};
    for (const Json& entry : json.at("targets")) {
      TargetResult result{entry.at("target"), entry.at("simulated"), {}};
      for (const Json& function : entry.at("rows"))
        result.functions.push_back({function.at("id"), function.at("title"), function.at("family"),
                                    function.get<Verdict>()});
      report.targets.push_back(result);
    }
  });
  return report;
}

void Report::write(const std::filesystem::path& path) const {
  Json entries = Json::array();
  for (const TargetResult& result : targets) {
    Json functions = Json::array();
    for (const FunctionResult& function : result.functions) {
      functions.push_back(
          {{"id", function.id}, {"title", function.title}, {"family", function.group}});
      functions.back().update(Json(function.verdict));
    }
    entries.push_back(
        {{"target", result.target}, {"simulated", result.simulated}, {"rows", functions}});
  }
  write_json_file(path, format,
                  {{"stock", stock},
                   {"exhaustive", exhaustive},
                   {"in_range_only", in_range_only},
                   {"toolchain", toolchain},
                   {"flags", flags},
                   {"targets", entries}});
}

Change change_of(const FunctionResult& function, const std::string& target,
                 const Report& baseline) {
  const FunctionResult* before = baseline.find(target, function.id);
  if (!before)
    return Change::not_in_baseline;
  const Status was = before->verdict.status;
  if (was == function.verdict.status)
    return Change::none;
  if (function.verdict.status == Status::right)
    return Change::fixed;
  // From one kind of failure to another, nothing that worked is lost.
  return was == Status::right ? Change::broke : Change::none;
}

std::size_t count_changes(const Report& report, const Report& baseline, Change change) {
  std::size_t count = 0;
  for (const TargetResult& result : report.targets)
    for (const FunctionResult& function : result.functions)
      count += change_of(function, result.target, baseline) == change;
  return count;
}

} // namespace conformance
