#include "tools/bench/render.h"
#include "tools/bench/worker.h"
#include "tools/common/text.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace bench {
namespace {

int run(int argc, char** argv) {
  Options options;
  std::vector<std::string> targets;
  std::string json;
  std::string chart;
  bool cases = false;
  bool paths = false;
  unsigned jobs = 0;

  CLI::App app(
      "Measures hipintrin beside stock HIP, OCML, rocPRIM and portable code. It times an AMD "
      "GPU; with none, it counts simulated instructions and models cycles.",
      "hipintrin-bench");
  app.add_option("patterns", options.patterns,
                 "Cases to run, as globs such as 'float2*', or categories such as shuffle");
  app.add_option("--arch", targets,
                 "A target to measure; by default the GPU's, or else all that are simulated")
      ->allow_extra_args(false);
  app.add_flag("--cases", cases, "Print every case, not just the summary");
  app.add_flag("--paths", paths, "Print the instructions that each side executed");
  app.add_option("--json", json, "Write every figure to this file");
  app.add_option("--chart", chart, "Draw the summary in this SVG file");
  app.add_flag("--time", options.timed, "Take times even on the simulator");
  app.add_option("-j,--jobs", jobs, "Targets to measure at once; by default, one for each core");
  app.set_version_flag("--version", "hipintrin-bench " HIPINTRIN_RELEASE);
  CLI11_PARSE(app, argc, argv);

  // Find out now, not after minutes of measuring.
  for (const std::string& file : {json, chart})
    if (!file.empty())
      conformance::require_writable(file);

  const tools::Machine machine;
  const std::vector<tools::Device> devices = machine.devices(targets);
  if (std::ranges::any_of(devices, &tools::Device::is_gpu)) {
    if (devices.size() > 1)
      throw std::runtime_error(
          "times on the GPU and simulated counts make no one table: give --arch once");
    options.timed = true;
    options.is_simulated = devices.front().is_simulated;
  }
  options.has_rocprim = std::filesystem::exists(machine.rocm() + "/include/rocprim");
  const std::string version = tools::read_file(machine.rocm() + "/include/hip/hip_version.h");
  options.has_warp_functions =
      std::stoi("0" + tools::rest_of_line(version, "define HIP_VERSION_MAJOR ")) >= 7;
  if (!options.has_warp_functions)
    std::cerr << "hipintrin-bench: this ROCm is older than 7, so only scalar cases are measured\n";
  else if (!options.has_rocprim)
    std::cerr
        << "hipintrin-bench: this ROCm has no rocPRIM, so full-warp reductions are left out\n";

  const std::vector<Comparison> comparisons = measure(devices, options, jobs);
  if (paths)
    std::cout << render_paths(comparisons);
  if (cases)
    std::cout << render_cases(comparisons, options);
  std::cout << render_summary(comparisons, options);
  if (!json.empty())
    conformance::write_json_file(json, report_format, render_json(comparisons, options));
  if (!chart.empty())
    conformance::write_text_file(chart, render_chart(comparisons, options));
  return 0;
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
  tools::serve_if_worker(argc, argv, bench::work);
  try {
    return bench::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "hipintrin-bench: error: " << error.what() << '\n';
    return 2;
  }
}
