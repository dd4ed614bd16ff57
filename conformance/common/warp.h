// What the warp kernels, their inputs and their reference agree on.
#pragma once

#include "conformance/common/values.h"

namespace conformance {

enum class WarpModel {
  warp32, // CUDA's: 32 lanes and 32-bit masks
  native, // HIP's: the whole wave and 64-bit masks
};

enum class WarpFunction {
#define CATALOGUE_WARP_FUNCTION(function, kind) function,
#include "conformance/generated/catalogue.def"
};

// Functions of one kind take the same arguments.
enum class WarpKind { masked_shuffle, maskless_shuffle, collective, permute, fixed_pattern };

constexpr WarpKind kind_of(WarpFunction function) {
  constexpr WarpKind kinds[] = {
#define CATALOGUE_WARP_FUNCTION(function, kind) WarpKind::kind,
#include "conformance/generated/catalogue.def"
  };
  return kinds[static_cast<int>(function)];
}

constexpr bool is_reduction(WarpFunction function) {
  return function >= WarpFunction::reduce_add_sync && function <= WarpFunction::reduce_xor_sync;
}

// LLVM folds a DPP move into a reversed subtraction, where the hardware moves the other operand. So
// the constant calls of these functions store their own value minus the shuffled one.
constexpr bool subtracts_result(WarpModel model, WarpFunction function, unsigned value_bits) {
  return model == WarpModel::native && kind_of(function) == WarpKind::masked_shuffle &&
         value_bits == 32;
}

// The value that a constant call of a collective passes.
constexpr Word constant_value(WarpFunction function, Format format, int operand) {
  return format.is_float() && is_reduction(function) ? encode(format, operand) : operand;
}

// One thread's part in a call.
struct Lane {
  // Lanes diverge: each calls in its own turn of a loop, or has left the kernel before it.
  static constexpr unsigned turn_count = 3;
  static constexpr unsigned exited = turn_count;

  Word value;
  Word mask;
  int operand; // the source lane, delta, lane mask, address or pattern
  std::uint16_t width;
  std::uint16_t turn;
};

template <class AnyInput> constexpr Lane lane_of(const AnyInput& input) {
  return __builtin_bit_cast(Lane, KernelInput{{input.words[0], input.words[1], input.words[2]}});
}
constexpr Input input_of(const Lane& lane) {
  const auto sent = __builtin_bit_cast(KernelInput, lane);
  return {{sent.words[0], sent.words[1], sent.words[2]}};
}

// What stands for __match_all_sync's result if its predicate contradicts it.
inline constexpr Word contradicted = 0xbad0bad0bad0bad0;

// Which of a call's arguments are compile-time constants. The others are the Lane's.
struct WarpCall {
  static constexpr int at_run_time = -1;
  static constexpr int omitted = 0;

  Word mask = 0; // at run time if 0; otherwise the lanes outside it skip the call
  int width = at_run_time;
  bool has_operand = false; // in a collective, it takes the place of the value
  int operand = 0;
};

struct WarpCalls {
  WarpCall calls[576]{};
  unsigned count = 0;

  constexpr void add(WarpCall call) { calls[count++] = call; }
};

constexpr void add_shuffle_calls(WarpCalls& made, Word mask, unsigned value_bits, int warp_size) {
  // Wider values go word by word through the same patterns, so a sample of those will do.
  const int step = value_bits > 32 ? 5 : 1;
  for (int width = WarpCall::omitted; width <= warp_size; width = width ? 2 * width : 1) {
    made.add({mask, width});
    for (int operand = width % step; operand < warp_size; operand += step)
      made.add({mask, width, true, operand});
    const int out_of_range[] = {warp_size, warp_size + 1, 100, -1};
    for (const int operand : out_of_range)
      made.add({mask, width, true, operand});
  }
  for (int operand = 0; operand <= warp_size; operand = operand ? 2 * operand : 1)
    made.add({mask, WarpCall::at_run_time, true, operand});
}

constexpr void add_collective_calls(WarpCalls& made) {
  const Word masks[] = {~Word{0},
                        0xffffffff,
                        0xffff,
                        0xff,
                        0xfffff,
                        0b101,
                        1,
                        0xffff0000ffff0000,
                        0xaaaaaaaaaaaaaaaa,
                        0x8000000080000000,
                        0xfffffffefffffffe,
                        0x0f00ff0000ff0f00};
  for (const Word mask : masks)
    made.add({mask});
  for (int value = 0; value <= 2; ++value) {
    made.add({~Word{0}, WarpCall::at_run_time, true, value});
    made.add({0, WarpCall::at_run_time, true, value});
  }
}

constexpr void add_fixed_patterns(WarpCalls& made, WarpFunction function) {
  const auto add = [&](int pattern) { made.add({0, WarpCall::at_run_time, true, pattern}); };
  const bool is_dpp = function == WarpFunction::hip_move_dpp;
  for (int quad = 0; quad < 256; quad += 27)
    add(is_dpp ? quad : 0x8000 | quad);
  if (!is_dpp) {
    for (int bits = 0; bits < 32; ++bits) {
      add(bits << 10 | 31);
      add(bits * 0x4a7 % 0x8000);
    }
    return;
  }
  // Shifts and rotations within a row, then its two mirrors: the controls that every target has.
  for (int control = 0x101; control < 0x130; ++control)
    if (control % 16 != 0)
      add(control);
  add(0x140);
  add(0x141);
}

// The records hold results for these, so a change here needs a new recording.
constexpr WarpCalls make_warp_calls(WarpModel model, WarpFunction function, unsigned value_bits,
                                    int warp_size) {
  WarpCalls made;
  const WarpKind kind = kind_of(function);
  // CUDA code passes a literal mask whichever lanes have left. HIP's must name the active ones.
  if (kind == WarpKind::masked_shuffle || kind == WarpKind::maskless_shuffle)
    add_shuffle_calls(made, model == WarpModel::warp32 ? ~Word{0} : 0, value_bits, warp_size);
  else if (kind == WarpKind::fixed_pattern)
    add_fixed_patterns(made, function);
  else if (function == WarpFunction::activemask)
    made.add({});
  else if (kind == WarpKind::collective)
    add_collective_calls(made);
  return made;
}

} // namespace conformance
