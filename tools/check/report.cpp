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
  return std::ranges::count(rows, status, [](const RowResult& row) { return row.verdict.status; });
}

std::string Report::subject() const {
  std::string text = (stock ? "Stock " : "hipintrin on ") + toolchain;
  for (const std::string& flag : flags)
    text += " " + flag;
  return text + (in_range_only ? " (conversions in range only)" : "");
}

std::size_t Report::size() const {
  std::size_t rows = 0;
  for (const TargetResult& result : targets)
    rows += result.rows.size();
  return rows;
}

bool Report::is_right() const {
  return std::ranges::all_of(targets, [](const TargetResult& result) {
    return result.count(Status::right) == result.rows.size();
  });
}

const RowResult* Report::find(const std::string& target, const std::string& id) const {
  const auto result = std::ranges::find(targets, target, &TargetResult::target);
  if (result == targets.end())
    return nullptr;
  const auto row = std::ranges::find(result->rows, id, &RowResult::id);
  return row == result->rows.end() ? nullptr : &*row;
}

Report Report::read(const std::filesystem::path& path) {
  Report report;
  read_json_file(path, format, [&](const Json& json) {
    report = {json.at("stock"),     json.at("exhaustive"), json.at("in_range_only"),
              json.at("toolchain"), json.at("flags"),      {}};
    for (const Json& entry : json.at("targets")) {
      TargetResult result{entry.at("target"), entry.at("simulated"), {}};
      for (const Json& row : entry.at("rows"))
        result.rows.push_back(
            {row.at("id"), row.at("title"), row.at("family"), row.get<Verdict>()});
      report.targets.push_back(result);
    }
  });
  return report;
}

void Report::write(const std::filesystem::path& path) const {
  Json entries = Json::array();
  for (const TargetResult& result : targets) {
    Json rows = Json::array();
    for (const RowResult& row : result.rows) {
      rows.push_back({{"id", row.id}, {"title", row.title}, {"family", row.family}});
      rows.back().update(Json(row.verdict));
    }
    entries.push_back({{"target", result.target}, {"simulated", result.simulated}, {"rows", rows}});
  }
  write_json_file(path, format,
                  {{"stock", stock},
                   {"exhaustive", exhaustive},
                   {"in_range_only", in_range_only},
                   {"toolchain", toolchain},
                   {"flags", flags},
                   {"targets", entries}});
}

Change change_of(const RowResult& row, const std::string& target, const Report& baseline) {
  const RowResult* before = baseline.find(target, row.id);
  if (!before)
    return Change::not_in_baseline;
  const Status was = before->verdict.status;
  if (was == row.verdict.status)
    return Change::none;
  if (row.verdict.status == Status::right)
    return Change::fixed;
  // From one kind of failure to another, nothing that worked is lost.
  return was == Status::right ? Change::broke : Change::none;
}

std::size_t count_changes(const Report& report, const Report& baseline, Change change) {
  std::size_t count = 0;
  for (const TargetResult& result : report.targets)
    for (const RowResult& row : result.rows)
      count += change_of(row, result.target, baseline) == change;
  return count;
}

} // namespace conformance
