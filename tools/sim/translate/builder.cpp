#include "translate/builder.h"

#include "ops/floats.h"
#include "ops/lower.h"

namespace hipintrin::sim {
namespace {

using Kind = Operand::Kind;

u64 inline_real_bits(double value, Type type) {
  if (bits_in(type) == 64)
    return std::bit_cast<u64>(value);
  // Every inline constant but 1/(2 pi) is exact in all formats; that one has fixed encodings.
  const bool is_inverse_two_pi = value > 0 && value < 0.5;
  const u32 single = is_inverse_two_pi ? 0x3e22f983 : bits_of(static_cast<float>(value));
  if (type == Type::f16)
    return is_inverse_two_pi ? 0x3118 : narrow<Half>(value).bits;
  return type == Type::bf16 ? single >> 16 : single;
}

u64 constant_bits(const Operand& operand, Type type) {
  if (operand.kind == Kind::real)
    return inline_real_bits(operand.real, type);
  if (operand.kind != Kind::literal)
    return operand.integer;
  // A literal is 32 bits: the high half of a double, or the low half of an integer.
  const u64 printed_bits = operand.integer;
  if (type == Type::f64)
    return printed_bits >> 32 != 0 ? printed_bits : printed_bits << 32;
  return type == Type::i64 ? i64{static_cast<i32>(printed_bits)} : static_cast<u32>(printed_bits);
}

void lower(Builder& builder, const std::vector<Operation>& operations) {
  const Operation& first = operations.front();
  if (builder.indexed_operands != 0 && first.name.starts_with("v_") && first.name != "v_mov_b32")
    throw Unsupported("only v_mov_b32 is simulated with VGPR indexing");
  if (operations.size() == 2)
    return lower_dual(builder, first, operations.back());
  for (const auto lower_family : {lower_control, lower_cross_lane, lower_memory, lower_scalar_alu,
                                  lower_packed, lower_vector_alu})
    if (lower_family(builder, first))
      return;
  throw Unsupported("unknown instruction");
}

} // namespace

void Builder::translate(Instruction next) {
  block_.instructions.push_back(std::move(next));
  block_.effects.emplace_back().instruction = instruction();
  ++block_.counted_instructions;
  temporaries_ = 0;
  const std::size_t first_op = block_.ops.size();
  try {
    const std::vector<Operation> operations = parse_assembly(instruction()->text);
    lower(*this, operations);
    for (const Operation& operation : operations)
      operation.modifiers.require_all_used();
    std::erase_if(broadcasts_, [&](const Broadcast& known) {
      return effects().writes(Registers::of(Operand::scalar(known.value.sgpr, known.slots)));
    });
    if (effects().writes(Registers::exec()))
      emit([](Wave& wave) { wave.note_exec_change(); });
  } catch (const Unsupported& reason) {
    block_.ops.resize(first_op);
    effects().uses.clear();
    end_with([at = instruction(), message = keep(std::string(reason.what()))](Wave& wave) {
      wave.fault(*at, *message);
    });
  }
}

void Builder::emit_hazard(const char* message) {
  emit([at = instruction(), message](Wave& wave) {
    if (wave.exec() != 0)
      wave.hazard(*at, message);
  });
}

Slot Builder::temporary(unsigned slots) {
  const Slot first(vgpr_count + temporaries_);
  temporaries_ += slots;
  if (temporaries_ > temporary_slots)
    throw Unsupported("this combination of modifiers is not simulated");
  return first;
}

Slot Builder::broadcast(Scalar value, unsigned slots) {
  for (const Broadcast& known : broadcasts_)
    if (known.value == value && known.slots >= slots)
      return known.first;
  // Instructions write the special registers without naming them, so those are never kept.
  const bool is_kept = (value.sgpr < Sgpr::vcc || value.sgpr == Sgpr::zero) &&
                       broadcast_slots_used_ + slots <= broadcast_slots;
  const Slot first =
      is_kept ? Slot(first_broadcast_slot + broadcast_slots_used_) : temporary(slots);
  if (is_kept) {
    broadcast_slots_used_ += slots;
    broadcasts_.push_back({value, slots, first});
  }
  for (unsigned i = 0; i < slots; ++i)
    emit_lanes([word = Scalar{value.constant >> 32 * i, value.sgpr + i},
                slot = first + i](Wave& wave, auto lanes) {
      const u32 bits = word.word(wave);
      u32* out = wave[slot];
      lanes.each(wave, [&](std::size_t lane) { out[lane] = bits; });
    });
  return first;
}

void Builder::note_use(const Operand& operand, Role role) {
  effects().uses.push_back({Registers::of(operand), role});
}

Scalar Builder::read_scalar(const Operand& operand, Type type, Role role) {
  if (operand.kind == Kind::vgpr)
    throw Unsupported("a VGPR is not simulated in this place");
  if (operand.kind != Kind::sgpr)
    return {.constant = constant_bits(operand, type)};
  note_use(operand, role);
  return {.sgpr = static_cast<Sgpr>(operand.first)};
}

Sgpr Builder::write_scalar(const Operand& operand) {
  if (operand.kind == Kind::null)
    return Sgpr::discard;
  if (operand.kind != Kind::sgpr)
    throw Unsupported("this destination is not simulated");
  note_use(operand, Role::write);
  return static_cast<Sgpr>(operand.first);
}

Slot Builder::read_vector(const Operand& operand, Type type, Role role) {
  if (operand.kind != Kind::vgpr)
    return broadcast(read_scalar(operand, type), slots_in(type));
  note_use(operand, role);
  return Slot(operand.first);
}

Slot Builder::write_vector(const Operand& operand) {
  if (operand.kind != Kind::vgpr)
    throw Unsupported("this destination is not simulated");
  note_use(operand, Role::write);
  return Slot(operand.first);
}

} // namespace hipintrin::sim
