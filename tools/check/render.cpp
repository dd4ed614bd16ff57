#include "tools/check/render.h"

#include "tools/common/table.h"
#include "tools/common/text.h"

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

namespace conformance {
namespace {

using tools::Cells;
using tools::escaped_cell;

std::string outcome(const Verdict& verdict) {
  if (verdict.status != Status::wrong)
    return name_of(verdict.status);
  return "wrong: " + std::to_string(verdict.wrong) + " of " + std::to_string(verdict.checked);
}

std::string totals(const TargetResult& result) {
  std::vector<std::string> parts;
  for (const Status status : statuses)
    if (status == Status::right || result.count(status) > 0)
      parts.push_back(std::to_string(result.count(status)) + " " + name_of(status));
  return tools::join(parts, ", ");
}

bool is_listed(const FunctionResult& function, const std::string& target, const Report* baseline) {
  if (!baseline)
    return function.verdict.status != Status::right;
  const Change change = change_of(function, target, *baseline);
  return change == Change::broke || change == Change::fixed;
}

std::string xml(const std::string& text) {
  static const std::map<char, std::string> entities{
      {'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}, {'\'', "&apos;"}};
  std::string escaped;
  for (const char character : text) {
    // XML has no way to write most control characters, and a compiler may print any bytes.
    const bool is_plain = character == '\n' || (character >= ' ' && character <= '~');
    escaped += entities.contains(character) ? entities.at(character)
                                            : std::string(1, is_plain ? character : '?');
  }
  return escaped;
}

// One outcome if the targets agree on the status, and otherwise each target's.
std::string outcome_across_targets(const Report& report, const std::string& id) {
  std::set<Status> seen;
  std::vector<std::string> each;
  std::string first;
  for (const TargetResult& result : report.targets)
    if (const FunctionResult* function = report.find(result.target, id)) {
      if (each.empty())
        first = outcome(function->verdict);
      seen.insert(function->verdict.status);
      each.push_back(result.target + " " + outcome(function->verdict));
    }
  return seen.size() > 1 ? tools::join(each, "; ") : first;
}

// From the last report that has one, as later reports are of newer releases.
std::string example(std::span<const Report> reports, const std::string& id) {
  std::string found;
  for (const Report& report : reports)
    for (const TargetResult& result : report.targets)
      if (const FunctionResult* function = report.find(result.target, id))
        if (function->verdict.status == Status::wrong && !function->verdict.details.empty()) {
          found = function->verdict.details.front();
          break;
        }
  return found;
}

} // namespace

std::string render_summary(const Report& report, const Report* baseline) {
  std::ostringstream text;
  for (const TargetResult& result : report.targets)
    for (const FunctionResult& function : result.functions) {
      if (!is_listed(function, result.target, baseline))
        continue;
      if (baseline)
        text << (function.verdict.status == Status::right ? "fixed: " : "broke: ");
      text << function.title << " on " << result.where() << ": " << outcome(function.verdict)
           << '\n';
      for (const std::string& detail : function.verdict.details)
        text << "    " << detail << '\n';
    }
  text << report.title() << (report.exhaustive ? ", exhaustive tier\n" : ", quick tier\n");
  for (const TargetResult& result : report.targets) {
    Word checked = 0;
    unsigned recorded = 0;
    unsigned swept = 0;
    for (const FunctionResult& function : result.functions) {
      checked += function.verdict.checked;
      recorded += function.verdict.against_record;
      swept += function.verdict.swept;
    }
    text << "  " << result.where() << ": " << totals(result) << " (" << checked << " results; "
         << recorded << " functions against CUDA records";
    if (report.exhaustive)
      text << ", " << swept << " of them on all 2^32 inputs";
    text << ")\n";
  }
  if (baseline)
    text << "Since " << baseline->title() << ": " << count_changes(report, *baseline, Change::broke)
         << " broke, " << count_changes(report, *baseline, Change::fixed) << " fixed, "
         << count_changes(report, *baseline, Change::not_in_baseline) << " not in the baseline\n";
  return text.str();
}

std::string render_junit(const Report& report, const Report* baseline) {
  std::ostringstream text;
  text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"" << xml(report.title())
       << "\">\n";
  for (const TargetResult& result : report.targets) {
    std::ostringstream cases;
    unsigned failures = 0;
    unsigned skipped = 0;
    for (const FunctionResult& function : result.functions) {
      cases << "    <testcase classname=\"" << xml(result.target + "." + function.group)
            << "\" name=\"" << xml(function.id) << "\">";
      if (function.verdict.status != Status::right) {
        const bool fails = is_listed(function, result.target, baseline);
        ++(fails ? failures : skipped);
        const char* element = fails ? "failure" : "skipped";
        cases << '<' << element << " message=\"" << outcome(function.verdict) << "\">"
              << xml(tools::join(function.verdict.details, "\n")) << "</" << element << '>';
      }
      cases << "</testcase>\n";
    }
    text << "  <testsuite name=\"" << xml(result.where()) << "\" tests=\""
         << result.functions.size() << "\" failures=\"" << failures << "\" skipped=\"" << skipped
         << "\">\n"
         << cases.str() << "  </testsuite>\n";
  }
  text << "</testsuites>\n";
  return text.str();
}

std::string render_markdown(std::span<const Report> reports, const Report* baseline) {
  Cells head{"Judged", "Target"};
  for (const Status status : statuses)
    head.push_back(name_of(status));
  std::vector<Cells> counts{head};
  std::set<std::string> listed;
  std::vector<const FunctionResult*> functions; // each id once, in the catalogue's order
  for (const Report& report : reports)
    for (const TargetResult& result : report.targets) {
      Cells line{escaped_cell(report.title()), escaped_cell(result.where())};
      for (const Status status : statuses)
        line.push_back(std::to_string(result.count(status)));
      counts.push_back(line);
      for (const FunctionResult& function : result.functions) {
        if (std::ranges::find(functions, function.id, &FunctionResult::id) == functions.end())
          functions.push_back(&function);
        if (is_listed(function, result.target, baseline))
          listed.insert(function.id);
      }
    }
  std::string text = markdown_table(counts, tools::Columns::compact);
  if (listed.empty())
    return text;

  std::vector<Report> columns(reports.begin(), reports.end());
  if (baseline)
    columns.insert(columns.begin(), *baseline);
  head = {"Intrinsic"};
  for (const Report& report : columns)
    head.push_back(escaped_cell(report.title()));
  head.emplace_back("Example");
  std::vector<Cells> findings{head};
  for (const FunctionResult* function : functions) {
    if (!listed.contains(function->id))
      continue;
    Cells line{escaped_cell(function->title)};
    for (const Report& report : columns)
      line.push_back(escaped_cell(outcome_across_targets(report, function->id)));
    line.push_back(escaped_cell(example(columns, function->id)));
    findings.push_back(line);
  }
  return text + "\n" + markdown_table(findings, tools::Columns::compact);
}

} // namespace conformance
