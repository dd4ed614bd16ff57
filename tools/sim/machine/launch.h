#pragma once

#include "machine/dispatch.h"
#include "machine/host_services.h"

#include <span>

namespace hipintrin::sim {

struct Launch {
  const Kernel* kernel = nullptr;
  Extent workgroups = {1, 1, 1}, workgroup_size = {1, 1, 1};
  u64 dynamic_lds_bytes = 0;
  /// A pointer to each argument; or, if this is null, all of them laid out in `packed_arguments`.
  void* const* arguments = nullptr;
  std::span<const std::byte> packed_arguments = {};
  bool is_cooperative = false;
};

/// The simulated GPU: its memory, and the command processor's part in a launch.
class Machine {
public:
  MemoryMap memory;
  /// The scratch that a lane gets for recursion and indirect calls.
  u64 stack_bytes = 16 << 10;

  /// Returns when the kernel has ended. Only one launch may run at a time.
  void launch(const Launch& launch);

private:
  HostServices services_{memory};
  u64 clock_ = 0;
};

} // namespace hipintrin::sim
