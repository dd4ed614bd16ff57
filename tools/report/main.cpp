// hipintrin-report: runs all that only a real GPU can tell, and writes one file to attach to an
// issue.
#include "tools/common/text.h"
#include "tools/report/privacy.h"
#include "tools/report/probes.h"

#include <CLI/CLI.hpp>

#include <iostream>
#include <regex>

#include <sys/utsname.h>

namespace report {
namespace {

using tools::Json;

constexpr conformance::FileFormat format{"hipintrin-hardware-report", 1};

void work(const tools::Worker& worker) {
  if (worker.task() != "gpu")
    return worker.send(run_probe(worker));
  const conformance::DeviceInfo gpu = conformance::device_info();
  worker.send({{"gpu", gpu.name},
               {"target", gpu.target},
               {"compute_units", gpu.compute_units},
               {"clock_mhz", gpu.clock_khz / 1000},
               {"hip_runtime", gpu.runtime_version}});
}

Json describe_system(const tools::Device& device) {
  const tools::JobResult job = tools::run_job({device, "gpu"}, tools::ScratchFolder());
  if (job.answers.empty())
    throw std::runtime_error(job.last_words);
  Json system = job.answers.front();
  // What follows the numbers may name whoever built the kernel.
  utsname kernel{};
  uname(&kernel);
  system["linux"] = std::regex_replace(kernel.release, std::regex("[^0-9.].*"), "");
  const std::string release = "\n" + tools::read_file("/etc/os-release");
  system["distribution"] = std::regex_replace(tools::rest_of_line(release, "\nID=") + " " +
                                                  tools::rest_of_line(release, "\nVERSION_ID="),
                                              std::regex("\""), "");
  // The target is then not the hardware's own.
  system["hsa_override_gfx_version"] = std::getenv("HSA_OVERRIDE_GFX_VERSION") ?: "";
  return system;
}

// The tool's JSON report. A status of 1 means findings, which are in it.
Json report_of(const std::string& tool, std::vector<std::string> arguments) {
  const tools::ScratchFolder scratch;
  arguments.insert(arguments.begin(),
                   {tools::prefix() / "bin" / tool, "--json", scratch / "part.json"});
  const tools::Finished finished = tools::run_program(arguments, scratch);
  if (!exists(scratch / "part.json"))
    throw std::runtime_error(finished.output.substr(0, 2000));
  return Json::parse(tools::read_file(scratch / "part.json"));
}

std::string summarise_functions(const Json& check) {
  const Json& functions = check.at("targets").at(0).at("rows");
  const auto right = std::ranges::count_if(
      functions, [](const Json& function) { return function.at("status") == "right"; });
  return tools::printed("%td of %zu functions are right", right, functions.size());
}

std::string summarise_probes(const Json& probes) {
  std::vector<std::string> surprises;
  for (const Json& probe : probes)
    if (probe.contains("error") || !probe.value("as_assumed", true))
      surprises.push_back(probe.at("name"));
  return tools::printed("%zu ran; ", probes.size()) +
         (surprises.empty() ? "all are as assumed"
                            : "not as assumed: " + tools::join(surprises, ", "));
}

struct Part {
  const char* name;
  std::function<Json()> run;
  std::string (*summarise)(const Json&);
};

// Returns whether every part ran. The file is written after each, so an early end loses none.
bool write_report(const std::filesystem::path& file, const std::vector<std::string>& patterns) {
  const tools::Machine machine;
  if (!machine.has_gpu())
    throw std::runtime_error("it needs an AMD GPU, and " + machine.why_no_gpu());
  const tools::Device device = machine.devices({}).front();
  std::vector<std::string> stock = patterns;
  stock.emplace_back("--stock");
  const Part parts[] = {
      {"system", [&] { return describe_system(device); },
       [](const Json& system) -> std::string { return system.at("gpu"); }},
      {"probes", [&] { return run_probes(device); }, summarise_probes},
      {"suite", [&] { return report_of("hipintrin-check", patterns); }, summarise_functions},
      {"timings", [&] { return report_of("hipintrin-bench", patterns); },
       [](const Json& bench) {
         return tools::printed("%zu comparisons", bench.at("cases").size());
       }},
      {"stock", [&] { return report_of("hipintrin-check", stock); }, summarise_functions}};
  // The longest first, as one may hold another.
  std::vector<std::string> folders{tools::prefix(), machine.rocm(), std::getenv("HOME") ?: "",
                                   std::filesystem::temp_directory_path()};
  std::ranges::sort(folders, std::greater(), &std::string::size);

  Json report{{"hipintrin", HIPINTRIN_RELEASE}, {"simulated", device.is_simulated}};
  bool is_whole = true;
  for (const Part& part : parts) {
    std::cout << part.name << ": " << std::flush;
    try {
      report[part.name] = part.run();
      std::cout << part.summarise(report[part.name]) << '\n';
    } catch (const tools::Interrupted&) {
      throw;
    } catch (const std::exception& error) {
      report[part.name] = {{"error", error.what()}};
      std::cout << "failed: " << error.what() << '\n';
      is_whole = false;
    }
    remove_folders(report[part.name], folders);
    conformance::write_json_file(file, format, report);
  }
  std::cout << "Wrote " << file.string()
            << (device.is_simulated ? ". It is of the simulator, and says nothing of a GPU.\n"
                                    : ". Please attach it to a \"Hardware report\" issue.\n");
  return is_whole;
}

int run(int argc, char** argv) {
  std::filesystem::path file = "hipintrin-report.json";
  std::vector<std::string> patterns;
  CLI::App app(
      "Runs the suite, the timings and probes of the hardware on an AMD GPU, and writes one "
      "file with no personal data.",
      "hipintrin-report");
  app.set_version_flag("--version", "hipintrin-report " HIPINTRIN_RELEASE);
  app.add_option("intrinsics", patterns, "Only these, as glob patterns (default: all)");
  app.add_option("-o,--output", file, "The file to write")->capture_default_str();
  app.footer(
      "Exit status: 0 if every part ran, whatever it found; 1 if one could not; 2 on an error.");
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help) {
    return app.exit(help);
  }
  conformance::select_functions(patterns);
  conformance::require_writable(file);
  return write_report(file, patterns) ? 0 : 1;
}

} // namespace
} // namespace report

int main(int argc, char** argv) {
  tools::serve_if_worker(argc, argv, report::work);
  tools::unwind_on_interrupt();
  try {
    return report::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "hipintrin-report: " << error.what() << '\n';
    return 2;
  }
}
