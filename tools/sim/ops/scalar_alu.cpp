// The scalar unit's integer instructions.
#include "ops/integers.h"
#include "ops/lower.h"
#include "support/diagnostics.h"

namespace hipintrin::sim {
namespace {

struct ScalarState {
  std::array<Scalar, 2> sources;
  Sgpr result = Sgpr::discard;
};

struct ScalarOp {
  Op op;
  Signature signature;
};

template <class Function, class Result, class... Parameters> struct ScalarBody : ScalarState {
  [[no_unique_address]] Function function;

  template <class T> T get(Wave& wave, std::size_t index) const {
    if constexpr (std::is_same_v<T, Flag>)
      return {wave[Sgpr::scc] != 0};
    else if constexpr (sizeof(T) == 8)
      return sources[index].pair(wave);
    else
      return sources[index].word(wave);
  }

  template <class T> void put(Wave& wave, T value) const {
    if constexpr (std::is_same_v<T, bool>) {
      wave[Sgpr::scc] = value;
    } else if constexpr (has_flag<T>) {
      put(wave, value.value);
      put(wave, value.flag);
    } else if constexpr (sizeof(T) == 8) {
      wave.set_pair(result, value);
    } else {
      wave[result] = value;
    }
  }

  void operator()(Wave& wave) const {
    [&]<std::size_t... indices>(std::index_sequence<indices...>) {
      put(wave, function(get<Parameters>(wave, indices)...));
    }(std::index_sequence_for<Parameters...>{});
  }
};

template <class Function, class Result, class... Parameters>
ScalarOp make_scalar_op(Function function, Result (Function::*)(Parameters...) const) {
  return {plain_op(ScalarBody<Function, Result, Parameters...>{{}, function}),
          Signature::of<Result, Parameters...>()};
}

/// Where the instruction names one source too few, its destination is the last source.
template <class Function> ScalarOp scalar(Function function) {
  return make_scalar_op(function, &Function::operator());
}

using ScalarTable = Table<ScalarOp>;

/// Most instructions set SCC if their result is not zero.
template <class T> Flagged<T> tested(T value) { return {value, value != 0}; }

Flagged<i32> with_overflow(i64 exact) {
  return {static_cast<i32>(exact), exact != static_cast<i32>(exact)};
}

void define_arithmetic(ScalarTable& table) {
  table.add("s_add_u32 s_add_co_u32",
            scalar([](u32 a, u32 b) { return add_with_carry(a, b, false); }));
  table.add("s_sub_u32 s_sub_co_u32",
            scalar([](u32 a, u32 b) { return subtract_with_borrow(a, b, false); }));
  table.add("s_addc_u32 s_add_co_ci_u32",
            scalar([](u32 a, u32 b, Flag c) { return add_with_carry(a, b, c.is_set); }));
  table.add("s_subb_u32 s_sub_co_ci_u32",
            scalar([](u32 a, u32 b, Flag c) { return subtract_with_borrow(a, b, c.is_set); }));
  table.add("s_add_i32 s_add_co_i32 s_addk_i32 s_addk_co_i32",
            scalar([](i32 a, i32 b) { return with_overflow(i64{a} + b); }));
  table.add("s_sub_i32 s_sub_co_i32",
            scalar([](i32 a, i32 b) { return with_overflow(i64{a} - b); }));
  table.add("s_add_nc_u64", scalar([](u64 a, u64 b) { return a + b; }));
  table.add("s_sub_nc_u64", scalar([](u64 a, u64 b) { return a - b; }));
  table.add("s_mul_u64", scalar([](u64 a, u64 b) { return a * b; }));
  table.add("s_mul_i32 s_mulk_i32", scalar([](u32 a, u32 b) { return a * b; }));
  const auto magnitude = [](u32 a) { return tested(a >> 31 != 0 ? -a : a); };
  table.add("s_abs_i32", scalar(magnitude));
  table.add("s_absdiff_i32", scalar([magnitude](u32 a, u32 b) { return magnitude(a - b); }));
  for (unsigned n = 1; n <= 4; ++n)
    table.add(("s_lshl" + std::to_string(n) + "_add_u32").c_str(), scalar([n](u32 a, u32 b) {
                const u64 sum = (u64{a} << n) + b;
                return Flagged<u32>{static_cast<u32>(sum), sum >> 32 != 0};
              }));
  table.add("s_sext_i32_i8", scalar([](i32 a) { return extract_field(a, 0, 8); }));
  table.add("s_sext_i32_i16", scalar([](i32 a) { return extract_field(a, 0, 16); }));
  for (const char* halves : {"ll", "lh", "hl", "hh"})
    table.add((std::string("s_pack_") + halves + "_b32_b16").c_str(),
              scalar([low = halves[0] == 'h' ? 16 : 0, high = halves[1] == 'h' ? 16 : 0](
                         u32 a, u32 b) { return extract_field(a, low, 16) | b >> high << 16; }));
}

/// What depends on signedness.
template <class T> void define_ordered(ScalarTable& table) {
  for (const Condition& condition : integer_conditions) {
    table.add(typed<T>(printed("s_cmp_%s_# s_cmpk_%s_#", condition.name, condition.name).c_str()),
              scalar([condition](T a, T b) {
                return a < b ? condition.less : a == b ? condition.equal : condition.greater;
              }));
  }
  table.add(typed<T>("s_bfe_#"), scalar([](T a, u32 field) {
              return tested(extract_field(a, field % width_of<T>, bit_field(field, 16, 7)));
            }));
  table.add(typed<T>(std::is_signed_v<T> ? "s_ashr_i*" : "s_lshr_b*"),
            scalar([](T a, u32 n) { return tested(shifted_right(a, n)); }));
  if constexpr (sizeof(T) == 4) {
    table.add(typed<T>("s_min_#"),
              scalar([](T a, T b) { return Flagged<T>{smaller(a, b), a < b}; }));
    table.add(typed<T>("s_max_#"),
              scalar([](T a, T b) { return Flagged<T>{larger(a, b), a > b}; }));
    table.add(typed<T>("s_mul_hi_#"), scalar([](T a, T b) { return high_product(a, b); }));
  }
}

/// One bit for each group of four: whether any of its bits is set.
template <class T> T any_in_quads(T a) {
  T result = 0;
  for (unsigned quad = 0; quad < width_of<T> / 4; ++quad)
    result |= T{(a >> 4 * quad & 0xf) != 0} << quad;
  return result;
}

template <class T> void define_logic(ScalarTable& table) {
  const auto define = [&](const char* names, auto operation) {
    table.add(typed<T>(names),
              scalar([operation](T a, T b) { return tested<T>(operation(a, b)); }));
  };
  define("s_and_b*", [](T a, T b) { return a & b; });
  define("s_or_b*", [](T a, T b) { return a | b; });
  define("s_xor_b*", [](T a, T b) { return a ^ b; });
  define("s_nand_b*", [](T a, T b) { return ~(a & b); });
  define("s_nor_b*", [](T a, T b) { return ~(a | b); });
  define("s_xnor_b*", [](T a, T b) { return ~(a ^ b); });
  define("s_andn2_b* s_and_not1_b*", [](T a, T b) { return a & ~b; });
  define("s_orn2_b* s_or_not1_b*", [](T a, T b) { return a | ~b; });
  define("s_andn1_b* s_and_not0_b*", [](T a, T b) { return ~a & b; });
  define("s_orn1_b* s_or_not0_b*", [](T a, T b) { return ~a | b; });
  table.add(typed<T>("s_not_b*"), scalar([](T a) { return tested<T>(~a); }));
  table.add(typed<T>("s_mov_b* s_movk_i*"), scalar([](T a) { return a; }));
  table.add(typed<T>("s_cselect_b* s_cmov_b* s_cmovk_i*"),
            scalar([](T a, T b, Flag scc) { return scc.is_set ? a : b; }));
}

template <class T> void define_bits(ScalarTable& table) {
  using Signed = std::make_signed_t<T>;
  table.add(typed<T>("s_lshl_b*"), scalar([](T a, u32 n) { return tested(shifted_left(a, n)); }));
  table.add(typed<T>("s_bfm_b*"),
            scalar([](u32 width, u32 offset) { return field_mask<T>(width, offset); }));
  table.add(typed<T>("s_brev_b*"), scalar([](T a) {
              return static_cast<T>(__builtin_bitreverse64(a) >> (64 - 8 * sizeof a));
            }));
  table.add(typed<T>("s_bcnt1_i32_b*"), scalar([](T a) { return tested(std::popcount(a)); }));
  table.add(typed<T>("s_bcnt0_i32_b*"), scalar([](T a) { return tested(std::popcount(~a)); }));
  table.add(typed<T>("s_ff1_i32_b* s_ctz_i32_b*"), scalar([](T a) { return trailing_zeros(a); }));
  table.add(typed<T>("s_ff0_i32_b*"), scalar([](T a) { return trailing_zeros(~a); }));
  table.add(typed<T>("s_flbit_i32_b* s_clz_i32_u*"), scalar([](T a) { return leading_zeros(a); }));
  table.add(sizeof(T) == 4 ? "s_flbit_i32 s_cls_i32" : "s_flbit_i32_i64 s_cls_i32_i64",
            scalar([](Signed a) { return leading_sign_bits(a); }));
  table.add(typed<T>("s_bitset1_b*"), scalar([](u32 n, T a) { return a | shifted_left<T>(1, n); }));
  table.add(typed<T>("s_bitset0_b*"),
            scalar([](u32 n, T a) { return a & ~shifted_left<T>(1, n); }));
  table.add(typed<T>("s_bitcmp1_b*"),
            scalar([](T a, u32 n) { return shifted_right(a, n) % 2 == 1; }));
  table.add(typed<T>("s_bitcmp0_b*"),
            scalar([](T a, u32 n) { return shifted_right(a, n) % 2 == 0; }));
  table.add(typed<T>("s_quadmask_b*"), scalar([](T a) { return tested(any_in_quads(a)); }));
  table.add(typed<T>("s_wqm_b*"), scalar([](T a) {
              constexpr T first_of_each_quad = ~T{0} / 0xf;
              return tested<T>(((a | a >> 1 | a >> 2 | a >> 3) & first_of_each_quad) * 0xf);
            }));
}

const ScalarTable& scalar_table() {
  static const ScalarTable* const table = [] {
    auto* all = new ScalarTable;
    for (const auto define : {define_arithmetic, define_ordered<u32>, define_ordered<i32>,
                              define_ordered<u64>, define_ordered<i64>, define_logic<u32>,
                              define_logic<u64>, define_bits<u32>, define_bits<u64>})
      define(*all);
    all->add("s_bitreplicate_b64_b32", scalar([](u32 a) {
               u64 doubled = 0;
               for_each_set_lane(a, [&](unsigned bit) { doubled |= u64{3} << 2 * bit; });
               return doubled;
             }));
    return all;
  }();
  return *table;
}

void emit(Builder& builder, const ScalarOp& meaning, const ScalarState& state) {
  Op op = meaning.op;
  auto& bound = op.body<ScalarState>();
  bound.sources = state.sources;
  bound.result = state.result;
  builder.append(op);
}

bool has_short_constant(const Operation& operation) {
  return operation.name_has("k_") && !operation.name_has("pack_") && !operation.name_has("mask_");
}

void lower_plain(Builder& builder, const Operation& operation, const ScalarOp& meaning) {
  const Signature& signature = meaning.signature;
  std::vector<Operand> operands = operation.operands;
  if (has_short_constant(operation)) {
    const u16 immediate = builder.instruction()->immediate;
    operands.back() = Operand::constant(
        operation.name.ends_with("u32") ? i64{immediate} : i64{static_cast<i16>(immediate)});
  }
  const unsigned first = signature.result != Type::none;
  if (operation.name_has("k_i32") || operation.name_has("k_co_") || operation.name_has("cmov") ||
      operation.name_has("bitset"))
    operands.push_back(operation.operand(0));
  if (operands.size() < first + signature.source_count())
    throw Unsupported("an operand of this instruction is not simulated");
  ScalarState state;
  for (unsigned i = 0; i < signature.source_count(); ++i)
    state.sources[i] = builder.read_scalar(operands[first + i], signature.sources[i]);
  if (first != 0)
    state.result = builder.write_scalar(operands[0]);
  emit(builder, meaning, state);
}

/// s_OP_saveexec and s_OP_wrexec: EXEC becomes OP(source, EXEC), and the destination the old or the
/// new EXEC.
bool lower_exec_update(Builder& builder, const Operation& operation, std::string_view infix) {
  std::string name = operation.name;
  const std::size_t position = name.find(infix);
  const ScalarOp* meaning = position == std::string::npos
                                ? nullptr
                                : scalar_table().find(name.erase(position, infix.size()));
  if (!meaning)
    return false;
  const Type type = meaning->signature.result;
  const ScalarOp& move = *scalar_table().find(type == Type::b64 ? "s_mov_b64" : "s_mov_b32");
  const Scalar exec{.sgpr = Sgpr::exec}, staged{.sgpr = Sgpr::doubtful};
  emit(builder, *meaning, {{builder.read_scalar(operation.operand(1), type), exec}, staged.sgpr});
  emit(builder, move,
       {{infix == "_saveexec" ? exec : staged}, builder.write_scalar(operation.operand(0))});
  emit(builder, move,
       {{staged}, builder.write_scalar(Operand::scalar(Sgpr::exec, slots_in(type)))});
  return true;
}

/// A move whose source or destination is offset by M0.
void lower_relative_move(Builder& builder, const Operation& operation) {
  builder.forget_broadcasts();
  const unsigned count = operation.name.ends_with("64") ? 2 : 1;
  builder.emit(
      [at = builder.instruction(), count, indexes_source = operation.name_has("rels"),
       source = builder.read_scalar(operation.operand(1), count == 2 ? Type::b64 : Type::b32),
       result = builder.write_scalar(operation.operand(0))](Wave& wave) {
        const u32 index = wave[Sgpr::m0];
        const Sgpr base = indexes_source ? source.sgpr : result;
        if (u64{index} + static_cast<unsigned>(base) + count > static_cast<unsigned>(Sgpr::vcc))
          wave.fault(*at, "an indexed SGPR is out of range");
        const u64 value = indexes_source ? wave.pair(base + index) : source.pair(wave);
        for (unsigned i = 0; i < count; ++i)
          wave[(indexes_source ? result : base + index) + i] = value >> 32 * i;
      });
}

} // namespace

bool lower_scalar_alu(Builder& builder, const Operation& operation) {
  if (!operation.name.starts_with("s_"))
    return false;
  if (const ScalarOp* meaning = scalar_table().find(operation.name))
    lower_plain(builder, operation, *meaning);
  else if (operation.name.starts_with("s_movrels_") || operation.name.starts_with("s_movreld_"))
    lower_relative_move(builder, operation);
  else
    return lower_exec_update(builder, operation, "_saveexec") ||
           lower_exec_update(builder, operation, "_wrexec");
  return true;
}

} // namespace hipintrin::sim
