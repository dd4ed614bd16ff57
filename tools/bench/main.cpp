#include "tools/bench/render.h"
#include "tools/bench/worker.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace bench {
namespace {

int run(int argc, char** argv) {
  const std::string gpu = HIPINTRIN_GPU;
  const std::vector<std::string> known = CLI::detail::split(HIPINTRIN_TARGETS, ',');
  Options options{{}, !gpu.empty(), !gpu.empty()};
  std::vector<std::string> targets;
  std::string json;
  std::string chart;
  std::string worker;
  bool cases = false;
  bool paths = false;
  unsigned jobs = 0;

  CLI::App app(
      "Measures hipintrin beside stock HIP, OCML, rocPRIM and portable code. It times an AMD "
      "GPU; with none, it counts simulated instructions and models cycles.",
      "hipintrin-bench");
  app.add_option("patterns", options.patterns,
                 "Cases to run, as globs such as 'float2*', or groups such as shuffle");
  app.add_option("--arch", targets, "A target to measure; by default, all")
      ->allow_extra_args(false)
      ->check(CLI::IsMember(known));
  app.add_flag("--cases", cases, "Print every case, not just the summary");
  app.add_flag("--paths", paths, "Print the instructions that each side executed");
  app.add_option("--json", json, "Write every figure to this file");
  app.add_option("--chart", chart, "Draw the summary in this SVG file");
  app.add_flag("--time", options.timed, "Take times even on the simulator");
  app.add_option("-j,--jobs", jobs, "Targets to measure at once; by default, one for each core");
  app.add_option("--worker", worker)->group("");
  CLI11_PARSE(app, argc, argv);

  if (!worker.empty()) {
    run_worker(worker);
    return 0;
  }
  // Find out now, not after minutes of measuring.
  for (const std::string& file : {json, chart})
    if (!file.empty())
      conformance::require_writable(file);

  const std::vector<Comparison> comparisons =
      measure(targets.empty() ? known : targets, options, jobs);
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
  try {
    return bench::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "hipintrin-bench: error: " << error.what() << '\n';
    return 2;
  }
}
