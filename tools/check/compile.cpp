#include "tools/check/compile.h"

#include "tools/common/compiler.h"
#include "tools/common/text.h"

#include <algorithm>
#include <utility>

namespace conformance {
namespace {

using tools::Finished;
using Functions = std::vector<const Function*>;

// Diagnostics name each function as a file of its own, thanks to #line.
const std::string function_marker = "function@";

// Whether the last of these flags to be given is one of `on`.
bool is_on(const Options& options, std::initializer_list<std::string_view> on,
           std::initializer_list<std::string_view> off) {
  bool state = false;
  for (const std::string& flag : options.flags)
    state = std::ranges::count(on, flag) > 0 || (state && std::ranges::count(off, flag) == 0);
  return state;
}

// For each function that a diagnostic leads to, the first error.
std::map<std::string, std::string> errors_by_function(const std::string& output) {
  std::map<std::string, std::string> errors;
  std::string error;
  for (const std::string& line : tools::split(output, '\n')) {
    if (line.find("error: ") != std::string::npos || line.find("warning: ") != std::string::npos)
      error = tools::rest_of_line(line, "error: ");
    if (!error.empty() && line.starts_with(function_marker))
      errors.emplace(tools::split(line.substr(function_marker.size()), ':').front(), error);
  }
  return errors;
}

std::string first_error(const std::string& output) {
  const std::string error = tools::rest_of_line(output, "error: ");
  return error.empty() ? tools::rest_of_line(output, "") : error;
}

class UnitCompiler {
public:
  UnitCompiler(Unit unit, const std::string& target, const Options& options,
               const ScratchFolder& scratch, Compiled& compiled)
      : unit_(unit), target_(target), options_(options), scratch_(scratch), compiled_(compiled) {}

  void add(const Functions& functions) {
    const auto built = code_object_in(tools::prefix() / "lib/hipintrin/check", unit_, target_);
    if (!options_.stock && options_.compiler.empty() && options_.flags.empty() && exists(built))
      keep(built, functions);
    else
      compile_what_compiles(functions);
  }

private:
  void keep(const std::filesystem::path& code_object, const Functions& functions) {
    for (const Function* function : functions)
      compiled_.code_object_of[function] = compiled_.code_objects.size();
    compiled_.toolchain = compiled_.code_objects.emplace_back(code_object).toolchain();
  }

  void compile_what_compiles(Functions functions) {
    while (true) {
      const auto output = scratch_ / (std::to_string(compiled_.code_objects.size()) + ".co");
      const Finished finished = compile(functions, output);
      if (finished.status == 0) {
        keep(output, functions);
        return;
      }
      if (functions.empty())
        throw std::runtime_error("the compiler fails on " + target_ +
                                 " before any intrinsic is used:\n" +
                                 finished.output.substr(0, 2000));
      const auto errors = errors_by_function(finished.output);
      const auto reject = [&](const Function* function) {
        return errors.contains(function->id) &&
               compiled_.rejected.emplace(function, errors.at(function->id)).second;
      };
      if (std::erase_if(functions, reject) == 0) {
        bisect(functions, finished);
        return;
      }
    }
  }

  // For a crash or a link error, which names no function.
  void bisect(const Functions& functions, const Finished& failure) {
    if (!std::exchange(empty_unit_compiles_, true))
      compile_what_compiles({});
    if (functions.size() == 1) {
      compiled_.rejected[functions.front()] = first_error(failure.output);
      return;
    }
    const auto middle = functions.begin() + std::ssize(functions) / 2;
    compile_what_compiles({functions.begin(), middle});
    compile_what_compiles({middle, functions.end()});
  }

  Finished compile(const Functions& functions, const std::string& output) const {
    const auto [header, macro] = unit_ == Unit::scalar   ? std::pair{"scalar", "SCALAR"}
                                 : unit_ == Unit::memory ? std::pair{"memory", "MEMORY"}
                                                         : std::pair{"warp", "WARP"};
    std::string source = tools::printed("#include \"conformance/kernels/%s.h\"\n", header);
    for (const Function* function : functions)
      source +=
          tools::printed("#line 1 \"%s\"\nCONFORMANCE_%s_KERNELS(%s)\n",
                         (function_marker + function->id).c_str(), macro, function->id.c_str());

    std::vector<std::string> flags{"-ferror-limit=0", "-ftemplate-backtrace-limit=0",
                                   "-fno-caret-diagnostics"};
    // Releases hide some of their *_sync functions behind macros. The assertions in those take
    // twenty times as long to compile as the functions.
    if (options_.stock)
      flags.insert(flags.end(), {"--stock", "-DNDEBUG", "-DHIP_ENABLE_WARP_SYNC_BUILTINS",
                                 "-DHIP_ENABLE_EXTRA_WARP_SYNC_TYPES"});
    else if (unit_ == Unit::warp32)
      flags.emplace_back("--warp32");
    flags.insert(flags.end(), options_.flags.begin(), options_.flags.end());
    return tools::compile({source, target_, flags, output, options_.compiler}, scratch_);
  }

  Unit unit_;
  const std::string& target_;
  const Options& options_;
  const ScratchFolder& scratch_;
  Compiled& compiled_;
  bool empty_unit_compiles_ = false;
};

} // namespace

Compiled compile_functions(const Functions& functions, const std::string& target,
                           const Options& options, const ScratchFolder& scratch) {
  Compiled compiled;
  for (const Unit unit : units) {
    Functions of_unit = functions;
    std::erase_if(of_unit, [&](const Function* function) { return function->unit != unit; });
    if (!of_unit.empty())
      UnitCompiler(unit, target, options, scratch, compiled).add(of_unit);
  }
  return compiled;
}

Conditions conditions_of(const Options& options) {
  return {.flush_subnormals =
              is_on(options, {"-fgpu-flush-denormals-to-zero", "-fcuda-flush-denormals-to-zero"},
                    {"-fno-gpu-flush-denormals-to-zero", "-fno-cuda-flush-denormals-to-zero"}),
          .finite_only = is_on(options, {"-ffast-math", "-Ofast", "-ffinite-math-only"},
                               {"-fno-fast-math", "-fno-finite-math-only"}),
          .in_range_only = options.in_range_only,
          .stock = options.stock};
}

} // namespace conformance
