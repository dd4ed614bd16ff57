#include "translate/program.h"

#include "support/diagnostics.h"

namespace hipintrin::sim {

Program::Program(const Target& target, unsigned wave_size, bool may_replay, u64 code_begin,
                 u64 code_end)
    : target_(target), wave_size_(wave_size), may_replay_(may_replay), code_begin_(code_begin),
      code_end_(code_end), disassembler_(target, wave_size) {}

const Step* Program::first_step(const Wave& wave) { return find_step(wave, nullptr); }

void Program::translate(Block& block, u64 address) {
  Builder builder(target_, wave_size_, block);
  while (!builder.has_ended() && address + sizeof(u32) <= code_end_) {
    builder.translate(disassembler_.decode(address, code_end_));
    address = block.instructions.back().end();
  }
  if (!builder.has_ended())
    builder.end_with([](Wave&) {});
}

const Step* Program::find_step(const Wave& wave, const Step* previous) {
  if (wave.pc < code_begin_ || wave.pc > code_end_ - sizeof(u32) || wave.pc % sizeof(u32) != 0)
    wave.fault(previous ? previous->block->instructions.back() : Instruction{},
               printed("execution reaches address 0x%lx, which holds no code", wave.pc));

  const std::scoped_lock lock(mutex_);
  Entry& entry = entries_[wave.pc];
  const Block& block = entry.block;
  if (block.ops.empty())
    translate(entry.block, wave.pc);

  // Branchy code with many loads in flight could reach a block in very many states. Past this
  // number, what was in flight at its start goes unchecked.
  constexpr std::size_t most_states = 256;
  const Pipeline idle;
  const Pipeline arrived = previous ? previous->after.bypassing(wave.bypassed_queues) : idle;
  const Pipeline* before = &arrived;
  const Step* from_idle = nullptr;
  for (const auto& step : entry.steps) {
    if (step->before == *before)
      return step.get();
    from_idle = step->before == idle ? step.get() : from_idle;
  }
  if (entry.steps.size() >= most_states) {
    if (from_idle)
      return from_idle;
    before = &idle;
  }

  Pipeline after = *before;
  for (const Effects& effects : block.effects)
    if (const std::string problem = after.issue(target_, effects, may_replay_); !problem.empty())
      wave.hazard(*effects.instruction, problem);
  entry.steps.push_back(std::make_unique<Step>(
      &block, block.ops.data(), wave.pc, block.instructions.back().end(),
      static_cast<u32>(block.instructions.size()), block.counted_instructions, *before, after));
  return entry.steps.back().get();
}

} // namespace hipintrin::sim
