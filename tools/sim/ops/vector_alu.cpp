// Wraps a vector operation in what its encoding adds: DPP, SDWA, op_sel, input and output
// modifiers, and dual issue. gfx12's scalar float instructions borrow the same operations.
#include "ops/dpp.h"
#include "ops/lower.h"
#include "ops/modifiers.h"

namespace hipintrin::sim {
namespace {

std::string replace_prefix(const std::string& name, std::string_view from, const char* to) {
  return name.starts_with(from) ? to + name.substr(from.size()) : name;
}

std::optional<VectorOp> find_meaning(const Operation& operation) {
  const Modifiers& modifiers = operation.modifiers;
  std::string name = replace_prefix(operation.name, "v_cmpx_", "v_cmp_");
  name = replace_prefix(name, "s_cvt_hi_", "s_cvt_");
  for (const char* prefix : {"v_dual_", "v_s_", "s_"})
    name = replace_prefix(name, prefix, "v_");
  if (name.starts_with("v_bitop3_"))
    return bitop3(name.ends_with("16") ? Type::b16 : Type::b32, modifiers.number("bitop3"));
  if (operation.name_has("_iu"))
    name += "+" + std::to_string(modifiers.flags("neg_lo"));
  const VectorOp* meaning = find_vector_op(name);
  if (meaning && !is_float(meaning->signature().result) && modifiers.has("clamp"))
    meaning = &vector_op(name + "+clamp");
  return meaning ? std::optional(*meaning) : std::nullopt;
}

/// An SDWA selector, or the whole register if there is none.
Field sdwa_field(const Modifiers& modifiers, const char* name) {
  const std::string_view selector = modifiers.text(name).value_or("DWORD");
  const u32 width = selector.starts_with("BYTE_") ? 8 : selector.starts_with("WORD_") ? 16 : 32;
  return {width == 32 ? 0 : width * (selector.back() - '0'), width};
}

class VectorInstruction {
public:
  /// Reads the sources.
  VectorInstruction(Builder& builder, const Operation& operation, const VectorOp& meaning)
      : builder_(builder), operation_(operation), modifiers_(operation.modifiers),
        meaning_(meaning), signature_(meaning.signature()), dpp_(Dpp::of(builder, operation)),
        op_sel_(modifiers_.list("op_sel")),
        is_scalar_(operation.name.starts_with("s_") || operation.name.starts_with("v_s_")),
        is_cmpx_(operation.name.starts_with("v_cmpx_")),
        accumulates_(operation.name_has("mac_") || operation.name_has("c_i32_i") ||
                     operation.name_has("dot2c_") || operation.name_has("dot2acc_")) {
    if (operation.name.starts_with("v_"))
      builder.effects().traits |= valu | meaning.traits;
    if (meaning.traits & dot_product && !op_sel_.empty())
      throw Unsupported("op_sel is not simulated on a dot product");
    // From gfx10 on, v_cmpx names no destination; nor does a scalar comparison.
    names_flag_result_ = signature_.writes_flag && !is_scalar_ &&
                         (!is_cmpx_ || operation.operands.size() > signature_.source_count());
    read_sources((signature_.result != Type::none) + names_flag_result_);
  }

  /// Copies any source that `earlier` is about to overwrite.
  void protect_from(const VectorInstruction& earlier) {
    for (unsigned i = 0; i < signature_.source_count(); ++i)
      if (Slot& source = operands_.sources[i]; source == Slot(earlier.operation_.operand(0).first))
        source = computed(builder_, vector_op("v_mov_b32"), {source});
  }

  void execute() {
    if (operation_.name == "v_cvt_f32_f64")
      require_matching_rounding();
    choose_flag_result();
    if (signature_.result == Type::none) {
      compute(builder_, meaning_, operands_);
      finish_comparison();
    } else if (is_scalar_) {
      builder_.emit([value = modified_result(), to = builder_.write_scalar(operation_.operand(0))](
                        Wave& wave) { wave[to] = wave[value][0]; });
    } else {
      write_vector_result();
    }
  }

private:
  void read_sources(unsigned first) {
    const unsigned count = signature_.source_count();
    const unsigned permuted = dpp_ ? permuted_source() : count;
    for (unsigned i = 0; i < count; ++i) {
      const bool is_destination = accumulates_ && i == count - 1;
      const Operand& operand = operation_.operand(is_destination ? 0 : first + i);
      const Type type = signature_.sources[i];
      const bool is_addend = meaning_.traits & dot_product && i == 2;
      Slot slot =
          builder_.read_vector(operand, constant_type(i), is_addend ? Role::addend : Role::read);
      if (i == permuted)
        slot = dpp_->permuted(builder_, slot, slots_in(type));
      slot =
          extracted(builder_, slot, is_destination ? accumulator_field() : source_field(operand, i),
                    operand.sign_extend);
      operands_.sources[i] = with_sign(builder_, slot, type, operand.absolute, operand.negate);
    }
    if (signature_.reads_flag) {
      const std::size_t index = first + count;
      const Operand mask = index < operation_.operands.size() ? operation_.operand(index)
                                                              : builder_.lane_mask(Sgpr::vcc);
      if (mask.kind != Operand::Kind::sgpr && mask.kind != Operand::Kind::null)
        throw Unsupported("a constant lane mask is not simulated");
      const Role role = operation_.name_has("cndmask") ? Role::read : Role::carry_in;
      operands_.flag_source = builder_.read_scalar(mask, Type::b64, role).sgpr;
    }
  }

  /// A float dot product takes pairs of halves, and its constants are halves.
  Type constant_type(unsigned index) const {
    const bool is_pair = meaning_.traits & dot_product && is_float(signature_.result) && index < 2;
    return is_pair ? Type::f16 : signature_.sources[index];
  }

  /// Reversed opcodes swap their operands first, so DPP lands on src1. LLVM assumes src0.
  unsigned permuted_source() {
    const bool is_subtraction = operation_.name_has("subrev") || operation_.name_has("subbrev");
    const bool is_early_shift = operation_.name_has("rev_") && operation_.name_has("sh") &&
                                builder_.target.generation < Generation::gfx11;
    if (!is_subtraction && !is_early_shift)
      return 0;
    const bool is_disputed = is_float(signature_.result);
    builder_.emit_hazard(is_disputed
                             ? "disputed behaviour: DPP on a reversed float subtraction"
                             : "DPP on a reversed opcode moves src1, where compilers expect src0");
    return is_disputed ? 0 : 1;
  }

  Field source_field(const Operand& operand, unsigned index) const {
    if (operand.part == Operand::Part::high || (index < op_sel_.size() && op_sel_[index] != 0) ||
        operation_.name.starts_with("s_cvt_hi_"))
      return Field::half(true);
    return index < 2 ? sdwa_field(modifiers_, index == 0 ? "src0_sel" : "src1_sel") : Field{};
  }

  bool writes_high_half() const {
    return bits_in(signature_.result) == 16 && (operation_.operand(0).part == Operand::Part::high ||
                                                (!op_sel_.empty() && op_sel_.back() != 0));
  }

  Field accumulator_field() const { return writes_high_half() ? Field::half(true) : Field{}; }

  std::pair<Field, Unused> result_field() const {
    if (const auto unused = modifiers_.text("dst_unused"))
      return {sdwa_field(modifiers_, "dst_sel"), *unused == "UNUSED_PAD"    ? Unused::zeroed
                                                 : *unused == "UNUSED_SEXT" ? Unused::sign_extended
                                                                            : Unused::kept};
    // On gfx9, the 16-bit instructions that are older than op_sel clear the upper half.
    const bool clears_upper_half = builder_.target.is_cdna() && !accumulates_ &&
                                   (operation_.has_short_form || operation_.name_has("_legacy_"));
    if (bits_in(signature_.result) != 16 || clears_upper_half)
      return {};
    return {Field::half(writes_high_half()), Unused::kept};
  }

  void choose_flag_result() {
    if (names_flag_result_)
      operands_.flag_result =
          builder_.write_scalar(operation_.operand(signature_.result != Type::none));
    if (is_scalar_)
      operands_.flag_lanes = Sgpr::all_lanes;
    else if (dpp_)
      operands_.flag_lanes = Sgpr::dpp_written;
  }

  void finish_comparison() {
    if (dpp_)
      dpp_->commit(builder_, {}, {}, 0);
    if (is_scalar_)
      builder_.emit([](Wave& wave) { wave[Sgpr::scc] = wave[Sgpr::discard] & 1; });
    if (is_cmpx_) {
      builder_.write_scalar(builder_.lane_mask(Sgpr::exec));
      builder_.emit([mask = operands_.flag_result](Wave& wave) {
        wave.set_pair(Sgpr::exec, wave.lane_mask(mask));
      });
    }
  }

  /// The output modifier. Before gfx12, MODE.IEEE turns it off.
  double output_factor() const {
    const double factor = static_cast<double>(modifiers_.number("mul", 1)) /
                          static_cast<double>(modifiers_.number("div", 1));
    return builder_.target.generation >= Generation::gfx12 ? factor : 1;
  }

  bool has_unconfirmed_nan() const {
    // The floor and nearest conversions were measured on gfx12.
    const bool was_measured =
        signature_.sources[0] == Type::f32 && builder_.target.generation >= Generation::gfx12;
    return meaning_.traits & unconfirmed_on_nan && !was_measured;
  }

  bool modifies_result() const {
    return has_unconfirmed_nan() ||
           (is_float(signature_.result) && (modifiers_.has("clamp") || output_factor() != 1));
  }

  Slot modified_result() {
    const Type type = signature_.result;
    Slot value = operands_.result = builder_.temporary(slots_in(type));
    compute(builder_, meaning_, operands_);
    if (has_unconfirmed_nan())
      spoil_nan_lanes(value);
    if (!is_float(type))
      return value;
    if (const double factor = output_factor(); factor != 1) {
      const Slot slot = builder_.read_vector({.kind = Operand::Kind::real, .real = factor}, type);
      value = computed(builder_, vector_op("v_mul_" + float_name(type)), {value, slot});
    }
    return modifiers_.has("clamp") ? clamped(builder_, value, type) : value;
  }

  /// Correct code may convert a NaN and then discard the result, so this cannot stop the run.
  /// Instead those lanes get a value that no test expects.
  void spoil_nan_lanes(Slot value) {
    const Slot source = operands_.sources[0];
    compute(builder_, vector_op("v_cmp_u_" + float_name(signature_.sources[0])),
            {.result = value, .sources = {source, source}, .flag_result = Sgpr::doubtful});
    const u32 spoilt = 0x5bad5bad & low_bits(bits_in(signature_.result));
    builder_.emit([at = builder_.instruction(), value, spoilt,
                   reports = settings().hazards == HazardPolicy::report](Wave& wave) {
      const u64 lanes = wave.lane_mask(Sgpr::doubtful);
      if (!reports)
        for_each_set_lane(lanes, [&](unsigned lane) { wave[value][lane] = spoilt; });
      else if (lanes != 0)
        wave.hazard(*at, "unconfirmed behaviour: this conversion's result for NaN");
    });
  }

  void require_matching_rounding() {
    builder_.emit([at = builder_.instruction()](Wave& wave) {
      if (wave.mode().single_rounding() != wave.mode().wide_rounding())
        wave.hazard(*at, "disputed behaviour: v_cvt_f32_f64 while MODE's rounding fields differ");
    });
  }

  void write_vector_result() {
    const Slot destination = builder_.write_vector(operation_.operand(0));
    const unsigned slots = slots_in(signature_.result);
    const auto [field, unused] = result_field();
    const bool is_partial = field.width != 32, is_staged = dpp_ && dpp_->may_skip_lanes();
    if (is_partial && (writes_high_half() || modifiers_.has("dst_sel")))
      builder_.effects().traits |= writes_part;

    const Slot result = is_staged ? builder_.temporary(slots) : destination;
    if (is_partial) {
      insert(builder_, result, destination, modified_result(), field, unused);
    } else if (modifies_result()) {
      copy(builder_, result, modified_result(), slots);
    } else {
      operands_.result = result;
      compute(builder_, meaning_, operands_);
    }
    if (is_staged)
      dpp_->commit(builder_, destination, result, slots);
  }

  Builder& builder_;
  const Operation& operation_;
  const Modifiers& modifiers_;
  const VectorOp meaning_;
  const Signature signature_;
  const std::optional<Dpp> dpp_;
  const std::vector<unsigned> op_sel_;
  const bool is_scalar_, is_cmpx_, accumulates_;
  bool names_flag_result_ = false;
  VectorOperands operands_;
};

} // namespace

bool lower_vector_alu(Builder& builder, const Operation& operation) {
  const bool is_scalar_float = operation.name_has("_f32") || operation.name_has("_f16");
  if (!operation.name.starts_with("v_") && !is_scalar_float)
    return false;
  const auto meaning = find_meaning(operation);
  if (meaning)
    VectorInstruction(builder, operation, *meaning).execute();
  return meaning.has_value();
}

void lower_dual(Builder& builder, const Operation& x, const Operation& y) {
  const auto x_meaning = find_meaning(x), y_meaning = find_meaning(y);
  if (!x_meaning || !y_meaning)
    throw Unsupported("unknown instruction");
  VectorInstruction first(builder, x, *x_meaning), second(builder, y, *y_meaning);
  second.protect_from(first);
  first.execute();
  second.execute();
}

} // namespace hipintrin::sim
