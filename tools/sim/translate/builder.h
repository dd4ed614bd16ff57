#pragma once

#include "isa/target.h"
#include "machine/op.h"
#include "translate/effects.h"

#include <deque>
#include <memory>

namespace hipintrin::sim {

/// A run of instructions that is entered at its start and left at its end.
struct Block {
  std::deque<Instruction> instructions;
  std::vector<Effects> effects;
  std::vector<Op> ops;
  std::vector<std::shared_ptr<void>> data; ///< What is too large to lie within an op.
  u32 counted_instructions = 0;
};

/// An operand's type. It decides how wide the operand is, and what a constant means.
enum class Type : u8 { none, b16, b32, b64, i64, f16, bf16, f32, f64 };

constexpr unsigned bits_in(Type type) {
  constexpr unsigned bits[] = {0, 16, 32, 64, 64, 16, 16, 32, 64};
  return bits[static_cast<unsigned>(type)];
}
constexpr unsigned slots_in(Type type) { return (bits_in(type) + 31) / 32; }
constexpr bool is_float(Type type) { return type >= Type::f16; }

/// A scalar register or a constant. One of the two parts is always zero, so reading has no branch.
struct Scalar {
  u64 constant = 0;
  Sgpr sgpr = Sgpr::zero;

  u32 word(Wave& wave) const { return wave[sgpr] | static_cast<u32>(constant); }
  u64 pair(Wave& wave) const { return wave.pair(sgpr) | constant; }
  bool operator==(const Scalar&) const = default;
};

/// Translates instructions into a block's ops. Operands are obtained through it, so that it sees
/// every register that an instruction reads and writes.
class Builder {
public:
  Builder(const Target& for_target, unsigned lanes, Block& block)
      : target(for_target), wave_size(lanes), block_(block) {}

  const Target& target;
  const unsigned wave_size;
  /// Between s_set_gpr_idx_on and s_set_gpr_idx_off: bit 0 indexes src0, and bit 3 the destination.
  unsigned indexed_operands = 0;

  /// An instruction that is not simulated becomes an op that faults.
  void translate(Instruction next);
  bool has_ended() const { return has_ended_; }

  const Instruction* instruction() const { return &block_.instructions.back(); }
  Effects& effects() { return block_.effects.back(); }
  /// Padding, waits and the return are no part of an instruction count.
  void leave_uncounted() { --block_.counted_instructions; }

  void append(const Op& op) { block_.ops.push_back(op); }
  template <class Body> void emit(const Body& body) { append(plain_op(body)); }
  template <class Body> void emit_lanes(const Body& body) { append(lanes_op(body)); }
  /// `wave.pc` is the next instruction's address when `body` runs.
  template <class Body> void end_with(const Body& body) {
    append(final_op(body));
    has_ended_ = true;
  }
  /// Reports a hazard whenever a wave with an active lane gets here.
  void emit_hazard(const char* message);

  /// A copy that lives as long as the block.
  template <class T> const T* keep(const T& value) {
    auto copy = std::make_shared<T>(value);
    block_.data.push_back(copy);
    return copy.get();
  }

  Operand lane_mask(Sgpr first) const { return Operand::scalar(first, wave_size / 32); }
  Slot temporary(unsigned slots = 1);
  /// The slots are shared with the block's other uses of the value, and must not be written.
  Slot broadcast(Scalar value, unsigned slots = 1);
  /// For an instruction that writes SGPRs that it does not name.
  void forget_broadcasts() { broadcasts_.clear(); }

  Scalar read_scalar(const Operand& operand, Type type = Type::b32, Role role = Role::read);
  Sgpr write_scalar(const Operand& operand);
  /// A scalar or a constant is broadcast into a temporary. Modifiers are not applied.
  Slot read_vector(const Operand& operand, Type type = Type::b32, Role role = Role::read);
  Slot write_vector(const Operand& operand);

private:
  struct Broadcast {
    Scalar value;
    unsigned slots;
    Slot first;
  };

  void note_use(const Operand& operand, Role role);

  Block& block_;
  std::vector<Broadcast> broadcasts_;
  unsigned broadcast_slots_used_ = 0;
  unsigned temporaries_ = 0;
  bool has_ended_ = false;
};

} // namespace hipintrin::sim
