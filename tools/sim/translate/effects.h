#pragma once

#include "isa/instruction.h"

#include <array>

namespace hipintrin::sim {

/// A range of registers, counted in 16-bit halves, with the VGPRs after the SGPRs.
struct Registers {
  static constexpr unsigned first_vector = 2 * static_cast<unsigned>(Sgpr::count);

  unsigned begin = 0, end = 0;

  static Registers of(const Operand& operand) {
    const unsigned begin =
        (operand.kind == Operand::Kind::vgpr ? first_vector : 0) + 2 * operand.first;
    return {begin + (operand.part == Operand::Part::high),
            begin + 2 * operand.count - (operand.part == Operand::Part::low)};
  }
  static Registers exec() { return of(Operand::scalar(Sgpr::exec, 2)); }

  bool is_vector() const { return begin >= first_vector; }
  bool overlaps(Registers other) const { return begin < other.end && other.begin < end; }
};

enum class Role : u8 { read, write, lane_select, carry_in, addend, stored };

/// The kinds of instruction that the hazard rules tell apart.
enum Trait : u32 {
  valu = 1 << 0,
  transcendental = 1 << 1,
  dot_product = 1 << 2,
  dpp = 1 << 3,
  div_fmas = 1 << 4,
  reads_lane = 1 << 5,
  writes_lane = 1 << 6,
  permlane = 1 << 7,
  permlane_swap = 1 << 8,
  writes_part = 1 << 9, ///< Through SDWA's dst_sel or VOP3's op_sel.
  idle_valu = 1 << 10,
  vector_memory = 1 << 11,
  drains_valu = 1 << 12, ///< Waits until earlier VALU results are written.
  sets_hardware_register = 1 << 13,
  gets_hardware_register = 1 << 14,
  jumps_to_register = 1 << 15,
  unconfirmed_on_nan = 1 << 16,
  scalar_memory = 1 << 17,
  stores = 1 << 18, ///< To vector memory; atomics too.
  float_atomic = 1 << 19,
  sets_denormal_mode = 1 << 20,
  waits_for_counter = 1 << 21,
  lds_permute = 1 << 22,
};

/// The queues of memory operations that a wave can wait on.
enum class Queue : u8 { vector, lds, scalar };
constexpr std::array all_queues = {Queue::vector, Queue::lds, Queue::scalar};
constexpr u8 bit_of(Queue queue) { return 1 << static_cast<unsigned>(queue); }

/// What the hazard rules need to know about one instruction.
struct Effects {
  static constexpr u8 no_wait = 0xff;

  struct Use {
    Registers registers;
    Role role;
  };

  const Instruction* instruction = nullptr;
  std::vector<Use> uses;
  u32 traits = 0;
  u8 wait_states = 1;
  u8 hardware_register = 0;
  /// The queues that it enters. What it writes arrives only when it leaves them.
  std::array<bool, all_queues.size()> enters = {};
  /// For each queue, how many operations may still be outstanding afterwards.
  std::array<u8, all_queues.size()> leaves = {no_wait, no_wait, no_wait};

  bool is(u32 any_of) const { return (traits & any_of) != 0; }
  void enter(Queue queue) { enters[static_cast<unsigned>(queue)] = true; }
  void wait(Queue queue, unsigned outstanding) {
    leaves[static_cast<unsigned>(queue)] = outstanding;
  }
  bool writes(Registers registers) const { return uses_as(Role::write, registers); }
  bool writes_any() const { return writes({0, ~0U}); }
  bool uses_as(Role role, Registers registers) const {
    for (const Use& use : uses)
      if (use.role == role && use.registers.overlaps(registers))
        return true;
    return false;
  }
};

} // namespace hipintrin::sim
