#include "conformance/harness/device.h"

#include "conformance/harness/runtime.h"

#include <algorithm>

#include <dlfcn.h>

namespace conformance {
namespace {

void require(runtime::Error error, const std::string& doing) {
  if (error != runtime::success)
    throw DeviceError("cannot " + doing + ": " + GPU(GetErrorString)(error));
}

using Buffer = std::unique_ptr<void, decltype([](void* address) { (void)GPU(Free)(address); })>;

Buffer allocate(std::size_t bytes, int fill) {
  void* address = nullptr;
  require(runtime::allocate(&address, bytes), "allocate GPU memory");
  Buffer buffer(address);
  require(GPU(Memset)(address, fill, bytes), "fill GPU memory");
  return buffer;
}

} // namespace

DeviceInfo device_info() {
  runtime::Properties properties{};
  require(runtime::get_properties(&properties), "find a GPU");
  int version = 0;
  require(GPU(RuntimeGetVersion)(&version), "read the runtime's version");
  return {properties.name,
          runtime::target_of(properties),
          runtime::version_text(version),
          static_cast<unsigned>(properties.warpSize),
          static_cast<unsigned>(properties.multiProcessorCount),
          runtime::clock_khz(properties)};
}

void open_runtime(const std::string& library) { runtime::open(library); }

Kernels::Kernels(const std::filesystem::path& code_object, bool is_host) : is_host_(is_host) {
  if (is_host) {
    void* const library = dlopen(code_object.c_str(), RTLD_NOW);
    if (!library)
      throw std::runtime_error("cannot load the host's functions: " + std::string(dlerror() ?: ""));
    module_.reset(library, dlclose);
    return;
  }
  runtime::Module module = nullptr;
  require(runtime::load(&module, code_object.c_str()), "load " + code_object.string());
  module_.reset(module, [](runtime::Module loaded) { (void)runtime::unload(loaded); });
}

template <class Launch> void Kernels::watch(Timed& timed, const Launch& launch) const {
  before_launch();
  const auto start = std::chrono::steady_clock::now();
  launch();
  timed.time = std::chrono::steady_clock::now() - start;
  after_launch();
}

void Kernels::call_on_host(const Batch& batch, std::span<const Word> inputs, Timed& timed) const {
  using Kernel = void(const Word*, Word*, unsigned);
  auto* const kernel = reinterpret_cast<Kernel*>(dlsym(module_.get(), batch.kernel.c_str()));
  if (!kernel)
    throw std::runtime_error("cannot find the host's function " + batch.kernel);
  watch(timed, [&] { kernel(inputs.data(), timed.results.data(), batch.inputs.size()); });
}

void Kernels::launch_on_device(const Batch& batch, unsigned copies, std::span<const Word> inputs,
                               Timed& timed) const {
  runtime::Kernel kernel = nullptr;
  require(runtime::find_kernel(&kernel, static_cast<runtime::Module>(module_.get()),
                               batch.kernel.c_str()),
          "find the kernel " + batch.kernel);
  // The last work-group is padded with inputs of zero, whose results are dropped.
  const std::size_t workgroups = (batch.inputs.size() + workgroup_size - 1) / workgroup_size;
  const std::size_t bytes_per_word = workgroups * workgroup_size * sizeof(Word);
  const Buffer sent = allocate(bytes_per_word * batch.input_words, 0);
  const Buffer outputs =
      allocate(bytes_per_word * batch.calls * batch.result_words, unwritten & 0xff);
  require(GPU(Memcpy)(sent.get(), inputs.data(), inputs.size_bytes(), runtime::to_device),
          "copy inputs");
  void* addresses[] = {sent.get(), outputs.get()};
  void* arguments[] = {static_cast<void*>(&addresses[0]), static_cast<void*>(&addresses[1])};
  require(GPU(DeviceSynchronize)(), "copy inputs");
  watch(timed, [&] {
    require(runtime::launch(kernel, workgroups, copies, arguments), "launch " + batch.kernel);
    require(GPU(DeviceSynchronize)(), "finish " + batch.kernel);
  });
  require(GPU(Memcpy)(timed.results.data(), outputs.get(), timed.results.size() * sizeof(Word),
                      runtime::to_host),
          "copy the results of " + batch.kernel);
}

Kernels::Timed Kernels::run_timed(const Batch& batch, unsigned copies) const {
  std::vector<Word> inputs(batch.inputs.size() * batch.input_words);
  auto next = inputs.begin();
  for (const Input& input : batch.inputs)
    next = std::ranges::copy(batch.sent(input), next).out;
  Timed timed{std::vector<Word>(batch.result_size(), unwritten), {}};
  if (is_host_)
    call_on_host(batch, inputs, timed);
  else
    launch_on_device(batch, copies, inputs, timed);
  return timed;
}

} // namespace conformance
