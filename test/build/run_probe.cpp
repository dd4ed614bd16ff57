// Runs the kernel PROBE_KERNEL of the code object PROBE_FILE through the module API.
#include "test/build/probe/probe.h"

#include <gmock/gmock.h>
#include <hip/hip_runtime_api.h>

#include <cmath>

TEST(Probe, GivesTheRightAnswers) {
  hipModule_t module = nullptr;
  hipFunction_t kernel = nullptr;
  ASSERT_EQ(hipModuleLoad(&module, std::getenv("PROBE_FILE")), hipSuccess);
  ASSERT_EQ(hipModuleGetFunction(&kernel, module, std::getenv("PROBE_KERNEL")), hipSuccess);

  // At that angle, the hardware's sine has lost every digit.
  Probe probe{2, -7, 1e9F, 0, 0, 0, 0, {-1.5F, 1e9F, -INFINITY, NAN}, {1, 1, 1, 1}};
  void* device = nullptr;
  ASSERT_EQ(hipMalloc(&device, sizeof probe), hipSuccess);
  ASSERT_EQ(hipMemcpy(device, &probe, sizeof probe, hipMemcpyHostToDevice), hipSuccess);
  // An OpenMP kernel has a parameter of its own before the user's, which the probe ignores.
  void* arguments[] = {static_cast<void*>(&device), static_cast<void*>(&device)};
  ASSERT_EQ(hipModuleLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr),
            hipSuccess);
  ASSERT_EQ(hipMemcpy(&probe, device, sizeof probe, hipMemcpyDeviceToHost), hipSuccess);

  EXPECT_FLOAT_EQ(probe.arc_tangent, std::atan2(-7.0F, 2.0F));
  EXPECT_FLOAT_EQ(probe.hypotenuse, std::hypot(2.0F, -7.0F));
  EXPECT_EQ(probe.root, std::sqrt(2.0F));
  EXPECT_FLOAT_EQ(probe.sine, std::sin(1e9F));
  EXPECT_THAT(probe.floors, testing::ElementsAre(-2, 32767, -32768, 0));
}
