// The few calls that device.cpp makes, in HIP's spelling or, for the recorder, in CUDA's.
#pragma once

#include "conformance/harness/check.h"

#ifdef CONFORMANCE_CUDA

#include <cuda_runtime_api.h>

#define GPU(name) cuda##name

namespace conformance::runtime {

using Error = cudaError_t;
using Module = cudaLibrary_t;
using Kernel = cudaKernel_t;
using Properties = cudaDeviceProp;
constexpr Error success = cudaSuccess;
constexpr auto to_device = cudaMemcpyHostToDevice;
constexpr auto to_host = cudaMemcpyDeviceToHost;
constexpr auto allocate = cudaMalloc;
constexpr auto unload = cudaLibraryUnload;
constexpr auto find_kernel = cudaLibraryGetKernel;

inline void open(const std::string& /*library*/) {}
inline Error get_properties(Properties* properties) {
  return cudaGetDeviceProperties(properties, 0);
}
inline Error load(Module* module, const char* path) {
  return cudaLibraryLoadFromFile(module, path, nullptr, nullptr, 0, nullptr, nullptr, 0);
}
inline Error launch(Kernel kernel, unsigned workgroups, unsigned copies, void** arguments) {
  return cudaLaunchKernel(kernel, dim3(workgroups, copies), workgroup_size, arguments, 0, nullptr);
}
inline std::string target_of(const Properties& properties) {
  return "sm_" + std::to_string(properties.major * 10 + properties.minor);
}
inline unsigned clock_khz(const Properties& /*properties*/) { return 0; }
inline std::string version_text(int version) {
  return std::to_string(version / 1000) + "." + std::to_string(version / 10 % 100);
}

} // namespace conformance::runtime

#else

#include <hip/hip_runtime_api.h>
#if HIP_VERSION_MAJOR >= 6
#include <hip/hip_deprecated.h>
#endif

#include <stdexcept>

#include <dlfcn.h>

#define GPU(name) conformance::runtime::find<decltype(hip##name)>("hip" #name)

namespace conformance::runtime {

using Error = hipError_t;
using Module = hipModule_t;
using Kernel = hipFunction_t;
// Every release has ROCm 5's layout under the plain name.
#if HIP_VERSION_MAJOR >= 6
using Properties = hipDeviceProp_tR0000;
#else
using Properties = hipDeviceProp_t;
#endif
constexpr Error success = hipSuccess;
constexpr auto to_device = hipMemcpyHostToDevice;
constexpr auto to_host = hipMemcpyDeviceToHost;

// The first call decides which.
inline void* open(const std::string& library = "libamdhip64.so") {
  static void* const handle = dlopen(library.c_str(), RTLD_NOW | RTLD_GLOBAL);
  if (!handle)
    throw std::runtime_error(std::string("cannot open HIP's runtime: ") + (dlerror() ?: ""));
  return handle;
}

template <class Function> Function* find(const char* name) {
  void* const address = dlsym(open(), name);
  if (!address)
    throw std::runtime_error(std::string("HIP's runtime lacks ") + name);
  return reinterpret_cast<Function*>(address);
}

inline Error allocate(void** address, std::size_t bytes) {
  return find<Error(void**, std::size_t)>("hipMalloc")(address, bytes);
}
inline Error get_properties(Properties* properties) {
  return find<Error(Properties*, int)>("hipGetDeviceProperties")(properties, 0);
}
inline Error load(Module* module, const char* path) { return GPU(ModuleLoad)(module, path); }
inline Error unload(Module module) { return GPU(ModuleUnload)(module); }
inline Error find_kernel(Kernel* kernel, Module module, const char* name) {
  return GPU(ModuleGetFunction)(kernel, module, name);
}
inline Error launch(Kernel kernel, unsigned workgroups, unsigned copies, void** arguments) {
  return GPU(ModuleLaunchKernel)(kernel, workgroups, copies, 1, workgroup_size, 1, 1, 0, nullptr,
                                 arguments, nullptr);
}
inline std::string target_of(const Properties& properties) {
  const std::string name = properties.gcnArchName;
  return name.substr(0, name.find(':'));
}
inline unsigned clock_khz(const Properties& properties) { return properties.clockRate; }
inline std::string version_text(int version) {
  return std::to_string(version / 10000000) + "." + std::to_string(version / 100000 % 100);
}

} // namespace conformance::runtime

#endif
