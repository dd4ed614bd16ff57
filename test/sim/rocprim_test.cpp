// rocPRIM is proven on hardware. If it is right here, that speaks for the simulator's DPP,
// permutes, LDS and barriers.
#include "launch.h"
#include "rocprim_kernels.h"

#include <gtest/gtest.h>
#include <random>

namespace hipintrin::test {
namespace {

void check(const RocprimKernel& subject, const std::vector<int>& values,
           const std::vector<int>& results) {
  int total = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::size_t position = i % subject.group_size;
    const int before = position == 0 ? 0 : total;
    total = subject.combine == Combine::sum ? before + values[i] : std::max(before, values[i]);
    if (subject.collective != Collective::reduce)
      ASSERT_EQ(results[i], subject.collective == Collective::inclusive_scan ? total : before)
          << "thread " << i;
    else if (position == subject.group_size - 1)
      ASSERT_EQ(results[i - position], total) << "thread " << i - position;
  }
}

TEST(Rocprim, ReductionsAndScansAreRight) {
  constexpr unsigned blocks = 5;
  std::mt19937 random(1);
  std::vector<int> values(std::size_t{blocks} * rocprim_block_size);
  for (int& value : values)
    value = static_cast<int>(random() % 30000); // Any block's sum is exact as a float.
  const DeviceArray<int> in(values);
  const unsigned wave_size = device_properties().warpSize;
  for (const RocprimKernel& subject : rocprim_kernels()) {
    if (subject.is_warp && subject.group_size > wave_size)
      continue;
    SCOPED_TRACE(testing::Message()
                 << subject.name << ", collective " << static_cast<int>(subject.collective)
                 << ", groups of " << subject.group_size);
    const DeviceArray<int> out(values.size());
    launch(subject.kernel, {blocks, rocprim_block_size}, in.data(), out.data());
    check(subject, values, out.read());
  }
}

} // namespace
} // namespace hipintrin::test
