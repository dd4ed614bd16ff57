#include "language_kernels.h"
#include "launch.h"

#include <algorithm>
#include <gtest/gtest.h>
#include <numeric>
#include <random>

namespace hipintrin::test {
namespace {

using Words = std::vector<std::uint64_t>;

template <class Function> std::vector<int> tabulate(int count, Function function) {
  std::vector<int> values(count);
  for (int i = 0; i < count; ++i)
    values[i] = function(i);
  return values;
}

TEST(Language, ArithmeticMatchesTheHost) {
  constexpr std::size_t count = 1000;
  std::mt19937_64 random(1);
  Words pairs(2 * count), expected(arithmetic_results * count);
  for (std::uint64_t& word : pairs)
    word = static_cast<std::int64_t>(random()) >> random() % 64;
  for (std::size_t i = 0; i < count; ++i)
    arithmetic(pairs[2 * i], pairs[2 * i + 1], &expected[arithmetic_results * i]);

  const DeviceArray<std::uint64_t> in(pairs), varying(expected.size()), uniform(expected.size());
  launch(run_arithmetic, {count / 100, 100}, in.data(), varying.data());
  for (std::size_t i = 0; i < count; ++i)
    launch(run_uniform_arithmetic, {1, 1}, pairs[2 * i], pairs[2 * i + 1],
           uniform.data() + arithmetic_results * i);
  for (const Words& actual : {varying.read(), uniform.read()})
    for (std::size_t i = 0; i < actual.size(); ++i)
      ASSERT_EQ(actual[i], expected[i])
          << "result " << i % arithmetic_results << " of pair " << i / arithmetic_results;
}

TEST(Language, EveryThreadOfAThreeDimensionalGridRunsOnce) {
  constexpr unsigned threads = 5 * 3 * 7, blocks = 2 * 3 * 4;
  const DeviceArray<unsigned> out(std::size_t{threads} * blocks);
  launch(write_coordinates, {{2, 3, 4}, {5, 3, 7}}, out.data());
  const unsigned wave_size = device_properties().warpSize;
  const std::vector<unsigned> actual = out.read();
  for (unsigned i = 0; i < actual.size(); ++i)
    ASSERT_EQ(actual[i], i * 64 + i % threads % wave_size + 4);
}

TEST(Language, ArgumentsOfMixedSizesArrive) {
  const DeviceArray<double> out(1);
  launch(take_arguments, {1, 1}, 1, {-20, 60000, 1LL << 40, 0.5}, -300, out.data());
  EXPECT_EQ(out.read()[0], 1 - 20 + 60000 + 0x1p40 + 0.5 - 300);
}

TEST(Language, StaticAndDynamicSharedMemoryMeetAtABarrier) {
  const auto value = [](int i) { return (i - 300) * 4099; };
  const DeviceArray<int> values(tabulate(600, value));
  launch(reverse_in_shared_memory, {3, 200, 200}, values.data());
  EXPECT_EQ(values.read(),
            tabulate(600, [&](int i) { return value(i / 200 * 200 + 199 - i % 200); }));
}

void expect_totals(const Totals& totals, int threads) {
  EXPECT_EQ(std::tuple(totals.sum, totals.least, totals.most),
            std::tuple(threads * (threads - 1) / 2, 1 - threads, threads - 1));
  EXPECT_EQ(std::tuple(totals.bits, totals.wrapped, totals.exchanges),
            std::tuple(0x7fffffffU, threads % 7U, 3U * threads));
  EXPECT_EQ(std::tuple(totals.wide, totals.single, totals.twice),
            std::tuple((1ULL << 31) * threads, 0.5f * static_cast<float>(threads), 0.25 * threads));
}

TEST(Language, AtomicsWorkInGlobalAndSharedMemory) {
  const DeviceArray<Totals> global(1), shared(1);
  launch(accumulate, {6, 90}, global.data(), shared.data());
  expect_totals(global.read()[0], 6 * 90);
  expect_totals(shared.read()[0], 90);
}

TEST(Language, CallsMayBeIndirectDivergentAndRecursive) {
  constexpr int fibonacci[] = {0, 1, 1, 2, 3, 5, 8, 13, 21};
  const DeviceArray<int> out(70);
  launch(call_functions, {1, 70}, 9, out.data());
  EXPECT_EQ(out.read(),
            tabulate(70, [&](int i) { return i % 2 == 0 ? fibonacci[i % 9] : -(i % 9); }));
}

TEST(Language, PrivateArraysTakeRunTimeIndices) {
  const DeviceArray<int> indices(tabulate(100, [](int i) { return 99 - i; })), out(100);
  launch(index_private_arrays, {1, 100}, indices.data(), out.data());
  EXPECT_EQ(out.read(),
            tabulate(100, [](int i) { return (99 - i) * i + (i % 16 == 1 ? 1000 : i); }));
}

TEST(Language, FlatPointersReachEveryAddressSpace) {
  const DeviceArray<int> global(1), out(3);
  launch(classify_pointers, {1, 1}, global.data(), out.data());
  EXPECT_EQ(out.read(), (std::vector{1, 12, 103}));
}

TEST(Language, AWaveMaySpinOnAnother) {
  const DeviceArray<int> out(1);
  launch(spin_between_waves, {1, 128}, out.data());
  EXPECT_EQ(out.read()[0], 42);
}

TEST(Language, ACooperativeGridSynchronises) {
  const DeviceArray<int> values(500), out(500);
  int *first = values.data(), *second = out.data();
  void* arguments[] = {static_cast<void*>(&first), static_cast<void*>(&second)};
  require(hipLaunchCooperativeKernel(reinterpret_cast<const void*>(synchronise_grid), 5, 100,
                                     arguments, 0, nullptr));
  EXPECT_EQ(out.read(), tabulate(500, [](int i) { return 3 * (499 - i); }));
}

TEST(Language, DeviceConstantAndManagedVariablesAreShared) {
  const DeviceArray<int> out(1);
  require(set_device_factor(3));
  managed_value() += 1;
  launch(use_variables, {1, 1}, out.data());
  EXPECT_EQ(out.read()[0], 100 * 3 + 8);
  int counter = 0;
  require(get_device_counter(&counter));
  EXPECT_EQ(counter, 101);
  EXPECT_EQ(managed_value(), -1);
}

TEST(Language, KernelsAllocateFromTheHeap) {
  const DeviceArray<int> out(100);
  launch(use_heap, {1, 100}, out.data());
  EXPECT_EQ(out.read(), tabulate(100, [](int i) { return i; }));
}

TEST(Language, ClocksAdvanceDuringSleep) {
  const DeviceArray<long long> out(2);
  launch(measure_sleep, {1, 1}, out.data());
  EXPECT_GT(out.read()[0], 100);
  EXPECT_GT(out.read()[1], 0);
}

TEST(Language, PrintfFormatsOnTheHost) {
  testing::internal::CaptureStdout();
  launch(print_values, {1, 2}, -12);
  require(hipDeviceSynchronize());
  const std::string line =
      ": -12  3.14 0x10000000000 z left  |   7 -3% a string that is longer than "
      "one hostcall packet can hold\n";
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "0" + line + "1" + line);
}

TEST(LanguageDeathTest, AFailedAssertionEndsTheProgram) {
  launch(assert_positive, {1, 1}, 1);
  EXPECT_DEATH(launch(assert_positive, {1, 1}, 0), "Device-side assertion .number > 0. failed");
}

} // namespace
} // namespace hipintrin::test
