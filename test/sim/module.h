#pragma once

#include "device_array.h"

#include <string>

namespace hipintrin::test {

/// A build of module_kernels.hip.
inline std::string module_path(const std::string& kind) { return MODULE_FOLDER "/" + kind + ".co"; }

class Module {
public:
  explicit Module(const std::string& kind) {
    require(hipModuleLoad(&handle_, module_path(kind).c_str()));
  }
  ~Module() { require(hipModuleUnload(handle_)); }
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;

  hipModule_t handle() const { return handle_; }

  hipFunction_t function(const char* name) const {
    hipFunction_t found = nullptr;
    require(hipModuleGetFunction(&found, handle_, name));
    return found;
  }

  /// In one block.
  template <class... Arguments>
  hipError_t launch(const char* name, unsigned threads, Arguments... arguments) const {
    void* pointers[] = {static_cast<void*>(&arguments)...};
    return hipModuleLaunchKernel(function(name), 1, 1, 1, threads, 1, 1, 0, nullptr, pointers,
                                 nullptr);
  }

private:
  hipModule_t handle_ = nullptr;
};

} // namespace hipintrin::test
