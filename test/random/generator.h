// Random kernels whose every result CUDA defines.
#pragma once

#include <string>

namespace conformance::random_kernels {

struct Kernel {
  std::string name;
  std::string source;        // to follow prelude.h, in this namespace
  std::string approximation; // the id of the one function that is judged by its error bound
};

Kernel generate(unsigned seed);

} // namespace conformance::random_kernels
