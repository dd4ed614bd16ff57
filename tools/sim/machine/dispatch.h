#pragma once

#include "loader/kernel.h"
#include "machine/memory.h"

#include <array>

namespace hipintrin::sim {

class HostServices;
struct Block;

constexpr u64 shader_clock_khz = 1'000'000, wall_clock_khz = 100'000;

/// In the last word of a buffer descriptor. Only the one for scratch has it.
constexpr u32 buffer_adds_lane_id = 1 << 23;

using Extent = std::array<u32, 3>;

constexpr u64 volume(const Extent& extent) { return u64{extent[0]} * extent[1] * extent[2]; }

/// One launch of a kernel, with its arguments in place.
struct Dispatch {
  const Kernel* kernel = nullptr;
  const MemoryMap* memory = nullptr;
  HostServices* services = nullptr;
  Extent workgroups = {}, workgroup_size = {};
  u32 lds_bytes = 0;
  u32 scratch_bytes = 0; ///< For each lane.
  u64 kernarg = 0, packet = 0, queue = 0;
  u64 start_clock = 0;
  bool is_cooperative = false; ///< All workgroups must make progress together.
  bool records_path = false;
  /// A cooperative launch runs on one host thread.
  mutable u64 grid_barrier_arrivals = 0;

  u32 waves_in_workgroup() const {
    return (volume(workgroup_size) + kernel->wave_size - 1) / kernel->wave_size;
  }
};

struct Statistics {
  static constexpr u64 longest_path = 100'000;

  u64 instructions = 0;
  u64 end_clock = 0;
  /// What the first wave ran. Once it is `longest_path` instructions long, no more is added.
  std::vector<const Block*> path;
  bool path_is_whole = true;
};

/// Runs every wave to its end.
Statistics run(const Dispatch& dispatch);

} // namespace hipintrin::sim
