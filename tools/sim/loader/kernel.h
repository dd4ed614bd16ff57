#pragma once

#include "support/integers.h"

#include <string>
#include <vector>

namespace hipintrin::sim {

class CodeObject;
class Program;

struct KernelArgument {
  std::string kind; ///< The metadata's .value_kind.
  u32 offset = 0, size = 0;

  bool is_hidden() const { return kind.starts_with("hidden_"); }
};

/// What the hardware puts in a wave's first SGPRs, in this order, if the kernel asks for it.
enum UserSgpr : u16 {
  scratch_descriptor = 1 << 0,
  dispatch_pointer = 1 << 1,
  queue_pointer = 1 << 2,
  kernarg_pointer = 1 << 3,
  dispatch_id = 1 << 4,
  flat_scratch_base = 1 << 5,
  scratch_size = 1 << 6,
};

/// A kernel's metadata and descriptor.
struct Kernel {
  const CodeObject* owner = nullptr;
  Program* program = nullptr;
  std::string name;
  std::string kind; ///< "init" for one that runs constructors.
  u64 entry = 0;
  std::vector<KernelArgument> arguments;
  u32 kernarg_bytes = 0, lds_bytes = 0, scratch_bytes = 0;
  u32 sgprs = 0, vgprs = 0, agprs = 0;
  u32 wave_size = 0, max_threads = 0;
  bool uses_dynamic_stack = false;

  u32 initial_mode = 0;
  u16 user_sgprs = 0; ///< A set of UserSgpr.
  u32 preloaded_words = 0, first_preloaded_word = 0;
  u32 first_system_sgpr = 0;
  u32 workgroup_id_axes = 0; ///< A bit for each of x, y and z.
  bool wants_workgroup_info = false;

  std::string readable_name() const;
};

} // namespace hipintrin::sim
