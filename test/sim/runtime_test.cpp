// The HIP API, from a program that holds no device code of its own.
#include "module.h"
#include "scratch_file.h"

#include <gmock/gmock.h>

namespace hipintrin::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Device, SaysThatItIsSimulated) {
  const hipDeviceProp_t device = device_properties();
  EXPECT_THAT(device.name, HasSubstr("simulated"));
  EXPECT_STREQ(device.gcnArchName, "gfx1100");
  int wave_size = 0;
  require(hipDeviceGetAttribute(&wave_size, hipDeviceAttributeWarpSize, 0));
  EXPECT_EQ(wave_size, 32);
  EXPECT_EQ(device.warpSize, 32);
}

TEST(Errors, AreKeptUntilRead) {
  EXPECT_EQ(hipSetDevice(1), hipErrorInvalidDevice);
  require(hipSetDevice(0));
  EXPECT_EQ(hipPeekAtLastError(), hipErrorInvalidDevice);
  EXPECT_STREQ(hipGetErrorName(hipGetLastError()), "hipErrorInvalidDevice");
  EXPECT_EQ(hipGetLastError(), hipSuccess);
}

TEST(Modules, OfEveryKindRun) {
  for (const char* kind : {MODULE_KINDS}) {
    SCOPED_TRACE(kind);
    const DeviceArray<int> values({1, 2, 3, 4});
    require(Module(kind).launch("scale", 4, char{3}, values.data()));
    EXPECT_THAT(values.read(), ElementsAre(1006, 1003, 1012, 1009));
  }
}

TEST(Modules, LoadFromMemoryAndTakePackedArguments) {
  const std::string image = read_file(module_path("bundle"));
  hipModule_t module = nullptr;
  require(hipModuleLoadData(&module, image.data()));

  hipDeviceptr_t offset = nullptr;
  std::size_t size = 0;
  require(hipModuleGetGlobal(&offset, &size, module, "offset"));
  EXPECT_EQ(size, sizeof(int));
  require(hipMemsetD32(offset, 50, 1));

  const DeviceArray<int> values({1, 2, 3, 4});
  struct {
    char factor;
    int* values;
  } arguments = {2, values.data()};
  size = sizeof arguments;
  void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &arguments, HIP_LAUNCH_PARAM_BUFFER_SIZE, &size,
                   HIP_LAUNCH_PARAM_END};
  hipFunction_t scale = nullptr;
  require(hipModuleGetFunction(&scale, module, "scale"));
  require(hipModuleLaunchKernel(scale, 2, 1, 1, 2, 1, 1, 0, nullptr, nullptr, extra));
  EXPECT_THAT(values.read(), ElementsAre(54, 52, 58, 56));
  require(hipModuleUnload(module));
}

TEST(Memory, PinnedAndRegisteredMemoryIsVisibleToKernels) {
  const Module module("bundle");
  int* pinned = nullptr;
  require(hipHostMalloc(&pinned, sizeof(int)));
  std::vector<int> registered(4);
  require(hipHostRegister(registered.data(), sizeof(int) * registered.size(), 0));
  require(module.launch("write_global", 1, pinned, 0));
  require(module.launch("write_global", 1, registered.data(), 3));
  EXPECT_EQ(*pinned, 1);
  EXPECT_THAT(registered, ElementsAre(0, 0, 0, 1));

  hipPointerAttribute_t attributes;
  require(hipPointerGetAttributes(&attributes, pinned));
  EXPECT_EQ(attributes.type, hipMemoryTypeHost);
  require(hipHostUnregister(registered.data()));
  require(hipHostFree(pinned));
}

TEST(Streams, RunTheirWorkInOrder) {
  hipStream_t stream = nullptr;
  hipEvent_t start = nullptr, stop = nullptr;
  require(hipStreamCreate(&stream));
  require(hipEventCreate(&start));
  require(hipEventCreate(&stop));
  const DeviceArray<char> device(6);
  std::string copy = "....";
  require(hipEventRecord(start, stream));
  require(hipMemsetAsync(device.data(), 'a', 6, stream));
  require(hipMemcpyAsync(device.data() + 3, "bc", 2, hipMemcpyHostToDevice, stream));
  require(hipMemcpy2DAsync(copy.data(), 2, device.data(), 3, 2, 2, hipMemcpyDeviceToHost, stream));
  require(hipLaunchHostFunc(
      stream, [](void* text) { *static_cast<std::string*>(text) += '!'; }, &copy));
  require(hipEventRecord(stop, stream));
  require(hipEventSynchronize(stop));
  EXPECT_EQ(copy, "aabc!");
  float milliseconds = -1;
  require(hipEventElapsedTime(&milliseconds, start, stop));
  EXPECT_GE(milliseconds, 0);
  require(hipEventDestroy(start));
  require(hipEventDestroy(stop));
  require(hipStreamDestroy(stream));
}

TEST(Occupancy, IsLimitedByThreadsAndSharedMemory) {
  const Module module("bundle");
  int blocks = 0;
  require(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, module.function("scale"), 500,
                                                             0));
  EXPECT_EQ(blocks, 4);
  require(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, module.function("scale"), 64,
                                                             30000));
  EXPECT_EQ(blocks, 2);
}

} // namespace
} // namespace hipintrin::test
