#pragma once

#include "machine/memory.h"
#include "machine/wave.h"

#include <map>
#include <mutex>

namespace hipintrin::sim {

/// The host's side of ROCm's hostcall protocol, through which kernels print and allocate memory.
class HostServices {
public:
  static constexpr u64 heap_bytes = 256 << 20;

  explicit HostServices(MemoryMap& memory);
  ~HostServices();

  // The values of the hidden kernel arguments.
  u64 hostcall_buffer() const;
  u64 heap();

  /// Answers all pending calls, of any wave.
  void serve(Wave& sleeper);

private:
  struct Shared;
  using Payload = std::array<u64, 8>;

  void print(Payload& payload);
  void manage_heap(Payload& payload);

  MemoryMap& memory_;
  std::unique_ptr<Shared> shared_;
  std::mutex mutex_;
  std::map<u64, std::vector<u64>> messages_;
  u64 next_message_ = 0;
  Bytes heap_;
  std::map<u64, u64> heap_blocks_; ///< Sizes, by offset.
};

} // namespace hipintrin::sim
