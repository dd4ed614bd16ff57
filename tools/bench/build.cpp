#include "tools/bench/build.h"

#include "tools/bench/worker.h"
#include "tools/common/compiler.h"

#include <fstream>
#include <set>

namespace bench {
namespace {

using conformance::Json;
using tools::ScratchFolder;

void compile(Build build, const std::string& target, const std::vector<Kernel>& kernels,
             const Options& options, const ScratchFolder& scratch) {
  std::string source = "#include \"tools/bench/kernels/all.hip\"\n";
  for (const Kernel& kernel : kernels)
    source += kernel.of->source_line(kernel.form);

  std::vector<std::string> flags = {"-DNDEBUG",
                                    "-DBENCH_TRIPS=" + std::to_string(loop_trips(options))};
  if (build.is_alternative)
    flags.insert(flags.end(), {"--stock", "-DBENCH_ALTERNATIVE"});
  if (build.interface == Interface::c_abi)
    flags.emplace_back("-DBENCH_C_ABI");
  if (build.interface == Interface::rdc)
    flags.emplace_back("-fgpu-rdc");
  if (build.interface == Interface::warp32) {
    flags.emplace_back("-DBENCH_WARP32");
    if (!build.is_alternative)
      flags.emplace_back("--warp32");
  }
  tools::compile_or_throw({source, target, flags, scratch / "kernels.co"}, scratch);
}

// A kernel's first launch is the one with typical inputs.
void add_profile(Executions& executions, const ScratchFolder& scratch) {
  Processor processor;
  std::ifstream profile(scratch / "profile");
  for (std::string line; std::getline(profile, line);) {
    const Json launch = Json::parse(line);
    Execution& execution = executions.at(launch.at("kernel"));
    if (!execution.path.empty())
      continue;
    if (!launch.at("path_is_whole"))
      throw std::runtime_error("the path of " + launch.at("kernel").dump() +
                               " is too long to model");
    processor = {launch.at("target"), launch.at("features")};
    execution.instructions =
        launch.at("instructions").get<double>() / launch.at("waves").get<double>();
    launch.at("vgprs").get_to(execution.vgprs);
    launch.at("sgprs").get_to(execution.sgprs);
    launch.at("scratch_bytes").get_to(execution.scratch_bytes);
    launch.at("lds_bytes").get_to(execution.lds_bytes);
    launch.at("path").get_to(execution.path);
    // What precedes a call's start mark is loads, in whose shadow the call could hide.
    const auto start = std::ranges::find(execution.path, "s_setprio 0");
    if (start != execution.path.end())
      execution.path.erase(execution.path.begin(), start);
  }

  std::vector<const Path*> paths;
  for (const auto& [name, execution] : executions)
    paths.push_back(&execution.path);
  const std::vector<Cycles> cycles = model_cycles(paths, processor, scratch);
  auto next = cycles.begin();
  for (auto& [name, execution] : executions)
    execution.cycles = *next++;
}

} // namespace

std::vector<Case> cases_for(const Options& options) {
  std::vector<Case> cases = select_cases(options.patterns);
  if (!options.has_rocprim)
    std::erase_if(cases, [](const Case& one) { return one.category == Category::full_reduction; });
  if (!options.has_warp_functions)
    std::erase_if(cases, [](const Case& one) { return one.kind != Case::Kind::scalar; });
  if (cases.empty())
    throw std::runtime_error("this ROCm lacks the alternatives of these cases");
  return cases;
}

std::vector<Kernel> kernels_of(Build build, const std::vector<Case>& cases,
                               const Options& options) {
  std::vector<Kernel> kernels;
  for (const Case& one : cases) {
    std::set<Form> forms;
    for (const Usage usage : one.usages(options.timed))
      if (build ==
          (build.is_alternative ? alternative_for(usage.interface) : Build{usage.interface, false}))
        forms.insert(usage.form);
    for (const Form form : forms)
      kernels.push_back({&one, form});
  }
  return kernels;
}

Executions build_and_run(Build build, const tools::Device& device, const std::vector<Case>& cases,
                         const Options& options) {
  const ScratchFolder scratch;
  compile(build, device.target, kernels_of(build, cases, options), options, scratch);
  Executions executions = launch_in_child(build, device, options, scratch);
  if (!options.timed)
    add_profile(executions, scratch);
  return executions;
}

} // namespace bench
