#pragma once

#include "isa/target.h"

#include <string>

namespace hipintrin::sim {

/// `lenient` stops like `stop`, but not for what AMD's own libraries do on hardware.
enum class HazardPolicy { lenient, stop, report };
enum class VectorLevel { baseline, avx2, avx512 };

/// What the HIPINTRIN_SIM_* environment variables ask for.
struct Settings {
  const Target* target = nullptr;
  HazardPolicy hazards = HazardPolicy::lenient;
  VectorLevel vectors = VectorLevel::baseline;
  u64 seed = 0;
  u64 max_steps = 0;
  unsigned threads = 1;
  std::string profile;
  /// What the device claims to be when the simulator poses as a GPU, such as gfx90a:xnack-.
  std::string posed_target;
  /// While posing, HIP_VISIBLE_DEVICES can hide the device.
  bool is_hidden = false;
  bool quiet = false;
};

/// Reads the environment once. A bad value ends the process.
const Settings& settings();

} // namespace hipintrin::sim
