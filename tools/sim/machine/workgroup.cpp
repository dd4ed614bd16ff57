#include "machine/workgroup.h"

#include "loader/code_object.h"
#include "machine/host_services.h"
#include "machine/lockstep.h"
#include "support/diagnostics.h"
#include "translate/program.h"

#include <cstring>

namespace hipintrin::sim {
namespace {

/// Instructions in a wave's turn. Turns let one wave spin on another.
constexpr u64 turn_length = 20'000;
constexpr u64 cycles_per_instruction = 4;

void set_user_sgprs(Wave& wave, const Dispatch& dispatch) {
  const Kernel& kernel = *dispatch.kernel;
  Sgpr next = Sgpr::s0;
  const auto offer = [&](UserSgpr which, unsigned words, u64 value) {
    for (unsigned i = 0; kernel.user_sgprs & which && i < words; ++i, next = next + 1)
      wave[next] = value >> 32 * i;
  };
  // Scratch addresses count from the start of the wave's own scratch, so its bases are all 0.
  offer(scratch_descriptor, 2, 0);
  offer(scratch_descriptor, 2, u64{buffer_adds_lane_id} << 32);
  offer(dispatch_pointer, 2, dispatch.packet);
  offer(queue_pointer, 2, dispatch.queue);
  offer(kernarg_pointer, 2, dispatch.kernarg);
  offer(dispatch_id, 2, 0);
  offer(flat_scratch_base, 2, 0);
  offer(scratch_size, 1, dispatch.scratch_bytes);
  std::copy_n(pointer_to<u32>(dispatch.kernarg) + kernel.first_preloaded_word,
              kernel.preloaded_words, &wave[next]);
}

void set_system_sgprs(Wave& wave, const Dispatch& dispatch) {
  const Kernel& kernel = *dispatch.kernel;
  const Extent& id = wave.workgroup_id;
  auto next = static_cast<Sgpr>(kernel.first_system_sgpr);
  for (unsigned axis = 0; axis < id.size(); ++axis)
    if (kernel.workgroup_id_axes >> axis & 1)
      wave[std::exchange(next, next + 1)] = id[axis];
  if (kernel.wants_workgroup_info)
    wave[std::exchange(next, next + 1)] =
        u32{wave.index == 0} << 31 | wave.index << 20 | dispatch.waves_in_workgroup();
  if (kernel.user_sgprs & scratch_descriptor)
    wave[next] = 0; // The wave's offset into scratch.
  if (kernel.owner->target().generation >= Generation::gfx12) {
    wave[Sgpr::ttmp0 + 7] = id[2] << 16 | id[1];
    wave[Sgpr::ttmp0 + 8] = wave.index << 25;
    wave[Sgpr::ttmp0 + 9] = id[0];
  }
}

void set_workitem_ids(Wave& wave, const Dispatch& dispatch) {
  const Extent& size = dispatch.workgroup_size;
  const u32 first = wave.index * wave.size;
  const u32 count = std::min<u64>(wave.size, volume(size) - first);
  const bool is_packed = dispatch.kernel->owner->target().packs_workitem_ids();
  u32 x = first % size[0], y = first / size[0] % size[1], z = first / size[0] / size[1];
  for (u32 lane = 0; lane < count; ++lane) {
    if (is_packed) {
      wave.slots[0][lane] = z << 20 | y << 10 | x;
    } else {
      wave.slots[0][lane] = x;
      wave.slots[1][lane] = y;
      wave.slots[2][lane] = z;
    }
    if (++x == size[0]) {
      x = 0;
      y = y + 1 == size[1] ? 0 : y + 1;
      z += y == 0;
    }
  }
  wave.launched_lanes = wave.lanes_at_last_barrier = low_bits(count);
  wave.set_pair(Sgpr::exec, wave.launched_lanes);
}

/// Runs one block. Returns the next, or null once the wave has ended.
[[gnu::always_inline]] inline const Step* take_step(Wave& wave, Program& program,
                                                    const Step& step) {
  wave.clock += cycles_per_instruction * step.instructions;
  wave.pc = step.end;
  wave.bypassed_queues = 0;
  step.ops->run(wave, step.ops);
  return wave.state == Wave::State::ended ? nullptr : program.next_step(wave, step);
}

/// Lets the wave run a little further, to see what its loop does.
std::string explain_loop(Wave& wave, Program& program) {
  constexpr unsigned blocks_to_watch = 1000;
  LoopSample sample;
  const Step* step = wave.step;
  for (unsigned i = 0; i < blocks_to_watch; ++i) {
    if (wave.state == Wave::State::ended || wave.state == Wave::State::at_barrier)
      return "";
    for (const Effects& effects : step->block->effects)
      sample.add(wave.exec(), effects);
    step = take_step(wave, program, *step);
  }
  return sample.explain(wave.launched_lanes);
}

} // namespace

void Workgroup::start(const Dispatch& dispatch, u64 index) {
  dispatch_ = &dispatch;
  first_step_ = nullptr;
  steps_ = path_length_ = 0;
  records_path_ = dispatch.records_path && index == 0;
  wave_count_ = dispatch.waves_in_workgroup();
  while (waves_.size() < wave_count_)
    waves_.push_back(std::make_unique_for_overwrite<Wave>());
  const std::size_t wave_scratch = std::size_t{dispatch.scratch_bytes} * dispatch.kernel->wave_size;
  lds_.assign(dispatch.lds_bytes, std::byte{garbage_byte});
  scratch_.resize(std::max(scratch_.size(), wave_count_ * wave_scratch), std::byte{garbage_byte});

  const Extent& grid = dispatch.workgroups;
  const Extent id = {static_cast<u32>(index % grid[0]), static_cast<u32>(index / grid[0] % grid[1]),
                     static_cast<u32>(index / grid[0] / grid[1])};
  for (u32 i = 0; i < wave_count_; ++i) {
    Wave& wave = *waves_[i];
    wave.index = i;
    wave.workgroup_id = id;
    wave.lds = lds_;
    wave.scratch = scratch_.data() + i * wave_scratch;
    start_wave(wave);
  }
}

void Workgroup::start_wave(Wave& wave) {
  const Kernel& kernel = *dispatch_->kernel;
  wave.dispatch = dispatch_;
  wave.size = kernel.wave_size;
  wave.pc = kernel.entry;
  wave.awaited_arrivals = 0;
  wave.clock = dispatch_->start_clock;
  wave.state = Wave::State::running;
  wave.reset_mode({kernel.initial_mode});
  std::memset(wave.slots, garbage_byte, std::min(kernel.vgprs, vgpr_count) * sizeof wave.slots[0]);
  std::memset(&wave.sgprs, garbage_byte, sizeof wave.sgprs);
  wave[Sgpr::scc] = 0;
  wave.set_pair(Sgpr::zero, 0);
  wave.set_pair(Sgpr::all_lanes, ~u64{0});
  set_user_sgprs(wave, *dispatch_);
  set_system_sgprs(wave, *dispatch_);
  set_workitem_ids(wave, *dispatch_);
  wave.step = first_step_ = first_step_ ? first_step_ : kernel.program->first_step(wave);
}

template <bool records_path> void Workgroup::run_wave(Wave& wave, Statistics& statistics) {
  Program& program = *dispatch_->kernel->program;
  const u64 limit = settings().max_steps;
  const u64 turn = std::min(turn_length, limit - steps_);
  const Step* step = wave.step;
  u64 steps = 0, counted = 0;
  wave.resume();
  do {
    if constexpr (records_path) {
      statistics.path_is_whole = path_length_ < Statistics::longest_path;
      if (statistics.path_is_whole)
        statistics.path.push_back(step->block);
      path_length_ += step->instructions;
    }
    steps += step->instructions;
    counted += step->counted_instructions;
    if (const Step* next = take_step(wave, program, *step))
      step = next;
  } while (wave.state == Wave::State::running && steps < turn);

  wave.step = step;
  steps_ += steps;
  statistics.instructions += counted;
  statistics.end_clock = std::max(statistics.end_clock, wave.clock);
  if (steps_ >= limit)
    stop(printed("step limit: a workgroup has run %lu instructions without ending; if it is no "
                 "endless loop, raise --max-steps",
                 limit) +
             wave.describe(step->block->instructions.front()) + explain_loop(wave, program),
         ExitStatus::step_limit);
}

bool Workgroup::advance(Statistics& statistics) {
  u32 ended = 0, waiting = 0;
  for (u32 i = 0; i < wave_count_; ++i) {
    Wave& wave = *waves_[i];
    if (wave.state == Wave::State::running || wave.state == Wave::State::sleeping) {
      if (records_path_ && i == 0)
        run_wave<true>(wave, statistics);
      else
        run_wave<false>(wave, statistics);
    }
    // A wave that has made a host call sleeps until it is answered.
    if (wave.state == Wave::State::sleeping)
      dispatch_->services->serve(wave);
    ended += wave.state == Wave::State::ended;
    waiting += wave.state == Wave::State::at_barrier;
  }
  for (u32 i = 0; ended + waiting == wave_count_ && i < wave_count_; ++i)
    if (waves_[i]->state == Wave::State::at_barrier)
      waves_[i]->state = Wave::State::running;
  return ended < wave_count_;
}

} // namespace hipintrin::sim
