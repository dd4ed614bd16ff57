#include "ops/vector_op.h"

namespace hipintrin::sim {
namespace {

u32 denormal_field(Mode mode, Type type) {
  if (type == Type::f32)
    return mode.single_denormals();
  return type == Type::f16 || type == Type::f64 ? mode.wide_denormals()
                                                : Mode::keeps_inputs | Mode::keeps_outputs;
}

u8 flush_concern(Type type) {
  return type == Type::f32 ? attention::flushes_single
         : is_float(type)  ? attention::flushes_wide
                           : 0;
}

template <class T> void flush_lanes(u32* to, const u32* from) {
#pragma clang loop vectorize(assume_safety)
  for (unsigned lane = 0; lane < max_wave_size; ++lane)
    detail::write_lane(to, lane, flushed(detail::read_lane<T>(from, lane)));
}

void flush_lanes(Type type, u32* to, const u32* from) {
  (type == Type::f16   ? flush_lanes<Half>
   : type == Type::f32 ? flush_lanes<float>
                       : flush_lanes<double>)(to, from);
}

/// Runs the operation on flushed copies of its inputs, and stages its result.
void run_staged(Wave& wave, const Op& op) {
  const auto& state = op.body<VectorState>();
  Op ops[] = {op, final_op([](Wave&) {})};
  auto& staged = ops[0].body<VectorState>();
  staged.concerns = 0;

  const Slot staging(first_staging_slot);
  const bool flushes = wave.attention & (attention::flushes_single | attention::flushes_wide);
  for (unsigned i = 0; flushes && !state.keeps_denormal_inputs && i < 3; ++i) {
    const Type type = state.signature.sources[i];
    if (denormal_field(wave.mode(), type) & Mode::keeps_inputs)
      continue;
    staged.operands.sources[i] = staging + 2 * (i + 1);
    flush_lanes(type, wave[staged.operands.sources[i]], wave[state.operands.sources[i]]);
  }
  const bool is_masked = wave.attention & state.concerns & attention::partial_exec;
  if (is_masked)
    staged.operands.result = staging;

  ops[0].run(wave, ops);

  const Type type = state.signature.result;
  if (flushes && !(denormal_field(wave.mode(), type) & Mode::keeps_outputs))
    flush_lanes(type, wave[staged.operands.result], wave[staged.operands.result]);
  for (unsigned i = 0; is_masked && i < slots_in(type); ++i)
    merge_lanes(wave[state.operands.result + i], wave[staging + i], wave.exec());
}

const VectorTable& vector_table() {
  static const VectorTable* const table = [] {
    auto* all = new VectorTable;
    for (const auto define : {define_integer_ops, define_bit_ops, define_comparisons,
                              define_float_arithmetic, define_float_selections, define_conversions,
                              define_division_steps, define_approximations})
      define(*all);
    return all;
  }();
  return *table;
}

} // namespace

std::vector<std::string> Names::expand() const {
  std::vector<std::string> names(1);
  for (const char c : patterns) {
    if (c == ' ')
      names.emplace_back();
    else if (c == '#' || c == '*')
      names.back() += std::string(c == '#', kind) + std::to_string(width);
    else
      names.back() += c;
  }
  return names;
}

[[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
static void merge_group(u32* to, const u32* from, u32 lanes) {
#pragma clang loop unroll(disable) vectorize(assume_safety) vectorize_width(16) interleave_count(2)
  for (u32 lane = 0; lane < 32; ++lane) {
    const u32 old = to[lane], fresh = from[lane];
    to[lane] = lanes & 1U << lane ? fresh : old;
  }
}

void merge_lanes(u32* to, const u32* from, u64 lanes) {
  merge_group(to, from, lanes);
  if (lanes >> 32 != 0)
    merge_group(to + 32, from + 32, lanes >> 32);
}

void run_carefully(Wave& wave, const Op* op) {
  const auto& state = op->body<VectorState>();
  wave.use_host_mode(state.host_mode);
  if ((wave.attention & state.concerns) == 0) [[clang::musttail]]
    return op->run(wave, op);
  run_staged(wave, *op);
  [[clang::musttail]] return op[1].run(wave, op + 1);
}

const VectorOp* find_vector_op(const std::string& name) { return vector_table().find(name); }

const VectorOp& vector_op(const std::string& name) {
  if (const VectorOp* found = find_vector_op(name))
    return *found;
  throw Unsupported("unknown instruction");
}

void compute(Builder& builder, const VectorOp& operation, const VectorOperands& operands) {
  Op op = operation.op;
  auto& state = op.body<VectorState>();
  state.operands = operands;
  state.concerns =
      attention::host_differs_from(state.host_mode) | flush_concern(state.signature.result);
  for (const Type type : state.signature.sources)
    state.concerns |= flush_concern(type);
  if (state.signature.result != Type::none && !operands.result.is_temporary())
    state.concerns |= attention::partial_exec;
  builder.append(op);
}

Slot computed(Builder& builder, const VectorOp& operation, const std::array<Slot, 3>& sources) {
  const Slot result = builder.temporary(slots_in(operation.signature().result));
  compute(builder, operation, {result, sources});
  return result;
}

} // namespace hipintrin::sim
