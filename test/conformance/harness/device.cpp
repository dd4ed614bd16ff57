#include "test/conformance/harness/device.h"

#ifdef CONFORMANCE_CUDA
#include <cuda_runtime_api.h>
#define GPU(name) cuda##name
#else
#include <hip/hip_runtime_api.h>
#define GPU(name) hip##name
#endif

namespace conformance {
namespace {

void require(GPU(Error_t) error, const std::string& doing) {
  if (error != GPU(Success))
    throw DeviceError("cannot " + doing + ": " + GPU(GetErrorString)(error));
}

#ifdef CONFORMANCE_CUDA
using Module = cudaLibrary_t;
using Kernel = cudaKernel_t;
using Properties = cudaDeviceProp;
constexpr auto unload = cudaLibraryUnload;
constexpr auto find_kernel = cudaLibraryGetKernel;
cudaError_t load(Module* module, const char* path) {
  return cudaLibraryLoadFromFile(module, path, nullptr, nullptr, 0, nullptr, nullptr, 0);
}
cudaError_t launch(Kernel kernel, unsigned groups, void** arguments) {
  return cudaLaunchKernel(kernel, groups, group_size, arguments, 0, nullptr);
}
std::string target_of(const Properties& properties) {
  return "sm_" + std::to_string(properties.major * 10 + properties.minor);
}
std::string version_text(int version) {
  return std::to_string(version / 1000) + "." + std::to_string(version / 10 % 100);
}
#else
using Module = hipModule_t;
using Kernel = hipFunction_t;
using Properties = hipDeviceProp_t;
constexpr auto unload = hipModuleUnload;
constexpr auto find_kernel = hipModuleGetFunction;
constexpr auto load = hipModuleLoad;
hipError_t launch(Kernel kernel, unsigned groups, void** arguments) {
  return hipModuleLaunchKernel(kernel, groups, 1, 1, group_size, 1, 1, 0, nullptr, arguments,
                               nullptr);
}
std::string target_of(const Properties& properties) {
  const std::string name = properties.gcnArchName;
  return name.substr(0, name.find(':'));
}
std::string version_text(int version) {
  return std::to_string(version / 10000000) + "." + std::to_string(version / 100000 % 100);
}
#endif

using Buffer = std::unique_ptr<void, decltype([](void* address) { (void)GPU(Free)(address); })>;

Buffer allocate(std::size_t bytes, int fill) {
  void* address = nullptr;
  require(GPU(Malloc)(&address, bytes), "allocate GPU memory");
  Buffer buffer(address);
  require(GPU(Memset)(address, fill, bytes), "fill GPU memory");
  return buffer;
}

} // namespace

DeviceInfo device_info() {
  Properties properties{};
  require(GPU(GetDeviceProperties)(&properties, 0), "find a GPU");
  int version = 0;
  require(GPU(RuntimeGetVersion)(&version), "read the runtime's version");
  return {properties.name, target_of(properties), version_text(version),
          static_cast<unsigned>(properties.warpSize)};
}

Kernels::Kernels(const std::filesystem::path& code_object) {
  Module module = nullptr;
  require(load(&module, code_object.c_str()), "load " + code_object.string());
  module_.reset(module, [](Module loaded) { (void)unload(loaded); });
}

std::vector<Word> Kernels::run(const Batch& batch) const {
  Kernel kernel = nullptr;
  require(find_kernel(&kernel, static_cast<Module>(module_.get()), batch.kernel.c_str()),
          "find the kernel " + batch.kernel);
  // The last group is padded with inputs of zero, whose results are dropped.
  const std::size_t groups = (batch.inputs.size() + group_size - 1) / group_size;
  const Buffer inputs = allocate(groups * group_size * sizeof(Input), 0);
  const Buffer outputs =
      allocate(groups * group_size * batch.calls * sizeof(Word), unwritten & 0xff);
  require(GPU(Memcpy)(inputs.get(), batch.inputs.data(), batch.inputs.size() * sizeof(Input),
                      GPU(MemcpyHostToDevice)),
          "copy inputs");
  void* addresses[] = {inputs.get(), outputs.get()};
  void* arguments[] = {static_cast<void*>(&addresses[0]), static_cast<void*>(&addresses[1])};
  on_launch();
  require(launch(kernel, groups, arguments), "launch " + batch.kernel);
  after_launch();
  std::vector<Word> results(batch.inputs.size() * batch.calls);
  require(GPU(Memcpy)(results.data(), outputs.get(), results.size() * sizeof(Word),
                      GPU(MemcpyDeviceToHost)),
          "finish " + batch.kernel);
  return results;
}

} // namespace conformance
