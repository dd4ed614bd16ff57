#include "tools/common/compiler.h"

#include "conformance/harness/device.h"
#include "conformance/harness/json_file.h"

namespace tools {

Finished compile(const Compilation& compilation, const ScratchFolder& scratch) {
  const std::string source = scratch / "kernels.hip";
  conformance::write_text_file(source, compilation.source);
  std::vector<std::string> command{
      compilation.compiler.empty() ? prefix() / "bin/hipintrin-cc" : compilation.compiler,
      "-std=c++20", "-O3", "-I" + (prefix() / "share/hipintrin").string(),
      // After those of another build's hipintrin-cc.
      "-I" + (prefix() / "include").string()};
  // With a target named, hipintrin-cc looks for no GPU.
  if (compilation.target == conformance::host_target)
    command.insert(command.end(),
                   {"--offload-arch=gfx900", "--cuda-host-only", "-DCONFORMANCE_ON_HOST", "-fPIC",
                    "-shared", "-no-hip-rt", "-Wl,--no-undefined"});
  else
    command.insert(command.end(), {"--offload-arch=" + compilation.target, "--cuda-device-only",
                                   "--no-gpu-bundle-output"});
  command.insert(command.end(), compilation.flags.begin(), compilation.flags.end());
  command.insert(command.end(), {source, "-o", compilation.code_object});
  return run_program(command, scratch);
}

void compile_or_throw(const Compilation& compilation, const ScratchFolder& scratch) {
  const Finished finished = compile(compilation, scratch);
  if (finished.status != 0)
    throw std::runtime_error("cannot compile the kernels for " + compilation.target + ":\n" +
                             finished.output.substr(0, 2000));
}

} // namespace tools
