// What hipintrin-check reads from compiled kernels.
#pragma once

#include "conformance/harness/functions.h"

#include <filesystem>
#include <map>

namespace conformance {

class CodeObject {
public:
  explicit CodeObject(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }
  // The HIP and clang versions that built it.
  const std::string& toolchain() const { return toolchain_; }
  // Changes with the machine code of the function's kernels, or of any function that they might
  // call.
  std::string fingerprint(const Function& function) const;

private:
  std::filesystem::path path_;
  std::string toolchain_;
  std::map<std::string, Word> hash_by_function_; // other functions are under ""
};

} // namespace conformance
