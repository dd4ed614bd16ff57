#pragma once

#include "machine/dispatch.h"
#include "machine/wave.h"

namespace hipintrin::sim {

/// The waves and the LDS of a workgroup. One is used for many workgroups in turn.
class Workgroup {
public:
  void start(const Dispatch& dispatch, u64 index);
  /// Gives each wave a turn. Returns false once all have ended.
  bool advance(Statistics& statistics);

private:
  void start_wave(Wave& wave);
  template <bool records_path> void run_wave(Wave& wave, Statistics& statistics);

  const Dispatch* dispatch_ = nullptr;
  const Step* first_step_ = nullptr;
  std::vector<std::unique_ptr<Wave>> waves_;
  u32 wave_count_ = 0;
  std::vector<std::byte> lds_, scratch_;
  u64 steps_ = 0, path_length_ = 0;
  bool records_path_ = false;
};

} // namespace hipintrin::sim
