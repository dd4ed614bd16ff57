// Damaged code objects, faulty kernels and misused calls each get a message that names the cause.
#include "module.h"
#include "scratch_file.h"

#include <gmock/gmock.h>
#include <random>

namespace hipintrin::test {
namespace {

using testing::HasSubstr;

const auto faults = testing::ExitedWithCode(125);

struct Outcome {
  hipError_t error;
  std::string message;
};

template <class Call> Outcome outcome_of(Call call) {
  testing::internal::CaptureStderr();
  const hipError_t error = call();
  EXPECT_EQ(hipGetLastError(), error);
  return {error, testing::internal::GetCapturedStderr()};
}

Outcome load(const std::string& image) {
  const ScratchFile file(image);
  return outcome_of([&] {
    hipModule_t module = nullptr;
    const hipError_t error = hipModuleLoad(&module, file.path().c_str());
    return error == hipSuccess ? hipModuleUnload(module) : error;
  });
}

void expect_refusal(const Outcome& outcome, hipError_t error, const char* cause) {
  EXPECT_EQ(outcome.error, error);
  EXPECT_THAT(outcome.message, HasSubstr(cause));
}

TEST(BadImage, TruncatedOnesAreRefused) {
  for (const char* kind : {MODULE_KINDS}) {
    const std::string image = read_file(module_path(kind));
    for (std::size_t size = 24; size < image.size(); size += size / 8) {
      SCOPED_TRACE(testing::Message() << kind << " cut to " << size << " bytes");
      expect_refusal(load(image.substr(0, size)), hipErrorInvalidImage, "truncated");
    }
  }
}

TEST(BadImage, ForeignOnesAreRefused) {
  expect_refusal(load(""), hipErrorInvalidImage,
                 "neither an ELF code object nor an offload bundle");
  expect_refusal(load(".version 8.0\n.target sm_90\n"), hipErrorInvalidImage, "neither an ELF");
  expect_refusal(load(read_file("/proc/self/exe")), hipErrorInvalidImage, "for another machine");
  expect_refusal(load(read_file(module_path("other-target"))), hipErrorNoBinaryForGpu,
                 "not built for gfx1100, only for gfx90a");
  hipModule_t module = nullptr;
  expect_refusal(outcome_of([&] { return hipModuleLoad(&module, "no such file"); }),
                 hipErrorFileNotFound, "'no such file'");
}

TEST(BadImage, RandomDamageLoadsOrIsRefused) {
  std::mt19937 random(1);
  for (const char* kind : {MODULE_KINDS}) {
    const std::string image = read_file(module_path(kind));
    unsigned refused = 0;
    for (int trial = 0; trial < 200; ++trial) {
      std::string damaged = image;
      for (int i = 0; i < 4; ++i) {
        // Headers lie at both ends.
        const std::size_t position = random() % (1 + random() % image.size());
        damaged[random() % 2 == 0 ? position : image.size() - 1 - position] =
            static_cast<char>(random());
      }
      const Outcome outcome = load(damaged);
      EXPECT_EQ(outcome.error == hipSuccess,
                outcome.message.find("cannot load") == std::string::npos);
      refused += outcome.error != hipSuccess;
    }
    EXPECT_GT(refused, 0U) << kind;
  }
}

TEST(BadKernel, StrayAccessesAreFaults) {
  const Module module("bundle");
  const DeviceArray<int> values(10);
  const auto run = [&](const char* kernel, int index, unsigned threads = 1) {
    require(module.launch(kernel, threads, values.data(), index));
  };
  run("write_global", 9);
  run("write_shared", 15);
  run("write_private", 15);
  EXPECT_EXIT(run("write_global", 10), faults,
              "out-of-bounds access: lane 0 writes 4 bytes at address 0x[0-9a-f]+, offset 40 of an "
              "allocation of 40 bytes.*kernel write_global on gfx1100.*at 0x.*global_store_b32");
  EXPECT_EXIT(run("write_global", -1), faults, "out-of-bounds access");
  EXPECT_EXIT(run("read_global", 4, 8), faults, "out-of-bounds access: lane 6 reads");
  EXPECT_EXIT(run("write_shared", 16), faults, "LDS address 0x40, where the kernel has 64 bytes");
  EXPECT_EXIT(run("write_private", 100), faults, "scratch address");
  EXPECT_EXIT(run("write_constant", 0), faults, "read-only");
  EXPECT_EXIT(run("add_misaligned", 2), faults, "misaligned atomic");
  EXPECT_EXIT(run("call_data", 0), faults, "holds no code.*s_swappc_b64");
}

TEST(BadKernel, HostAndFreedMemoryAreOutOfBounds) {
  const Module module("bundle");
  int on_host = 0;
  int* const freed = DeviceArray<int>(1).data();
  for (int* pointer : {&on_host, freed, static_cast<int*>(nullptr)})
    EXPECT_EXIT(require(module.launch("write_global", 1, pointer, 0)), faults,
                "out-of-bounds access");
}

TEST(BadCall, IsRefused) {
  const Module module("bundle");
  const DeviceArray<int> values(10);
  int host[11] = {};
  expect_refusal(outcome_of([&] { return module.launch("write_global", 1025, values.data(), 0); }),
                 hipErrorInvalidConfiguration,
                 "cannot launch write_global: its blocks may have at most 1024 threads");
  expect_refusal(outcome_of([&] { return module.launch("write_global", 0, values.data(), 0); }),
                 hipErrorInvalidConfiguration, "is 0 or too large");
  expect_refusal(outcome_of([&] {
                   return hipMemcpy(host, values.data(), sizeof host, hipMemcpyDeviceToHost);
                 }),
                 hipErrorInvalidValue, "out-of-bounds copy or fill of 44 bytes");
  expect_refusal(outcome_of([&] { return hipFree(values.data() + 1); }), hipErrorInvalidValue,
                 "not the start of an allocation");
  void* huge = nullptr;
  EXPECT_EQ(outcome_of([&] { return hipMalloc(&huge, ~std::size_t{0}); }).error,
            hipErrorOutOfMemory);
  hipFunction_t function = nullptr;
  EXPECT_EQ(
      outcome_of([&] { return hipModuleGetFunction(&function, module.handle(), "absent"); }).error,
      hipErrorNotFound);
}

TEST(BadCall, OneThatIsNotSimulatedIsNamed) {
  hipGraph_t graph = nullptr;
  EXPECT_EXIT(require(hipGraphCreate(&graph, 0)), faults,
              "calls hipGraphCreate, which is not simulated");
}

} // namespace
} // namespace hipintrin::test
