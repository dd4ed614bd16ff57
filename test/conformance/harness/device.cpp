#include "test/conformance/harness/device.h"

#include "test/conformance/harness/runtime.h"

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

Kernels::Kernels(const std::filesystem::path& code_object) {
  runtime::Module module = nullptr;
  require(runtime::load(&module, code_object.c_str()), "load " + code_object.string());
  module_.reset(module, [](runtime::Module loaded) { (void)runtime::unload(loaded); });
}

Kernels::Timed Kernels::run_timed(const Batch& batch, unsigned copies) const {
  runtime::Kernel kernel = nullptr;
  require(runtime::find_kernel(&kernel, static_cast<runtime::Module>(module_.get()),
                               batch.kernel.c_str()),
          "find the kernel " + batch.kernel);
  // The last group is padded with inputs of zero, whose results are dropped.
  const std::size_t groups = (batch.inputs.size() + group_size - 1) / group_size;
  const Buffer inputs = allocate(groups * group_size * sizeof(Input), 0);
  const Buffer outputs =
      allocate(groups * group_size * batch.calls * sizeof(Word), unwritten & 0xff);
  require(GPU(Memcpy)(inputs.get(), batch.inputs.data(), batch.inputs.size() * sizeof(Input),
                      runtime::to_device),
          "copy inputs");
  void* addresses[] = {inputs.get(), outputs.get()};
  void* arguments[] = {static_cast<void*>(&addresses[0]), static_cast<void*>(&addresses[1])};
  require(GPU(DeviceSynchronize)(), "copy inputs");
  before_launch();
  const auto start = std::chrono::steady_clock::now();
  require(runtime::launch(kernel, groups, copies, arguments), "launch " + batch.kernel);
  require(GPU(DeviceSynchronize)(), "finish " + batch.kernel);
  const auto time = std::chrono::steady_clock::now() - start;
  after_launch();
  std::vector<Word> results(batch.inputs.size() * batch.calls);
  require(
      GPU(Memcpy)(results.data(), outputs.get(), results.size() * sizeof(Word), runtime::to_host),
      "copy the results of " + batch.kernel);
  return {std::move(results), time};
}

} // namespace conformance
