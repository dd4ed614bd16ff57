// Gets the kernels of some functions, from the build or from the compiler under test.
#pragma once

#include "tools/check/code_object.h"
#include "tools/check/options.h"

namespace conformance {

struct Compiled {
  std::vector<CodeObject> code_objects;
  std::map<const Function*, std::size_t> code_object_of;
  std::map<const Function*, std::string> rejected; // with the compiler's message
  std::string toolchain;
};

// A function that does not compile costs the others nothing. Throws if even no functions at all do
// not.
Compiled compile_functions(const std::vector<const Function*>& functions, const std::string& target,
                           const Options& options, const ScratchFolder& scratch);

// What the flags mean for the right answers. The wave size is left to the device.
Conditions conditions_of(const Options& options);

} // namespace conformance
