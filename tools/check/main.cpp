// hipintrin-check: judges this library, or a ROCm by itself, against CUDA's results.
#include "tools/check/render.h"
#include "tools/check/run.h"
#include "tools/check/worker.h"

#include <CLI/CLI.hpp>

#include <iostream>
#include <optional>

namespace conformance {
namespace {

enum class ExitStatus { right, findings, error };

struct Request {
  Options options;
  std::vector<std::string> targets;
  std::vector<std::string> patterns;
  std::vector<std::string> skipped;
  std::pair<unsigned, unsigned> shard{1, 1};
  std::filesystem::path resume, baseline, json, junit, markdown;
  std::vector<std::filesystem::path> earlier_reports;
  bool list = false;
};

void declare_options(CLI::App& app, Request& request) {
  Options& options = request.options;
  app.set_version_flag("--version", "hipintrin-check " HIPINTRIN_RELEASE);
  options.records = tools::prefix() / "share/hipintrin/conformance/records";
  // So that a list of functions may follow an option.
  const auto repeatable = [](CLI::Option* option) { return option->allow_extra_args(false); };

  const std::string what = "What to judge";
  app.add_option("functions", request.patterns,
                 "Functions or groups, as glob patterns (default: all)");
  repeatable(
      app.add_option("--skip", request.skipped, "Functions to leave out, separated by commas"))
      ->delimiter(',')
      ->group(what);
  app.add_flag("--in-range", options.in_range_only,
               "Leave out values that do not fit a conversion's integer type")
      ->group(what);
  app.add_flag("--list", request.list, "List the functions and run nothing")->group(what);
  app.add_flag("--stock", options.stock, "The ROCm alone, without the library")->group(what);
  app.add_flag("--allow-hangs", options.allows_known_hangs,
               "With --stock on a GPU, also run the kernels that are known never to end")
      ->group(what);
  repeatable(app.add_option("--arch", request.targets,
                            "Targets, separated by commas, or host (default: the GPU's, or else "
                            "all that are simulated)"))
      ->delimiter(',')
      ->group(what);
  app.add_option("--cc", options.compiler, "The hipintrin-cc of another build, for another ROCm")
      ->check(CLI::ExistingFile)
      ->group(what);
  repeatable(
      app.add_option("--flag", options.flags, "A compiler flag, as in --flag=-O0; may be repeated"))
      ->group(what);

  const std::string how = "How far to go";
  app.add_flag_callback(
         "--exhaustive", [&] { options.tier = Tier::exhaustive; },
         "All 2^32 inputs, or 2^24 seeded ones where inputs are wider")
      ->group(how);
  app.add_option("--resume", request.resume,
                 "Save each finished function in this file, and skip those already in it")
      ->group(how);
  app.add_option("--shard", request.shard, "Judge only the I-th of N shares of the functions")
      ->delimiter('/')
      ->type_name("I/N")
      ->group(how);
  app.add_option("--max-steps", options.max_steps,
                 "Instructions after which a simulated group hangs")
      ->check(CLI::Range(Word{1}, Word{1} << 62).description(""))
      ->capture_default_str()
      ->group(how);
  app.add_option("--timeout", options.timeout_seconds,
                 "Seconds after which a kernel hangs (default: 2 on a GPU)")
      ->check(CLI::Range(1, 86400))
      ->group(how);
  app.add_option("--records", options.records, "Another folder of CUDA records")
      ->check(CLI::ExistingDirectory)
      ->group(how);

  const std::string reports = "Reports";
  app.add_option("--json", request.json, "Write a JSON report, which can serve as a baseline")
      ->group(reports);
  app.add_option("--junit", request.junit, "Write JUnit XML")->group(reports);
  app.add_option("--markdown", request.markdown, "Write Markdown tables")->group(reports);
  app.add_option("--baseline", request.baseline,
                 "Report only what broke or was fixed since this JSON report")
      ->group(reports);
  repeatable(app.add_option("--from", request.earlier_reports,
                            "Run nothing, and report from this JSON report. Repeat it for Markdown "
                            "with a column for each"))
      ->excludes("functions", "--skip", "--in-range", "--stock", "--arch", "--cc", "--flag",
                 "--exhaustive", "--resume", "--shard")
      ->group(reports);
  app.footer(
      "Exit status: 0 if every function is right (with --baseline, if none broke), 1 if not, 2 "
      "on an error.");
}

std::vector<const Function*> chosen_functions(const Request& request) {
  const std::vector<const Function*> matching = select_functions(request.patterns, request.skipped);
  if (matching.empty())
    throw std::runtime_error("--skip leaves no functions");
  const auto [share, shares] = request.shard;
  if (share < 1 || share > shares || shares > matching.size())
    throw std::runtime_error("--shard I/N needs 1 <= I <= N <= " + std::to_string(matching.size()) +
                             ", the number of functions");
  std::vector<const Function*> functions;
  for (std::size_t index = share - 1; index < matching.size(); index += shares)
    functions.push_back(matching[index]);
  return functions;
}

// Whether writing one would replace the other. Devices and pipes may be shared.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
  return !a.empty() && !b.empty() && !is_other(a) &&
         weakly_canonical(absolute(a)) == weakly_canonical(absolute(b));
}

struct NamedFile {
  std::string option;
  std::filesystem::path path;
};

void require_distinct(const NamedFile& a, const NamedFile& b) {
  if (is_same_file(a.path, b.path))
    throw std::runtime_error(a.option + " and " + b.option + " both name " + a.path.string());
}

// Before a run that may take hours.
void check_outputs(const Request& request) {
  std::vector<NamedFile> others{{"--baseline", request.baseline}};
  for (const auto& path : request.earlier_reports)
    others.push_back({"--from", path});
  // The JSON report comes first, and alone may replace a report that was read.
  std::span<const NamedFile> at_risk;
  for (const NamedFile& output : {NamedFile{"--json", request.json},
                                  {"--junit", request.junit},
                                  {"--markdown", request.markdown},
                                  {"--resume", request.resume}}) {
    if (!output.path.empty())
      require_writable(output.path);
    for (const NamedFile& other : at_risk)
      require_distinct(output, other);
    others.push_back(output);
    at_risk = others;
  }
  if (request.earlier_reports.size() > 1 && !(request.json.empty() && request.junit.empty()))
    throw std::runtime_error("--json and --junit hold one report, so give --from once");
}

// A baseline that shares nothing with a report would pass whatever happened.
void require_shared_function(const Request& request, bool shares_a_function) {
  if (!shares_a_function)
    throw std::runtime_error(request.baseline.string() +
                             " has none of these functions on these targets");
}

Report read_report(const Request& request, const std::filesystem::path& path,
                   const Report* baseline) {
  Report report = Report::read(path);
  if (baseline)
    require_shared_function(request, count_changes(report, *baseline, Change::not_in_baseline) <
                                         report.size());
  return report;
}

std::vector<Device> chosen_devices(std::vector<std::string> targets) {
  const bool wants_host = std::erase(targets, host_target) > 0;
  std::vector<Device> devices;
  if (!wants_host || !targets.empty())
    devices = tools::Machine().devices(targets);
  if (wants_host)
    devices.push_back({host_target, "", false});
  return devices;
}

std::vector<Report> get_reports(const Request& request, const Report* baseline) {
  std::vector<Report> reports;
  reports.reserve(request.earlier_reports.size());
  for (const auto& path : request.earlier_reports)
    reports.push_back(read_report(request, path, baseline));
  if (!reports.empty())
    return reports;
  const std::vector<const Function*> functions = chosen_functions(request);
  Options options = request.options;
  options.devices = chosen_devices(request.targets);
  const auto is_shared = [&](const Device& device) {
    return std::ranges::any_of(functions, [&](const Function* function) {
      return baseline->find(device.target, function->id);
    });
  };
  if (baseline)
    require_shared_function(request, std::ranges::any_of(options.devices, is_shared));
  if (request.options.tier == Tier::exhaustive && request.resume.empty())
    std::cerr << "hipintrin-check: with --resume FILE, this run could be stopped and continued\n";
  SavedVerdicts saved(request.resume);
  return {run_functions(functions, options, saved)};
}

void complain(const std::exception& error) {
  std::cerr << "hipintrin-check: " << error.what() << '\n';
}

// One that fails, on a full disk say, does not cost the others. Returns whether all were written.
bool write_reports(const Request& request, const std::vector<Report>& reports,
                   const Report* baseline) {
  bool wrote_all = true;
  const auto write = [&](const std::filesystem::path& path, const auto& to_path) {
    try {
      if (!path.empty())
        to_path(path);
    } catch (const std::exception& error) {
      complain(error);
      wrote_all = false;
    }
  };
  write(request.json, [&](const auto& path) { reports.front().write(path); });
  write(request.junit,
        [&](const auto& path) { write_text_file(path, render_junit(reports.front(), baseline)); });
  write(request.markdown,
        [&](const auto& path) { write_text_file(path, render_markdown(reports, baseline)); });
  return wrote_all;
}

ExitStatus serve(const Request& request) {
  if (request.list) {
    for (const Function* function : chosen_functions(request))
      std::cout << function->id << '\t' << function->group << '\t' << function->title << '\n';
    return ExitStatus::right;
  }
  check_outputs(request);
  std::optional<Report> stored_baseline;
  if (!request.baseline.empty())
    stored_baseline = Report::read(request.baseline);
  const Report* baseline = stored_baseline ? &*stored_baseline : nullptr;
  const std::vector<Report> reports = get_reports(request, baseline);

  bool passed = true;
  for (const Report& report : reports) {
    std::cout << render_summary(report, baseline) << std::flush;
    passed &= baseline ? count_changes(report, *baseline, Change::broke) == 0 : report.is_right();
  }
  if (!write_reports(request, reports, baseline))
    return ExitStatus::error;
  return passed ? ExitStatus::right : ExitStatus::findings;
}

} // namespace
} // namespace conformance

int main(int argc, char** argv) {
  using namespace conformance;
  tools::serve_if_worker(argc, argv, work);
  tools::unwind_on_interrupt();
  CLI::App app("Judges hipintrin, or a ROCm by itself, against what an NVIDIA GPU returns.",
               "hipintrin-check");
  Request request;
  declare_options(app, request);
  try {
    app.parse(argc, argv);
    return static_cast<int>(serve(request));
  } catch (const CLI::Success& help) {
    return app.exit(help);
  } catch (const std::exception& error) {
    complain(error);
    return static_cast<int>(ExitStatus::error);
  }
}
