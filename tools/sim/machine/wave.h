#pragma once

#include "isa/registers.h"

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <string>
#include <utility>

namespace hipintrin::sim {

struct Dispatch;
struct Instruction;
struct Step;

constexpr unsigned max_wave_size = 64;

/// One 32-bit value for each lane: a VGPR, or one of the simulator's temporaries.
class Slot {
public:
  Slot() = default;
  constexpr explicit Slot(unsigned index) : offset_(index * bytes) {}

  constexpr Slot operator+(unsigned slots) const { return Slot(offset_ / bytes + slots); }
  constexpr bool is_temporary() const { return offset_ >= vgpr_count * bytes; }
  constexpr u32 byte_offset() const { return offset_; }
  constexpr bool operator==(const Slot&) const = default;

private:
  static constexpr u32 bytes = max_wave_size * sizeof(u32);
  u32 offset_ = 0;
};

constexpr unsigned temporary_slots = 40, broadcast_slots = 24;
constexpr unsigned first_broadcast_slot = vgpr_count + temporary_slots;
constexpr unsigned first_staging_slot =
    first_broadcast_slot + broadcast_slots; ///< For run_carefully().
constexpr unsigned slot_count = first_staging_slot + 8;

/// The MODE register's fields. The "wide" ones govern both f64 and f16.
struct Mode {
  enum Rounding : u32 { nearest_even, up, down, toward_zero };
  static constexpr u32 keeps_inputs = 1, keeps_outputs = 2;
  static constexpr u32 float_fields = 0xff, dx10_clamp = 1 << 8, ieee = 1 << 9;

  u32 bits = 0;

  u32 single_rounding() const { return bit_field(bits, 0, 2); }
  u32 wide_rounding() const { return bit_field(bits, 2, 2); }
  u32 single_denormals() const { return bit_field(bits, 4, 2); }
  u32 wide_denormals() const { return bit_field(bits, 6, 2); }
};

/// How the host's floating-point unit must round while it carries out an operation.
enum class HostMode : u8 {
  single,      ///< As MODE says for f32.
  wide,        ///< As MODE says for f64 and f16.
  narrowing,   ///< Rounding as for f64, and flushing as for f32.
  nearest,     ///< Regardless of MODE.
  toward_zero, ///< Regardless of MODE.
  any,         ///< The operation is exact.
};

/// Conditions under which a vector operation cannot simply run over all lanes. The wave keeps the
/// set that holds now, and each operation the set that concerns it, so the usual case is one test.
namespace attention {
constexpr u8 host_differs_from(HostMode mode) {
  return mode == HostMode::any ? 0 : 1 << static_cast<unsigned>(mode);
}
constexpr u8 flushes_single = 1 << 5, flushes_wide = 1 << 6, partial_exec = 1 << 7;
} // namespace attention

struct alignas(64) Wave {
  enum class State : u8 { running, sleeping, at_barrier, ended };

  u32 slots[slot_count][max_wave_size];
  std::array<u32, static_cast<unsigned>(Sgpr::count)> sgprs;
  u32 size;
  u8 attention;
  State state;
  u8 bypassed_queues; ///< If the last block ended with a flat load: a bit for each Queue it
                      ///< avoided.
  u64 pc;
  u64 clock;        ///< Simulated cycles. They only order events; they model no timing.
  const Step* step; ///< Where to resume.
  const Dispatch* dispatch;
  std::span<std::byte> lds;
  std::byte* scratch; ///< One stretch for each lane.
  std::array<u32, 3> workgroup_id;
  u32 index; ///< Within the workgroup.
  u64 launched_lanes, lanes_at_last_barrier;
  u64 awaited_arrivals; ///< At a grid barrier; otherwise 0.

  u32* operator[](Slot slot) {
    return reinterpret_cast<u32*>(reinterpret_cast<std::byte*>(&slots) + slot.byte_offset());
  }
  u32& operator[](Sgpr sgpr) { return sgprs[static_cast<unsigned>(sgpr)]; }

  u64 pair(Sgpr low) { return (*this)[low] | u64{(*this)[low + 1]} << 32; }
  void set_pair(Sgpr low, u64 value) {
    (*this)[low] = static_cast<u32>(value);
    (*this)[low + 1] = value >> 32;
  }

  u64 all_lanes() const { return low_bits(size); }
  u64 lane_mask(Sgpr low) { return size == 32 ? (*this)[low] : pair(low); }
  u64 exec() { return lane_mask(Sgpr::exec); }
  void note_exec_change() {
    attention &= ~attention::partial_exec;
    attention |= exec() == all_lanes() ? 0 : attention::partial_exec;
  }

  Mode mode() const { return mode_; }
  /// For a wave that has yet to resume().
  void reset_mode(Mode mode) { mode_ = mode; }
  void set_mode(Mode mode);
  /// Writes MXCSR only if it is not already right.
  void use_host_mode(HostMode mode);
  /// Another wave may have changed MXCSR since this one last ran.
  void resume();

  /// Ends the process, naming the kernel, the wave and the instruction.
  [[noreturn]] void fault(const Instruction& instruction, const std::string& message) const;
  /// Faults, or reports and returns, as the settings say.
  void hazard(const Instruction& instruction, const std::string& message) const;
  std::string describe(const Instruction& instruction) const;

private:
  Mode mode_;
  u8 host_state_;
};

template <class Visitor> void for_each_set_lane(u64 lanes, Visitor visit) {
  for (; lanes != 0; lanes &= lanes - 1)
    visit(static_cast<unsigned>(std::countr_zero(lanes)));
}

} // namespace hipintrin::sim
