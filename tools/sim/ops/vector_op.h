#pragma once

#include "ops/table.h"

namespace hipintrin::sim {

/// As a parameter: the number of the lane.
struct LaneId {
  u32 number;
};

/// Where one vector operation finds its operands.
struct VectorOperands {
  Slot result;
  std::array<Slot, 3> sources = {};
  Sgpr flag_result = Sgpr::discard;
  Sgpr flag_source = Sgpr::zero;
  Sgpr flag_lanes = Sgpr::exec; ///< The result mask is 0 in all other lanes.
};

/// The part of a vector op that does not depend on the operation.
struct VectorState {
  VectorOperands operands;
  u8 concerns = 0; ///< Attention bits.
  Signature signature;
  HostMode host_mode = HostMode::any;
  bool keeps_denormal_inputs = false;
};

/// The meaning of a VALU instruction, apart from its encoding and its modifiers.
struct VectorOp {
  Op op;
  u32 traits = 0;

  const VectorState& state() const { return op.body<VectorState>(); }
  const Signature& signature() const { return state().signature; }

  VectorOp rounding(HostMode mode) const {
    VectorOp changed = *this;
    changed.op.body<VectorState>().host_mode = mode;
    return changed;
  }
  /// For a float result that no rounding mode can change.
  VectorOp exact() const { return rounding(HostMode::any); }
  VectorOp keeping_denormal_inputs() const {
    VectorOp changed = *this;
    changed.op.body<VectorState>().keeps_denormal_inputs = true;
    return changed;
  }
  VectorOp marked(Trait trait) const { return {op, traits | trait}; }
};

namespace detail {

template <class T> [[gnu::always_inline]] inline T read_lane(const u32* slot, std::size_t lane) {
  if constexpr (sizeof(T) == 8)
    return __builtin_bit_cast(T, slot[lane] | u64{slot[lane + max_wave_size]} << 32);
  else
    return __builtin_bit_cast(T, static_cast<UnsignedOf<T>>(slot[lane]));
}

template <class T> [[gnu::always_inline]] inline void write_lane(u32* slot, std::size_t lane, T x) {
  const auto bits = __builtin_bit_cast(UnsignedOf<T>, x);
  slot[lane] = static_cast<u32>(bits);
  if constexpr (sizeof(T) == 8)
    slot[lane + max_wave_size] = bits >> 32;
}

/// Applies `Function` to all lanes, active or not.
template <class Function, class Result, class... Parameters> struct VectorBody : VectorState {
  [[no_unique_address]] Function function;

  struct Group {
    const u32* slots[4];
    u32 flags;
    std::size_t base;

    template <class T, std::size_t index> [[gnu::always_inline]] T get(std::size_t lane) const {
      if constexpr (std::is_same_v<T, Flag>)
        return {(flags & 1U << static_cast<u32>(lane)) != 0};
      else if constexpr (std::is_same_v<T, LaneId>)
        return {static_cast<u32>(base + lane)};
      else
        return read_lane<T>(slots[index], lane);
    }
  };

  template <std::size_t... indices>
  [[gnu::always_inline]] Result apply(const Group& group, std::size_t lane,
                                      std::index_sequence<indices...>) const {
    [[clang::always_inline]] return function(group.template get<Parameters, indices>(lane)...);
  }

  template <class Loop> [[gnu::always_inline]] void operator()(Wave& wave, Loop lanes) const {
    lanes.groups(wave, [&](std::size_t base) {
      const unsigned word = base / Loop::group;
      const auto& from = operands.sources;
      const Group group{{wave[from[0]] + base, wave[from[1]] + base, wave[from[2]] + base},
                        wave[operands.flag_source + word],
                        base};
      u32* out = wave[operands.result] + base;
      [[maybe_unused]] u32 flags[Loop::group];
      lanes.within_group([&](std::size_t lane) {
        const Result result = apply(group, lane, std::index_sequence_for<Parameters...>{});
        if constexpr (std::is_same_v<Result, bool>) {
          flags[lane] = -u32{result};
        } else if constexpr (has_flag<Result>) {
          write_lane(out, lane, result.value);
          flags[lane] = -u32{result.flag};
        } else {
          write_lane(out, lane, result);
        }
      });
      if constexpr (has_flag<Result>)
        wave[operands.flag_result + word] = gather_bits(flags) & wave[operands.flag_lanes + word];
    });
  }

  [[gnu::always_inline]] static u32 gather_bits(const u32 (&flags)[32]) {
    using Words = i32 __attribute__((ext_vector_type(16)));
    using Bits = bool __attribute__((ext_vector_type(16)));
    Words low, high;
    __builtin_memcpy(&low, flags, sizeof low);
    __builtin_memcpy(&high, flags + 16, sizeof high);
    return __builtin_bit_cast(u16, __builtin_convertvector(low < 0, Bits)) |
           u32{__builtin_bit_cast(u16, __builtin_convertvector(high < 0, Bits))} << 16;
  }
};

template <class Function, class Result, class... Parameters>
VectorOp make_vector_op(Function function, Result (Function::*)(Parameters...) const) {
  constexpr Type result = type_of<Result>;
  constexpr VectorState state{.operands = {},
                              .signature = Signature::of<Result, Parameters...>(),
                              .host_mode = result == Type::f32 ? HostMode::single
                                           : is_float(result)  ? HostMode::wide
                                                               : HostMode::any};
  return {lanes_op(VectorBody<Function, Result, Parameters...>{state, function})};
}

} // namespace detail

/// Makes a vector operation of a function of one lane. Its parameter and result types give the
/// operands' types; a float result is rounded, and floats are flushed, as MODE says.
template <class Function> [[gnu::noinline]] VectorOp per_lane(Function function) {
  return detail::make_vector_op(function, &Function::operator());
}

/// An integer instruction's meaning with the clamp bit set is listed as "name+clamp".
using VectorTable = Table<VectorOp>;

void define_integer_ops(VectorTable& table);
void define_bit_ops(VectorTable& table);
void define_comparisons(VectorTable& table);
void define_float_arithmetic(VectorTable& table);
void define_float_selections(VectorTable& table);
void define_conversions(VectorTable& table);
void define_division_steps(VectorTable& table);
void define_approximations(VectorTable& table);

/// Null if there is no such instruction.
const VectorOp* find_vector_op(const std::string& name);
const VectorOp& vector_op(const std::string& name);
VectorOp bitop3(Type type, u32 truth_table);

/// Emits `operation`. A result in a VGPR is written to the active lanes, and one in a temporary to
/// all lanes.
void compute(Builder& builder, const VectorOp& operation, const VectorOperands& operands);
/// Emits `operation` into a new temporary.
Slot computed(Builder& builder, const VectorOp& operation, const std::array<Slot, 3>& sources);

/// Copies the given lanes of a slot.
void merge_lanes(u32* to, const u32* from, u64 lanes);

} // namespace hipintrin::sim
