// __shfl, __shfl_up, __shfl_down and __shfl_xor on one word, and their _sync forms.
#pragma once

#include "entry.h"
#include "warp/patterns.h"

namespace hipintrin {

using target::wave_size;

inline bool is_constant_pattern(int operand, int width) {
  return is_constant(operand) && is_constant(width) && width > 0 && width <= wave_size &&
         (width & (width - 1)) == 0;
}

template <class Lane> u32 read_from(u32 value, Lane lane) {
  return target::permute(value, target::address_of(static_cast<int>(lane)));
}

u32 entry::__shfl(u32 value, int source, int width, bool /*is_integer*/) {
  const int position = source & (width - 1);
  if (is_constant_pattern(position, width))
    return width == 1 ? value : patterns::broadcast(value, position, width);
  // The hardware wraps at the wave's end by itself.
  if (is_constant(width) && width == wave_size)
    return read_from(value, source);
  const int lane = is_constant(width) && width == 32 ? target::lane_up_to_32() : target::lane_id();
  return read_from(value, (lane & -width) | position);
}

// As in HIP, a negative delta reads the other way, and wraps round the wave.
template <patterns::From from> u32 shift(u32 value, u32 delta, int width) {
  if (is_constant_pattern(static_cast<int>(delta), width) && static_cast<int>(delta) >= 0)
    return patterns::shift<from>(value, static_cast<int>(delta), width);
  const auto lane = static_cast<u32>(target::lane_id());
  const u32 start = lane & -static_cast<u32>(width);
  if constexpr (from == patterns::From::above)
    return read_from(value, static_cast<int>(lane - start + delta) < width ? lane + delta : lane);
  else
    return read_from(
        value, static_cast<int>(lane - delta) < static_cast<int>(start) ? lane : lane - delta);
}

u32 entry::__shfl_up(u32 value, int delta, int width, bool /*is_integer*/) {
  return shift<patterns::From::below>(value, static_cast<u32>(delta), width);
}

u32 entry::__shfl_down(u32 value, int delta, int width, bool /*is_integer*/) {
  return shift<patterns::From::above>(value, static_cast<u32>(delta), width);
}

u32 entry::__shfl_xor(u32 value, int flip, int width, bool is_integer) {
  const int lane = target::lane_id();
  // A lane may read an earlier segment, but not a later one.
  const bool allowed = (lane ^ flip) <= (lane | (width - 1));
  if (is_constant(flip) && flip >= 0 && flip < 32) {
    const u32 moved = flip == 0 ? value : patterns::exchange(value, flip, is_integer);
    return select(flip < width || allowed, moved, value);
  }
  return read_from(value, allowed ? lane ^ flip : lane);
}

// CUDA reads five bits of a lane operand. A width of 64 spans the wave, and takes a sixth.
inline int cuda_operand(int operand, int width) { return operand & ((width - 1) | 31); }

u32 entry::__shfl_sync(u32 value, int source, int width, bool is_integer) {
  return __shfl(value, source, min(width, wave_size), is_integer);
}
u32 entry::__shfl_up_sync(u32 value, int delta, int width, bool is_integer) {
  return __shfl_up(value, cuda_operand(delta, width), min(width, wave_size), is_integer);
}
u32 entry::__shfl_down_sync(u32 value, int delta, int width, bool is_integer) {
  return __shfl_down(value, cuda_operand(delta, width), min(width, wave_size), is_integer);
}
u32 entry::__shfl_xor_sync(u32 value, int flip, int width, bool is_integer) {
  return __shfl_xor(value, cuda_operand(flip, width), min(width, wave_size), is_integer);
}

} // namespace hipintrin
