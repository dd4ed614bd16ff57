// Starts a HIP program with the simulator in place of libamdhip64.
#include "support/diagnostics.h"
#include "support/settings.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cstring>
#include <filesystem>
#include <unistd.h>

using namespace hipintrin::sim;
namespace fs = std::filesystem;

namespace {

void set_variable(const std::string& suffix, const std::string& value) {
  setenv(("HIPINTRIN_SIM_" + suffix).c_str(), value.c_str(), 1);
}

struct HelpFormatter : CLI::Formatter {
  std::string make_usage(const CLI::App*, std::string) const override {
    return "Usage: hipintrin-sim [OPTIONS] PROGRAM [ARGUMENTS...]\n";
  }
};

/// Returns the program and its arguments. The settings go into the environment.
std::vector<std::string> parse_arguments(int argc, char** argv) {
  CLI::App app("Runs a HIP program on a simulated AMD GPU.");
  app.formatter(std::make_shared<HelpFormatter>());
  app.prefix_command();
  app.set_version_flag("--version", "hipintrin-sim " HIPINTRIN_RELEASE);
  app.footer("Exit status: the program's own; 124 at the step limit; 125 for any other fault.");
  const auto add = [&](const char* flag, const char* variable, const char* type,
                       const std::string& help) {
    app.add_option_function<std::string>(
           flag, [variable](const std::string& value) { set_variable(variable, value); }, help)
        ->type_name(type);
  };
  add("--arch", "ARCH", "TARGET", target_names() + " (default: the program's first)");
  add("--hazards", "HAZARDS", "lenient|stop|report",
      "On a missing wait or unconfirmed behaviour. The default, lenient, stops unless AMD's own "
      "code does the same");
  add("--seed", "SEED", "N", "Picks the errors of the approximate instructions (default: 0)");
  add("--max-steps", "MAX_STEPS", "N", "Instructions that one workgroup may run (default: 10^9)");
  add("--threads", "THREADS", "N", "Host threads (default: one for each core)");
  add("--vectors", "VECTORS", "LEVEL", "Use no more than baseline, avx2 or avx512");
  app.add_option_function<std::string>(
         "--profile",
         [](const std::string& file) {
           set_variable("PROFILE", file.empty() ? "" : fs::absolute(file));
         },
         "Append a line of JSON for each launch")
      ->type_name("FILE");
  app.add_flag_callback(
      "--quiet", [] { set_variable("QUIET", "1"); }, "Do not announce the simulation");
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    std::exit(app.exit(request));
  } catch (const CLI::ParseError& error) {
    stop(error.what(), ExitStatus::usage);
  }

  std::vector<std::string> command = app.remaining();
  if (!command.empty() && command.front() == "--")
    command.erase(command.begin());
  else if (!command.empty() && command.front().starts_with('-'))
    stop("unknown option " + command.front() + "; see --help", ExitStatus::usage);
  if (command.empty())
    stop("no program to run; see --help", ExitStatus::usage);
  return command;
}

void prepend_path(const char* variable, const std::string& path) {
  const char* value = std::getenv(variable);
  const std::string others = value ? value : "";
  if (!(others + ":").starts_with(path + ":"))
    setenv(variable, (others.empty() ? path : path + ":" + others).c_str(), 1);
}

void put_runtime_first() {
  const fs::path folder =
      fs::canonical("/proc/self/exe").parent_path().parent_path() / "lib/hipintrin/sim";
  if (!fs::exists(folder / "libamdhip64.so"))
    stop("the simulator's runtime is missing from " + folder.string(), ExitStatus::cannot_start);
  prepend_path("LD_LIBRARY_PATH", folder);
  prepend_path("LD_AUDIT", folder / "librpath-filter.so");
}

} // namespace

int main(int argc, char** argv) {
  std::vector<std::string> command = parse_arguments(argc, argv);
  unsetenv("HIPINTRIN_SIM_POSE");
  settings(); // Rejects a bad value before the program starts.
  put_runtime_first();
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  execvp(words.front(), words.data());
  stop("cannot run '" + command.front() + "': " + std::strerror(errno), ExitStatus::cannot_start);
}
