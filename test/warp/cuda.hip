// CUDA's model: a warp is 32 lanes on every target.
// lint-flags: -DHIPINTRIN_WARP32
#define WARP_SUITE "Cuda"
#include "both_models.h"

#include <type_traits>

static_assert(warpSize == 32);

static __device__ void expect_warps_of_32(Outcome* outcome, int t, int threads) {
  const int start = t / 32 * 32;
  const int size = min(threads - start, warpSize);
  const unsigned existing = 0xffffffff >> (32 - size);
  EXPECT(hipintrin::lane_id(), t % 32);
  EXPECT(__activemask(), existing);
  EXPECT(__shfl_sync(0xffffffff, t, 0), start);
  EXPECT(__ballot_sync(0xffffffff, t == 33), start == 32 ? 2 : 0);
  EXPECT(__any_sync(0xffffffff, t == 33), start == 32);
  EXPECT(__all_sync(0xffffffff, t != 33), start != 32);
  EXPECT(__uni_sync(0xffffffff, t == 33), start != 32);
  EXPECT(__match_any_sync(0xffffffff, t % 2), 0x5555'5555U << t % 2 & existing);
  int equal = 0;
  EXPECT(__match_all_sync(0xffffffff, start, &equal), existing);
  EXPECT(__reduce_add_sync(0xffffffff, 1), size);
  EXPECT(__reduce_max_sync(__activemask(), t), start + size - 1);
}

DEVICE_CASE(BlockOf64, 64) { expect_warps_of_32(outcome, t, 64); }
DEVICE_CASE(BlockOf96, 96) { expect_warps_of_32(outcome, t, 96); }
DEVICE_CASE(BlockOf45, 45) { expect_warps_of_32(outcome, t, 45); }
DEVICE_CASE(BlockOf32By4, 32, 4) { expect_warps_of_32(outcome, t, 128); }
DEVICE_CASE(BlockOf7By5By3, 7, 5, 3) { expect_warps_of_32(outcome, t, 105); }

DEVICE_CASE(WarpsOfOneWaveMayDiverge, 64) {
  if (t >= 32)
    EXPECT(__reduce_add_sync(0xffffffff, t), 1520);
  else
    EXPECT(__ballot_sync(0xffffffff, t < 4), 0xf);
}

DEVICE_CASE(ButterflyFromWarpSize, 64) {
  int sum = t;
  for (int offset = warpSize / 2; offset > 0; offset /= 2)
    sum += __shfl_xor_sync(0xffffffff, sum, offset);
  EXPECT(sum, t < 32 ? 496 : 1520);
}

DEVICE_CASE(WideMasksAreNarrowed, 64) {
  EXPECT(__ballot_sync(0xffffffffULL, 1), 0xffffffff);
  EXPECT(__ballot_sync(0xffff'ffff'0000'00ffULL, 1), 0xff);
  EXPECT(__reduce_add_sync(0xffffffffULL, 1), 32);
  EXPECT(__shfl_xor_sync(0xffffffffULL, t, 33), t ^ 1);
  static_assert(std::is_same_v<decltype(__ballot_sync(all_lanes, 1)), unsigned>);
  static_assert(std::is_same_v<decltype(__activemask()), unsigned>);
}

DEVICE_CASE(DefaultWidthsAre32, 64) {
  const float start = real(t - t % 32);
  const float own = real(t);
  EXPECT(__shfl(own, 0), start);
  EXPECT(__shfl_down(t, 1), t % 32 == 31 ? t : t + 1);
  EXPECT(__shfl(__float2half(own), 0), __float2half(start));
  EXPECT(__shfl(__float2half2_rn(own), 0), __float2half2_rn(start));
  EXPECT(__shfl_sync(0xffffffffULL, __float2bfloat16(own), 0), __float2bfloat16(start));
}

DEVICE_CASE(LocalsMayBeNamedWarpSize, 1) {
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wshadow"
  const int warpSize = 7;
#pragma clang diagnostic pop
  EXPECT(warpSize, 7);
  EXPECT(std::min(::warpSize, at_run_time(99)), 32);
}

HOST_CASE(TheHostSees32) {
  hipDeviceProp_t properties;
  hipintrin::warp_test::require(hipGetDeviceProperties(&properties, 0));
  return compare_on_host(__LINE__, properties.warpSize, warpSize);
}
