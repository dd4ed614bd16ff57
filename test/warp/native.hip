// The native model: HIP's meaning, wave-wide.
#define WARP_SUITE "Native"
#include "both_models.h"

#include <type_traits>

DEVICE_CASE(AWarpIsTheWave, 128) {
  const int wave = static_cast<int>(__builtin_amdgcn_wavefrontsize());
  const int start = t / wave * wave;
  EXPECT(static_cast<int>(warpSize), wave);
  EXPECT(__shfl(t, 0), start);
  EXPECT(__shfl_sync(all_lanes, t, 0), start);
  EXPECT(__shfl_xor(t, wave / 2), t ^ wave / 2);
  EXPECT(__popcll(__activemask()), wave);
  EXPECT(__ballot_sync(all_lanes, t % wave == wave - 1), 1ULL << (wave - 1));
  EXPECT(__reduce_max_sync(all_lanes, t), start + wave - 1);
  EXPECT(__ballot(t % wave == 1), 2);
  EXPECT(__any(t % wave == wave - 1), 1);
  EXPECT(__all(t % wave < wave - 1), 0);
  EXPECT(__lane_id(), t % wave);
  static_assert(std::is_same_v<decltype(__ballot_sync(all_lanes, 1)), unsigned long long>);
}

DEVICE_CASE(HipFormsKeepHipResults, 32) {
  EXPECT(__shfl_xor_sync(all_lanes, t, 33, 32), t);
  EXPECT(__shfl_up_sync(all_lanes, t, at_run_time(33), 32), t);
}

DEVICE_CASE(VotesAndWithTheMask, 32) {
  EXPECT(__ballot_sync(0xf0ULL, t % 2), 0xa0);
  EXPECT(__all_sync(0xaaULL, t % 2), 1);
  EXPECT(__any_sync(0x55ULL, t % 2), 0);
  EXPECT(__uni_sync(0x55ULL, t % 2), 1);
  EXPECT(__uni_sync(0x03ULL, t % 2), 0);
#if HIPINTRIN_WAVE_SIZE == 32
  EXPECT(__ballot_sync(0xffffffff, t == 31), 0x8000'0000U);
  EXPECT(__shfl_sync(-1, t, 7), 7);
  EXPECT(__reduce_add_sync(0xffffffff, t), 496);
#endif
}

static __global__ void report_warp_size(Outcome* outcome) { outcome->actual = warpSize; }

HOST_CASE(TheHostSeesTheWave) {
  hipDeviceProp_t properties;
  hipintrin::warp_test::require(hipGetDeviceProperties(&properties, 0));
  return compare_on_host(__LINE__, properties.warpSize,
                         hipintrin::warp_test::launch(report_warp_size, {}).actual);
}
