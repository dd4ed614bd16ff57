// The two kernels of a warp function. As in scalar.h, only CONFORMANCE_WARP_KERNELS(id) needs the
// function to exist.
#pragma once

#include "conformance/common/warp.h"
#include "conformance/kernels/native_types.h"

namespace conformance {

// Calls the function of that name, with whatever arguments.
template <WarpFunction> struct Named;

#define CATALOGUE_WARP_FUNCTION(function, kind) CONFORMANCE_NAMED_##kind(function)
#define CONFORMANCE_NAMED(function)                                                                \
  template <> struct Named<WarpFunction::function> {                                               \
    template <class... Arguments> static CONFORMANCE_INLINE auto call(Arguments... arguments) {    \
      return __##function(arguments...);                                                           \
    }                                                                                              \
  };
#define CONFORMANCE_NAMED_masked_shuffle CONFORMANCE_NAMED
#define CONFORMANCE_NAMED_maskless_shuffle CONFORMANCE_NAMED
#define CONFORMANCE_NAMED_collective CONFORMANCE_NAMED
#define CONFORMANCE_NAMED_permute CONFORMANCE_NAMED
#define CONFORMANCE_NAMED_fixed_pattern(function)
#include "conformance/generated/catalogue.def"

// HIP's macros, which take the pattern as a template argument.
template <WarpFunction Function, int Pattern, class Value>
CONFORMANCE_INLINE Value move_by_pattern([[maybe_unused]] Value value) {
#ifdef __HIP__
  if constexpr (Function == WarpFunction::hip_ds_swizzle)
    return __hip_ds_swizzle(value, Pattern);
  else if constexpr (Function == WarpFunction::hip_ds_swizzlef)
    return __hip_ds_swizzlef(value, Pattern);
  else
    return __hip_move_dpp(value, Pattern, 0xf, 0xf, true);
#else
  static_assert(sizeof(Value) == 0, "only HIP has these");
#endif
}

#ifdef __GFX9__
inline constexpr int wave_size = 64;
#else
inline constexpr int wave_size = 32;
#endif

template <WarpModel Model, WarpFunction Function, class Value> class WarpKernels {
  using enum WarpFunction;
  using Mask = std::conditional_t<Model == WarpModel::warp32, unsigned, unsigned long long>;
  static constexpr int warp_size = Model == WarpModel::warp32 ? 32 : wave_size;
  static constexpr WarpKind kind = kind_of(Function);
  static constexpr WarpCalls table = make_warp_calls(Model, Function, 8 * sizeof(Value), warp_size);

  template <class... Arguments> static CONFORMANCE_INLINE auto call(Arguments... arguments) {
    return Named<Function>::call(arguments...);
  }

  template <class... Width>
  static CONFORMANCE_INLINE Word shuffle([[maybe_unused]] Mask mask, Value value, int operand,
                                         Width... width) {
    constexpr bool takes_delta = Function == shfl_up_sync || Function == shfl_down_sync ||
                                 Function == shfl_up || Function == shfl_down;
    const auto typed = static_cast<std::conditional_t<takes_delta, unsigned, int>>(operand);
    if constexpr (kind == WarpKind::masked_shuffle)
      return to_word<Value>(call(mask, value, typed, width...));
    else
      return to_word<Value>(call(value, typed, width...));
  }

  // Reads what the lane `partner` wrote to shared memory.
  static CONFORMANCE_INLINE Word exchange(Mask mask, Value value, unsigned partner) {
    __shared__ Value slots[workgroup_size];
    const unsigned self = thread_index() % workgroup_size;
    slots[self] = value + static_cast<Value>(mask);
    call(mask);
    const Value read = slots[self / warp_size * warp_size + partner % warp_size];
    call(mask);
    return read - static_cast<Value>(mask);
  }

  static CONFORMANCE_INLINE Word collective([[maybe_unused]] Mask mask,
                                            [[maybe_unused]] Value value,
                                            [[maybe_unused]] int partner) {
    if constexpr (Function == activemask) {
      return call();
    } else if constexpr (Function == syncwarp) {
      return exchange(mask, value, partner);
    } else if constexpr (Function == match_all_sync) {
      int all = 2;
      const Word matched = call(mask, value, &all);
      return all == (matched != 0) ? matched : contradicted;
    } else if constexpr (is_reduction(Function)) {
      return to_word(NativeTypes::receive<Value>(call(mask, NativeTypes::pass(value))));
    } else {
      return to_word(call(mask, value));
    }
  }

  // Not forced inline: the optimiser then simplifies it once, rather than once for each call.
  template <class... Width>
  static __device__ Word evaluate([[maybe_unused]] Mask mask, Value value, int operand,
                                  [[maybe_unused]] Width... width) {
    if constexpr (kind == WarpKind::collective)
      return collective(mask, value, operand);
    else if constexpr (kind == WarpKind::permute)
      return to_word(call(operand, value));
    else
      return shuffle(mask, value, operand, width...);
  }

  template <unsigned Index>
  static CONFORMANCE_INLINE void constant_call(const Lane& lane, Word* results) {
    constexpr WarpCall fixed = table.calls[Index];
    const auto mask = static_cast<Mask>(fixed.mask ? fixed.mask : lane.mask);
    const auto value = from_word<Value>(lane.value);
    if constexpr (kind == WarpKind::fixed_pattern) {
      results[Index] = to_word(move_by_pattern<Function, fixed.operand>(value));
    } else if constexpr (kind == WarpKind::collective) {
      if (fixed.mask == 0 || static_cast<Mask>(fixed.mask) == ~Mask{0} ||
          mask >> thread_index() % warp_size & 1)
        CONFORMANCE_INLINE_CALLS results[Index] = evaluate(
            mask,
            fixed.has_operand
                ? from_word<Value>(
                      constant<constant_value(Function, layout_of<Value>.element, fixed.operand)>)
                : value,
            lane.operand);
    } else {
      const int operand = fixed.has_operand ? fixed.operand : lane.operand;
      const int width = fixed.width == WarpCall::at_run_time ? lane.width : fixed.width;
      if constexpr (fixed.width == WarpCall::omitted)
        CONFORMANCE_INLINE_CALLS results[Index] = evaluate(mask, value, operand);
      else
        CONFORMANCE_INLINE_CALLS results[Index] = evaluate(mask, value, operand, width);
      if constexpr (subtracts_result(Model, Function, 8 * sizeof(Value)))
        results[Index] = value - static_cast<Value>(results[Index]);
    }
  }

  template <unsigned... Index>
  static CONFORMANCE_INLINE void each_call([[maybe_unused]] const Lane& lane,
                                           [[maybe_unused]] Word* results,
                                           std::integer_sequence<unsigned, Index...>) {
    // A list, as a fold would nest deeper than compilers allow.
    [[maybe_unused]] const int in_order[] = {0, (constant_call<Index>(lane, results), 0)...};
  }

public:
  static CONFORMANCE_INLINE void run([[maybe_unused]] const KernelInput* inputs,
                                     [[maybe_unused]] Word* results) {
    if constexpr (kind != WarpKind::fixed_pattern) {
      const Lane lane = lane_of(inputs[thread_index()]);
      if (lane.turn == Lane::exited)
        return;
#pragma unroll 1
      for (unsigned turn = 0; turn < Lane::turn_count; ++turn)
        if (turn == lane.turn)
          results[thread_index()] =
              evaluate(lane.mask, from_word<Value>(lane.value), lane.operand, int{lane.width});
    }
  }

  static CONFORMANCE_INLINE void constants(const KernelInput* inputs, Word* results) {
    const Lane lane = lane_of(inputs[thread_index()]);
    if (lane.turn != Lane::exited)
      each_call(lane, results + std::size_t{thread_index()} * table.count,
                std::make_integer_sequence<unsigned, table.count>{});
  }
};

namespace warp_function {
#define CATALOGUE_WARP(model, id, function, Value)                                                 \
  using id = WarpKernels<WarpModel::model, WarpFunction::function, Value>;
#include "conformance/generated/catalogue.def"
} // namespace warp_function

} // namespace conformance

#define CONFORMANCE_WARP_KERNELS(id)                                                               \
  CONFORMANCE_KERNEL(run_##id, conformance::warp_function::id::run)                                \
  CONFORMANCE_KERNEL(constants_##id, conformance::warp_function::id::constants)
