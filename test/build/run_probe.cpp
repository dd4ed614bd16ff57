// Runs the kernel PROBE_KERNEL of the code object PROBE_FILE through the module API.
#include "test/build/probe/probe.h"
#include "test/build/project/work_queue.h"

#include <gmock/gmock.h>
#include <hip/hip_runtime_api.h>

#include <cmath>

namespace {

template <class Data> void run_kernel(Data& data, unsigned threads) {
  hipModule_t module = nullptr;
  hipFunction_t kernel = nullptr;
  ASSERT_EQ(hipModuleLoad(&module, std::getenv("PROBE_FILE")), hipSuccess);
  ASSERT_EQ(hipModuleGetFunction(&kernel, module, std::getenv("PROBE_KERNEL")), hipSuccess);

  void* device = nullptr;
  ASSERT_EQ(hipMalloc(&device, sizeof data), hipSuccess);
  ASSERT_EQ(hipMemcpy(device, &data, sizeof data, hipMemcpyHostToDevice), hipSuccess);
  // An OpenMP kernel has a parameter of its own before the user's, which the probe ignores.
  void* arguments[] = {static_cast<void*>(&device), static_cast<void*>(&device)};
  ASSERT_EQ(hipModuleLaunchKernel(kernel, 1, 1, 1, threads, 1, 1, 0, nullptr, arguments, nullptr),
            hipSuccess);
  ASSERT_EQ(hipMemcpy(&data, device, sizeof data, hipMemcpyDeviceToHost), hipSuccess);
}

} // namespace

TEST(WorkQueues, KeepTheirLanesTogether) {
  WorkQueue queues[work_queue_count] = {};
  run_kernel(queues, 32);
  for (const WorkQueue& queue : queues)
    EXPECT_THAT(queue.lanes_at_job, testing::Each(32));
}

TEST(Probe, GivesTheRightAnswers) {
  // At that angle, the hardware's sine has lost every digit.
  Probe probe{2, -7, 1e9F, 0, 0, 0, 0, {-1.5F, 1e9F, -INFINITY, NAN}, {1, 1, 1, 1}};
  run_kernel(probe, 1);

  EXPECT_FLOAT_EQ(probe.arc_tangent, std::atan2(-7.0F, 2.0F));
  EXPECT_FLOAT_EQ(probe.hypotenuse, std::hypot(2.0F, -7.0F));
  EXPECT_EQ(probe.root, std::sqrt(2.0F));
  EXPECT_FLOAT_EQ(probe.sine, std::sin(1e9F));
  EXPECT_THAT(probe.floors, testing::ElementsAre(-2, 32767, -32768, 0));
}
