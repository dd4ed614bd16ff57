#pragma once

#include "support/integers.h"

#include <string>
#include <string_view>

namespace hipintrin::sim {

enum class Generation { gfx9 = 9, gfx10, gfx11, gfx12 };

struct Target {
  const char* name;
  u32 elf_machine;
  const char* generic_name; ///< The generic target whose code also runs here, or "".
  u32 generic_elf_machine;
  Generation generation;
  int minor_version;

  bool is_cdna() const { return generation == Generation::gfx9; }
  unsigned default_wave_size() const { return is_cdna() ? 64 : 32; }
  /// gfx942 and gfx950 forward results between VALU instructions without interlocks.
  bool has_forwarding_hazards() const { return is_cdna() && minor_version >= 4; }
  bool packs_workitem_ids() const { return generation != Generation::gfx10; }
  u32 lds_bytes() const { return (is_cdna() && minor_version == 5 ? 160 : 64) * 1024; }
};

/// Null for a processor that is not simulated.
const Target* find_target(std::string_view name);

/// The first target that runs code built for `processor`, which may be generic; or null.
const Target* find_target_running(std::string_view processor);

/// The processor that an ELF header's machine field names, or "" if it is not simulated.
std::string_view processor_of_elf_machine(u32 machine);

std::string target_names();

} // namespace hipintrin::sim
