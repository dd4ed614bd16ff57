#pragma once

#include "isa/disassembler.h"
#include "translate/builder.h"
#include "translate/pipeline.h"

#include <atomic>
#include <mutex>
#include <unordered_map>

namespace hipintrin::sim {

/// A block, as entered with one particular pipeline state. Its hazards were checked when it was
/// made, so a wave that follows known steps pays nothing for them.
struct Step {
  const Block* block;
  const Op* ops;
  u64 begin, end;
  u32 instructions, counted_instructions;
  Pipeline before, after;
  /// The first four are for falling through, by `bypassed_queues`; jumps share the rest.
  mutable std::array<std::atomic<const Step*>, 8> successors = {};
};

/// The translated code of one code object, for one wave size. It grows as waves reach new code.
class Program {
public:
  Program(const Target& target, unsigned wave_size, bool may_replay, u64 code_begin, u64 code_end);

  /// The step at `wave.pc`, for a wave that has just started.
  const Step* first_step(const Wave& wave);

  /// The step at `wave.pc`, for a wave that has just run `previous`.
  const Step* next_step(const Wave& wave, const Step& previous) {
    auto& slot =
        previous.successors[wave.pc == previous.end ? wave.bypassed_queues : 4 + wave.pc / 4 % 4];
    const Step* next = slot.load(std::memory_order_acquire);
    if (!next || next->begin != wave.pc) [[unlikely]] {
      next = find_step(wave, &previous);
      slot.store(next, std::memory_order_release);
    }
    return next;
  }

private:
  struct Entry {
    Block block;
    std::vector<std::unique_ptr<Step>> steps;
  };

  const Step* find_step(const Wave& wave, const Step* previous);
  void translate(Block& block, u64 address);

  const Target& target_;
  unsigned wave_size_;
  bool may_replay_;
  u64 code_begin_, code_end_;
  std::mutex mutex_;
  Disassembler disassembler_;
  std::unordered_map<u64, Entry> entries_;
};

} // namespace hipintrin::sim
