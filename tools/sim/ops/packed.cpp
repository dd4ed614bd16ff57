// VOP3P. A packed instruction is its plain namesake, run once for each half.
#include "ops/dpp.h"
#include "ops/lower.h"
#include "ops/modifiers.h"

namespace hipintrin::sim {
namespace {

/// Reads a VOP3P instruction's sources and writes its result, through DPP if it has that.
class PackedOperands {
public:
  PackedOperands(Builder& builder, const Operation& operation)
      : builder_(builder), operation_(operation), dpp_(Dpp::of(builder, operation)) {}

  Slot source(unsigned index, Type type) const {
    const bool is_destination = index == 2 && operation_.name_has("fmac");
    const Slot slot =
        builder_.read_vector(operation_.operand(is_destination ? 0 : index + 1), type);
    return dpp_ && index == 0 ? dpp_->permuted(builder_, slot, 1) : slot;
  }

  /// Writes `value` to a field of the destination, and `rest` around it; by default, what was
  /// there.
  void write(Slot value, Field field, std::optional<Slot> rest = std::nullopt) const {
    const Slot destination = builder_.write_vector(operation_.operand(0));
    const Slot result = dpp_ ? builder_.temporary() : destination;
    insert(builder_, result, rest.value_or(destination), value, field, Unused::kept);
    if (dpp_)
      dpp_->commit(builder_, destination, result, 1);
  }

private:
  Builder& builder_;
  const Operation& operation_;
  const std::optional<Dpp> dpp_;
};

struct HalfControls {
  u32 takes_high, negates; ///< A bit for each source.
};

Slot packed_half(Builder& builder, const VectorOp& meaning, const std::array<Slot, 3>& registers,
                 HalfControls controls, bool clamps) {
  const Signature& signature = meaning.signature();
  const Type type = signature.result;
  std::array<Slot, 3> sources = {};
  for (unsigned i = 0; i < signature.source_count(); ++i) {
    Slot slot = registers[i];
    if (controls.takes_high >> i & 1)
      slot = type == Type::f32 ? slot + 1 : extracted(builder, slot, Field::half(true));
    sources[i] = with_sign(builder, slot, type, false, controls.negates >> i & 1);
  }
  const Slot result = computed(builder, meaning, sources);
  return clamps && is_float(type) ? clamped(builder, result, type) : result;
}

/// A pair of 32-bit values. A constant stands for both.
Slot read_pair(Builder& builder, const Operand& operand) {
  if (operand.is_register())
    return builder.read_vector(operand, Type::b64);
  const u64 word = static_cast<u32>(builder.read_scalar(operand, Type::f32).constant);
  return builder.broadcast({.constant = word << 32 | word}, 2);
}

void write_pair(Builder& builder, const Operand& destination, Slot low, Slot high) {
  compute(builder, per_lane([](u32 a, u32 b) { return a | u64{b} << 32; }),
          {builder.write_vector(destination), {low, high}});
}

void lower_pair_move(Builder& builder, const Operation& operation) {
  const u32 op_sel = operation.modifiers.flags("op_sel");
  operation.modifiers.ignore("op_sel_hi"); // Has no effect.
  const Slot low = read_pair(builder, operation.operand(1)) + (op_sel & 1);
  const Slot high = read_pair(builder, operation.operand(2)) + (op_sel >> 1 & 1);
  write_pair(builder, operation.operand(0), low, high);
}

void lower_two_halves(Builder& builder, const Operation& operation) {
  const Modifiers& modifiers = operation.modifiers;
  const std::string name = "v_" + operation.name.substr(std::string_view("v_pk_").size());
  const bool clamps = modifiers.has("clamp");
  // Integer instructions that have no saturating form ignore the clamp bit.
  const VectorOp* saturating = clamps ? find_vector_op(name + "+clamp") : nullptr;
  const VectorOp& meaning = saturating ? *saturating : vector_op(name);
  const Type type = meaning.signature().result;

  const PackedOperands operands(builder, operation);
  std::array<Slot, 3> registers = {};
  for (unsigned i = 0; i < meaning.signature().source_count(); ++i)
    registers[i] =
        type == Type::f32 ? read_pair(builder, operation.operand(i + 1)) : operands.source(i, type);
  const auto negates = [&](const char* which) {
    return is_float(type) ? modifiers.flags(which) : 0;
  };
  const Slot low = packed_half(builder, meaning, registers,
                               {modifiers.flags("op_sel"), negates("neg_lo")}, clamps);
  const Slot high = packed_half(builder, meaning, registers,
                                {modifiers.flags("op_sel_hi", 0b111), negates("neg_hi")}, clamps);
  if (type == Type::f32)
    write_pair(builder, operation.operand(0), low, high);
  else
    operands.write(high, Field::half(true), low);
}

/// An f32 multiply-add whose sources, and result, may each be a half.
void lower_mix(Builder& builder, const Operation& operation) {
  const u32 is_half = operation.modifiers.flags("op_sel_hi");
  const u32 takes_high = operation.modifiers.flags("op_sel");
  const PackedOperands operands(builder, operation);
  std::array<Slot, 3> sources = {};
  for (unsigned i = 0; i < sources.size(); ++i) {
    const Operand& operand = operation.operand(i + 1);
    const Type type = is_half >> i & 1 ? Type::f16 : Type::f32;
    Slot slot = operands.source(i, type);
    if (type == Type::f16)
      slot = computed(builder, vector_op("v_cvt_f32_f16"),
                      {extracted(builder, slot, Field::half(takes_high >> i & 1))});
    sources[i] = with_sign(builder, slot, Type::f32, operand.absolute, operand.negate);
  }
  Slot value = computed(builder, vector_op("v_fma_f32"), sources);
  if (operation.modifiers.has("clamp"))
    value = clamped(builder, value, Type::f32);
  if (operation.name.ends_with("f32"))
    operands.write(value, {});
  else
    operands.write(computed(builder, vector_op("v_cvt_f16_f32"), {value}),
                   Field::half(operation.name_has("mixhi")));
}

} // namespace

bool lower_packed(Builder& builder, const Operation& operation) {
  if (operation.name == "v_pk_mov_b32")
    lower_pair_move(builder, operation);
  else if (operation.name.starts_with("v_pk_"))
    lower_two_halves(builder, operation);
  else if (operation.name.starts_with("v_fma_mix"))
    lower_mix(builder, operation);
  else
    return false;
  builder.effects().traits |= valu;
  return true;
}

} // namespace hipintrin::sim
