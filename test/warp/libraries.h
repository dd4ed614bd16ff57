// rocPRIM, hipCUB and cooperative groups stay right beside the library, in either model.
#pragma once

#include "device_case.h"

#include <hip/hip_cooperative_groups.h>
#include <hipcub/block/block_radix_sort.hpp>
#include <hipcub/block/block_reduce.hpp>
#include <rocprim/block/block_scan.hpp>
#include <rocprim/device/config_types.hpp>
#include <rocprim/warp/warp_sort.hpp>

constexpr int threads = 128;

DEVICE_CASE(RocPrim, threads) {
  int sum = 0;
  rocprim::block_scan<int, threads>().inclusive_scan(t, sum);
  EXPECT(sum, t * (t + 1) / 2);

  int key = (t * 5 + 3) % 32;
  rocprim::warp_sort<int, 32>().sort(key);
  EXPECT(key, t % 32);

  const int wave = static_cast<int>(__builtin_amdgcn_wavefrontsize());
  EXPECT(__popcll(rocprim::ballot(1)), wave);
  EXPECT(rocprim::lane_id(), t % wave);
  EXPECT(rocprim::warp_shuffle(t, 0), t / wave * wave);
}

DEVICE_CASE(HipCub, threads) {
  const int sum = hipcub::BlockReduce<int, threads>().Sum(t);
  if (t == 0)
    EXPECT(sum, threads * (threads - 1) / 2);
  unsigned keys[] = {(t * 37U + 11) % threads};
  hipcub::BlockRadixSort<unsigned, threads, 1>().Sort(keys, 0, 8);
  EXPECT(keys[0], t);
}

DEVICE_CASE(CooperativeGroups, threads) {
  namespace cg = cooperative_groups;
  const auto tile = cg::tiled_partition<16>(cg::this_thread_block());
  EXPECT(tile.shfl(t, 3), t / 16 * 16 + 3);
  EXPECT(tile.shfl_down(t, 1), t % 16 == 15 ? t : t + 1);
#if HIP_VERSION_MAJOR >= 7
  EXPECT(tile.ballot(t % 16 == t / 16), 1 << t / 16);
  EXPECT(tile.any(t == 50), t / 16 == 3);
  EXPECT(tile.match_any(t % 2), 0x5555 << t % 2);
#endif
  if (t % 2 == 1) {
    const int wave = static_cast<int>(__builtin_amdgcn_wavefrontsize());
    const auto odd = cg::coalesced_threads();
    EXPECT(odd.size(), wave / 2);
    EXPECT(odd.shfl(t, 1), t / wave * wave + 3);
  }
}

HOST_CASE(RocPrimSeesTheWaveOnTheHost) {
  int wave = 0;
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
  hipintrin::warp_test::require(hipDeviceGetAttribute(&wave, hipDeviceAttributeWarpSize, 0));
#pragma clang diagnostic pop
  unsigned seen = 0;
  hipintrin::warp_test::require(rocprim::host_warp_size(0, seen));
  return compare_on_host(__LINE__, seen, wave);
}
