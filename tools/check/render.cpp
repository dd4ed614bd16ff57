#include "tools/check/render.h"

#include "tools/common/text.h"

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

namespace conformance {
namespace {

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

bool is_listed(const RowResult& row, const std::string& target, const Report* baseline) {
  if (!baseline)
    return row.verdict.status != Status::right;
  const Change change = change_of(row, target, *baseline);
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

std::string cell(const std::string& text) {
  std::string escaped;
  for (const char character : text) {
    if (std::string_view("\\|`*_<&").find(character) != std::string_view::npos)
      escaped += '\\';
    escaped += character == '\n' ? ' ' : character;
  }
  return escaped;
}

std::string table_line(const std::vector<std::string>& cells) {
  return "| " + tools::join(cells, " | ") + " |\n";
}

std::string table_head(const std::vector<std::string>& cells) {
  return table_line(cells) + table_line(std::vector<std::string>(cells.size(), "---"));
}

// One outcome if the targets agree on the status, and otherwise each target's.
std::string outcome_across_targets(const Report& report, const std::string& id) {
  std::set<Status> seen;
  std::vector<std::string> each;
  std::string first;
  for (const TargetResult& result : report.targets)
    if (const RowResult* row = report.find(result.target, id)) {
      if (each.empty())
        first = outcome(row->verdict);
      seen.insert(row->verdict.status);
      each.push_back(result.target + " " + outcome(row->verdict));
    }
  return seen.size() > 1 ? tools::join(each, "; ") : first;
}

// From the last report that has one, as later reports are of newer releases.
std::string example(std::span<const Report> reports, const std::string& id) {
  std::string found;
  for (const Report& report : reports)
    for (const TargetResult& result : report.targets)
      if (const RowResult* row = report.find(result.target, id))
        if (row->verdict.status == Status::wrong && !row->verdict.details.empty()) {
          found = row->verdict.details.front();
          break;
        }
  return found;
}

} // namespace

std::string render_summary(const Report& report, const Report* baseline) {
  std::ostringstream text;
  for (const TargetResult& result : report.targets)
    for (const RowResult& row : result.rows) {
      if (!is_listed(row, result.target, baseline))
        continue;
      if (baseline)
        text << (row.verdict.status == Status::right ? "fixed: " : "broke: ");
      text << row.title << " on " << result.where() << ": " << outcome(row.verdict) << '\n';
      for (const std::string& detail : row.verdict.details)
        text << "    " << detail << '\n';
    }
  text << report.subject() << (report.exhaustive ? ", exhaustive tier\n" : ", quick tier\n");
  for (const TargetResult& result : report.targets) {
    Word checked = 0;
    unsigned recorded = 0;
    unsigned swept = 0;
    for (const RowResult& row : result.rows) {
      checked += row.verdict.checked;
      recorded += row.verdict.against_record;
      swept += row.verdict.swept;
    }
    text << "  " << result.where() << ": " << totals(result) << " (" << checked << " results; "
         << recorded << " rows against CUDA records";
    if (report.exhaustive)
      text << ", " << swept << " of them on all 2^32 inputs";
    text << ")\n";
  }
  if (baseline)
    text << "Since " << baseline->subject() << ": "
         << count_changes(report, *baseline, Change::broke) << " broke, "
         << count_changes(report, *baseline, Change::fixed) << " fixed, "
         << count_changes(report, *baseline, Change::not_in_baseline) << " not in the baseline\n";
  return text.str();
}

std::string render_junit(const Report& report, const Report* baseline) {
  std::ostringstream text;
  text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"" << xml(report.subject())
       << "\">\n";
  for (const TargetResult& result : report.targets) {
    std::ostringstream cases;
    unsigned failures = 0;
    unsigned skipped = 0;
    for (const RowResult& row : result.rows) {
      cases << "    <testcase classname=\"" << xml(result.target + "." + row.family) << "\" name=\""
            << xml(row.id) << "\">";
      if (row.verdict.status != Status::right) {
        const bool fails = is_listed(row, result.target, baseline);
        ++(fails ? failures : skipped);
        const char* element = fails ? "failure" : "skipped";
        cases << '<' << element << " message=\"" << outcome(row.verdict) << "\">"
              << xml(tools::join(row.verdict.details, "\n")) << "</" << element << '>';
      }
      cases << "</testcase>\n";
    }
    text << "  <testsuite name=\"" << xml(result.where()) << "\" tests=\"" << result.rows.size()
         << "\" failures=\"" << failures << "\" skipped=\"" << skipped << "\">\n"
         << cases.str() << "  </testsuite>\n";
  }
  text << "</testsuites>\n";
  return text.str();
}

std::string render_markdown(std::span<const Report> reports, const Report* baseline) {
  std::vector<std::string> head{"Judged", "Target"};
  for (const Status status : statuses)
    head.push_back(name_of(status));
  std::string text = table_head(head);
  std::set<std::string> listed;
  std::vector<const RowResult*> rows; // each id once, in the catalogue's order
  for (const Report& report : reports)
    for (const TargetResult& result : report.targets) {
      std::vector<std::string> line{cell(report.subject()), cell(result.where())};
      for (const Status status : statuses)
        line.push_back(std::to_string(result.count(status)));
      text += table_line(line);
      for (const RowResult& row : result.rows) {
        if (std::ranges::find(rows, row.id, &RowResult::id) == rows.end())
          rows.push_back(&row);
        if (is_listed(row, result.target, baseline))
          listed.insert(row.id);
      }
    }
  if (listed.empty())
    return text;

  std::vector<Report> columns(reports.begin(), reports.end());
  if (baseline)
    columns.insert(columns.begin(), *baseline);
  head = {"Intrinsic"};
  for (const Report& report : columns)
    head.push_back(cell(report.subject()));
  head.emplace_back("Example");
  text += "\n" + table_head(head);
  for (const RowResult* row : rows) {
    if (!listed.contains(row->id))
      continue;
    std::vector<std::string> line{cell(row->title)};
    for (const Report& report : columns)
      line.push_back(cell(outcome_across_targets(report, row->id)));
    line.push_back(cell(example(columns, row->id)));
    text += table_line(line);
  }
  return text;
}

} // namespace conformance
