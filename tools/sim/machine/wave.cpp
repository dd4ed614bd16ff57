#include "machine/wave.h"

#include "isa/instruction.h"
#include "loader/code_object.h"
#include "machine/dispatch.h"
#include "support/diagnostics.h"
#include "support/settings.h"

#include <mutex>
#include <set>
#include <xmmintrin.h>

namespace hipintrin::sim {
namespace {

// A host state is MXCSR's bits 15:13: flush-to-zero, and the rounding control.
constexpr unsigned host_state_shift = 13, host_states = 8;
constexpr u32 exceptions_masked = 0x1f80;

constexpr u8 host_state(u32 rounding, u32 denormals) {
  constexpr u8 rounding_control[] = {0, 2, 1, 3};
  // Like the GPU, x86 judges whether to flush after it has rounded.
  return rounding_control[rounding] | (denormals & Mode::keeps_outputs ? 0 : 4);
}

constexpr u32 keeps_both = Mode::keeps_inputs | Mode::keeps_outputs;

u8 host_state_for(HostMode wanted, Mode mode) {
  switch (wanted) {
  case HostMode::single:
    return host_state(mode.single_rounding(), mode.single_denormals());
  case HostMode::wide:
    return host_state(mode.wide_rounding(), mode.wide_denormals());
  case HostMode::narrowing:
    return host_state(mode.wide_rounding(), mode.single_denormals());
  case HostMode::toward_zero:
    return host_state(Mode::toward_zero, keeps_both);
  default:
    return host_state(Mode::nearest_even, keeps_both);
  }
}

/// The attention bits for each value of MODE's float fields and each host state. Directed
/// arithmetic writes MODE twice for each operation, so this is looked up.
const auto float_attention = [] {
  std::array<std::array<u8, host_states>, Mode::float_fields + 1> table{};
  for (u32 bits = 0; bits < table.size(); ++bits)
    for (u8 state = 0; state < host_states; ++state) {
      const Mode mode{bits};
      u8& entry = table[bits][state];
      for (const HostMode wanted : {HostMode::single, HostMode::wide, HostMode::narrowing,
                                    HostMode::nearest, HostMode::toward_zero})
        entry |= host_state_for(wanted, mode) == state ? 0 : attention::host_differs_from(wanted);
      entry |= mode.single_denormals() == keeps_both ? 0 : attention::flushes_single;
      entry |= mode.wide_denormals() == keeps_both ? 0 : attention::flushes_wide;
    }
  return table;
}();

} // namespace

void Wave::set_mode(Mode mode) {
  mode_ = mode;
  attention = (attention & attention::partial_exec) |
              float_attention[mode.bits & Mode::float_fields][host_state_];
}

void Wave::use_host_mode(HostMode mode) {
  if ((attention & attention::host_differs_from(mode)) == 0)
    return;
  host_state_ = host_state_for(mode, mode_);
  _mm_setcsr(exceptions_masked | host_state_ << host_state_shift);
  set_mode(mode_);
}

void Wave::resume() {
  state = State::running;
  host_state_ = _mm_getcsr() >> host_state_shift & (host_states - 1);
  set_mode(mode_);
  note_exec_change();
}

std::string Wave::describe(const Instruction& instruction) const {
  const Kernel& kernel = *dispatch->kernel;
  return printed("\n  kernel %s on %s, workgroup (%u, %u, %u), wave %u\n  at %s: %s",
                 kernel.readable_name().c_str(), kernel.owner->target().name, workgroup_id[0],
                 workgroup_id[1], workgroup_id[2], index,
                 kernel.owner->locate(instruction.address).c_str(), instruction.text.c_str());
}

void Wave::fault(const Instruction& instruction, const std::string& message) const {
  stop(message + describe(instruction));
}

void Wave::hazard(const Instruction& instruction, const std::string& message) const {
  if (settings().hazards != HazardPolicy::report)
    stop("hazard: " + message + describe(instruction) +
         "\n  To run on regardless, use --hazards=report.");
  // Once for each kernel and kind: the first line of a message names the kind.
  static std::mutex mutex;
  static auto* const reported = new std::set<std::string>;
  const std::scoped_lock lock(mutex);
  if (reported->insert(dispatch->kernel->name + message.substr(0, message.find('\n'))).second)
    report("hazard: " + message + describe(instruction));
}

} // namespace hipintrin::sim
