// Compiles kernels when a tool runs, and so with the user's ROCm.
#pragma once

#include "tools/common/process.h"

namespace tools {

struct Compilation {
  // It may include what is under share/hipintrin, and hipintrin's headers.
  std::string source;
  std::string target;
  std::vector<std::string> flags;
  std::filesystem::path code_object;
  // A hipintrin-cc; empty for the one beside this program.
  std::filesystem::path compiler = {};
};

Finished compile(const Compilation& compilation, const ScratchFolder& scratch);
void compile_or_throw(const Compilation& compilation, const ScratchFolder& scratch);

} // namespace tools
