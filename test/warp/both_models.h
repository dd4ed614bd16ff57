// Cases that hold in either warp model. native.hip and cuda.hip each include them.
#pragma once

#include "device_case.h"

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

constexpr unsigned long long all_lanes = ~0ULL;

__device__ inline float real(int i) { return static_cast<float>(i); }

struct Odd {
  char bytes[3];
};
struct Large {
  __device__ explicit Large(int seed)
      : id(seed), weight(seed * 0.5), tag(static_cast<char>(seed)) {}
  int id;
  double weight;
  char tag;
};
enum class Colour : short {};

template <class Make> __device__ void expect_shuffles(Outcome* outcome, int t, Make make) {
  const int lane = t % 32;
  EXPECT(__shfl_sync(0xffffffff, make(t), 5, 32), make(t - lane + 5));
  EXPECT(__shfl_up_sync(-1, make(t), 3, 32), make(lane < 3 ? t : t - 3));
  EXPECT(__shfl_down_sync(all_lanes, make(t), at_run_time(3), 32), make(lane > 28 ? t : t + 3));
  EXPECT(__shfl_xor_sync(-1L, make(t), 1), make(t ^ 1));
}

DEVICE_CASE(ShufflesTakeEveryType, 64) {
  static __shared__ int slots[64];
  expect_shuffles(outcome, t, [](int i) { return static_cast<signed char>(-i); });
  expect_shuffles(outcome, t, [](int i) { return i % 3 == 0; });
  expect_shuffles(outcome, t, [](int i) { return static_cast<Colour>(i * 300); });
  expect_shuffles(outcome, t, [](int i) { return i * 0x1'0000'0001L; });
  expect_shuffles(outcome, t, [](int i) { return __int_as_float(0x7f800001 + i); });
  expect_shuffles(outcome, t, [](int i) { return i / 3.0; });
  expect_shuffles(outcome, t, [](int i) { return &slots[i]; });
  expect_shuffles(outcome, t, [](int i) { return __ushort_as_half(0x7c01 + i); });
  expect_shuffles(outcome, t, [](int i) { return __floats2half2_rn(real(i), real(-i)); });
  expect_shuffles(outcome, t, [](int i) { return __ushort_as_bfloat16(0x7f81 + i); });
  expect_shuffles(outcome, t, [](int i) {
    return __hip_bfloat162(__ushort_as_bfloat16(i), __ushort_as_bfloat16(~i));
  });
  expect_shuffles(outcome, t, [](int i) { return Odd{{1, static_cast<char>(i), 2}}; });

  const Large large = __shfl_xor_sync(all_lanes, Large(t), 7);
  EXPECT(large.id, t ^ 7);
  EXPECT(large.weight, (t ^ 7) * 0.5);
  EXPECT(large.tag, t ^ 7);
}

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wsometimes-uninitialized"
DEVICE_CASE(UnreadLanesMayBeUninitialised, 64) {
  int value;
  if (t % 32 == 0)
    value = at_run_time(t + 9);
  EXPECT(__shfl_sync(0xffffffff, value, 0, 32), t / 32 * 32 + 9);
  EXPECT(__shfl(value, 0, 32), t / 32 * 32 + 9);
}
#pragma clang diagnostic pop

DEVICE_CASE(LaneOperandsWrapAsInCuda, 64) {
  EXPECT(__shfl_sync(0xffffffff, t, t + 4, 32), t / 32 * 32 + (t + 4) % 32);
  EXPECT(__shfl_xor_sync(0xffffffff, t, 33, 32), t ^ 1);
  EXPECT(__shfl_up_sync(0xffffffff, t, at_run_time(33), 32), t % 32 == 0 ? t : t - 1);
  EXPECT(__shfl_down_sync(0xffffffff, t, 33, 16), t % 16 == 15 ? t : t + 1);
  EXPECT(__shfl_down(t, 33, 32), t);
}

DEVICE_CASE(AWidthOf64SpansTheWave, 64) {
  const bool has_64_lanes = __builtin_amdgcn_wavefrontsize() == 64;
  EXPECT(__shfl_xor_sync(0xffffffff, t, 32, 64), has_64_lanes ? t ^ 32 : t);
  EXPECT(__shfl_sync(0xffffffff, t, 40, 64), has_64_lanes ? 40 : t / 32 * 32 + 8);
}

DEVICE_CASE(InactiveLanesReadAsZero, 20) {
  int sum = t + 1;
  float real_sum = static_cast<float>(t + 1);
  for (int offset = 16; offset > 0; offset /= 2) {
    sum += __shfl_xor_sync(0xffffffff, sum, offset, 32);
    real_sum += __shfl_down_sync(0xffffffff, real_sum, offset, 32);
  }
  if (t == 0) {
    EXPECT(sum, 210);
    EXPECT(real_sum, 210);
  }
}

DEVICE_CASE(ShuffledValuesFeedReversedInstructions, 64) {
  const int other = at_run_time(t * t);
  EXPECT(other - __shfl_xor(t, 1, 32), other - (t ^ 1));
  EXPECT(other << __shfl_xor(t % 8, 2, 32), other << (t % 8 ^ 2));
  EXPECT(other - __float_as_int(__shfl(__int_as_float(t), 3, 16)), other - (t / 16 * 16 + 3));
  EXPECT(real(other) - __shfl_xor(real(t), 1, 32), other - (t ^ 1));
}

DEVICE_CASE(SyncwarpOrdersSharedMemory, 64) {
  static __shared__ int slots[64];
  slots[t] = t;
  __syncwarp();
  const int neighbour = slots[t ^ 1];
  __syncwarp(0xffffffff);
  slots[t ^ 2] = neighbour;
  __syncwarp(all_lanes);
  EXPECT(slots[t], t ^ 3);
}

// The sum, least and greatest of the first n lanes' values, where lane i holds make(i) and those
// rise.
template <class Make> __device__ void expect_reductions(Outcome* outcome, int t, Make make) {
  constexpr int n = 13;
  auto sum = make(0);
  for (int i = 1; i < n; ++i)
    sum = sum + make(i);
  // With the other lanes absent, and then present as a second group.
  if (t < n) {
    EXPECT(__reduce_add_sync(all_lanes, make(t)), sum);
    EXPECT(__reduce_min_sync(all_lanes, make(t)), make(0));
    EXPECT(__reduce_max_sync(all_lanes, make(t)), make(n - 1));
  }
  const unsigned long long group = (1ULL << n) - 1;
  const unsigned long long mask = t < n ? group : ~group;
  const auto total = __reduce_add_sync(mask, make(t));
  if (t < n)
    EXPECT(total, sum);
  EXPECT(__reduce_min_sync(mask, make(t)), make(t < n ? 0 : n));
  EXPECT(__reduce_max_sync(mask, make(t)), make(t < n ? n - 1 : 31));
}

DEVICE_CASE(ReductionsTakeEveryType, 32) {
  expect_reductions(outcome, t, [](int i) { return i - 20; });
  expect_reductions(outcome, t, [](int i) { return 0x7ffffff8U + i; });
  expect_reductions(outcome, t, [](int i) { return (i - 5) * 0x1'8000'0000L; });
  expect_reductions(outcome, t,
                    [](int i) { return 0x7fff'fffa'0000'0000ULL + i * 0xc000'0000ULL; });
  expect_reductions(outcome, t, [](int i) { return real(i) / 4 - 20; });
  expect_reductions(outcome, t, [](int i) { return i * 0x1p-40 + 1; });
  expect_reductions(outcome, t, [](int i) { return __float2half(real(i - 40)); });

  const unsigned long long bit = 1ULL << (2 * t);
  EXPECT(__reduce_or_sync(all_lanes, bit), 0x5555'5555'5555'5555ULL);
  EXPECT(__reduce_and_sync(all_lanes, ~bit), 0xaaaa'aaaa'aaaa'aaaaULL);
  EXPECT(__reduce_xor_sync(all_lanes, bit | 2), 0x5555'5555'5555'5555ULL);
  if (t == 0 || t == 2) {
    EXPECT(__reduce_or_sync(0b101ULL, t == 0 ? 2 : 4), 6);
    EXPECT(__reduce_and_sync(0b101ULL, t == 0 ? 2 : 4), 0);
  }
}

// Each length of a warp's first few lanes, on values for which 0 is no identity.
DEVICE_CASE(ReductionsOfAPrefix, 64) {
  const int size = warpSize;
  const int lane = t % size;
  for (int n = 1; n <= size; ++n) {
    if (lane < n) {
      const unsigned long long mask = all_lanes >> (64 - n);
      EXPECT(__reduce_add_sync(mask, lane + 1), n * (n + 1) / 2);
      EXPECT(__reduce_min_sync(all_lanes, 100 - lane), 101 - n);
      EXPECT(__reduce_max_sync(mask, lane - 100L), n - 101);
      EXPECT(__reduce_max_sync(all_lanes, real(lane - 100)), n - 101);
      EXPECT(__reduce_and_sync(mask, ~(1ULL << lane)), ~mask);
    }
  }
}

DEVICE_CASE(ReductionsOfAConstantWithHoles, 32) {
  if (t % 3 == 0) {
    EXPECT(__reduce_add_sync(all_lanes, 1), 11);
    EXPECT(__reduce_add_sync(all_lanes, 1LL), 11);
    EXPECT(__reduce_add_sync(all_lanes, 2.F), 22);
    EXPECT(__reduce_xor_sync(all_lanes, 5U), 5);
  }
}

DEVICE_CASE(MatchesCompareBits, 32) {
  const float values[] = {__builtin_nanf(""), 0.F, -0.F, 1.F};
  const unsigned same_position = 0x1111'1111U << t % 4;
  EXPECT(__match_any_sync(all_lanes, values[t % 4]), same_position);
  EXPECT(__match_any_sync(all_lanes, static_cast<double>(values[t % 4])), same_position);
  EXPECT(__match_any_sync(all_lanes, __float2half(values[t % 4])), same_position);
  EXPECT(__match_any_sync(all_lanes, outcome + t % 4), same_position);
  int equal = 0;
  EXPECT(__match_all_sync(all_lanes, values[0], &equal), 0xffff'ffffU);
  EXPECT(equal, 1);
  EXPECT(__match_all_sync(all_lanes, static_cast<long>(t / 31) << 40, &equal), 0);
  EXPECT(equal, 0);
}

DEVICE_CASE(AReductionKeyedByAMatch, 32) {
  const auto peers = __match_any_sync(__activemask(), t % 5);
  int sum = 0;
  for (int i = t % 5; i < 32; i += 5)
    sum += i;
  EXPECT(__reduce_add_sync(peers, t), sum);
}

DEVICE_CASE(FunctionsAreAlsoInTheNamespace, 32) {
  EXPECT(hipintrin::shfl_xor_sync(all_lanes, t, 1), t ^ 1);
  EXPECT(hipintrin::__shfl_xor_sync(all_lanes, t, 1), t ^ 1);
  EXPECT(hipintrin::reduce_add_sync(all_lanes, t), 496);
  EXPECT(hipintrin::lane_id(), t);
  EXPECT(hipintrin::float2int_rd(at_run_time(3e9F)), 0x7fffffff);
  EXPECT(hipintrin::__popc(t), __builtin_popcount(t));
}

DEVICE_CASE(FindFirstSetTakesEveryIntegerType, 1) {
  EXPECT(__ffsll(1UL << 40), 41);
  EXPECT(__ffsll(1L << 40), 41);
  EXPECT(__ffsll(1ULL << 40), 41);
  EXPECT(__ffsll(1LL << 40), 41);
  EXPECT(__ffsll(8), 4);
  EXPECT(__ffs(at_run_time(8UL)), 4);
  EXPECT(__ffs(static_cast<short>(0)), 0);
}
