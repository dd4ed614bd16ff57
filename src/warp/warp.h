// A warp is the wave, or in CUDA's model on 64 lanes, the half of it that this lane is in.
#pragma once

#include "target/lanes.h"

namespace hipintrin {

// Bit i stands for lane i of the warp.
using WarpMask = target::WaveMask;

class Warp {
public:
  explicit Warp(int size) : size_(size) {}

  bool is_half_wave() const { return size_ < target::wave_size; }

  // The wave's lane at which this warp starts.
  int first_lane() const { return is_half_wave() ? target::lane_up_to_32() & 32 : 0; }
  int lane() const { return is_half_wave() ? target::lane_id() & 31 : target::lane_id(); }

  WarpMask narrow(u64 mask) const {
    return is_half_wave() ? low_word(mask) : static_cast<WarpMask>(mask);
  }
  bool is_full(u64 mask) const { return narrow(mask) == narrow(~u64{0}); }
  bool is_always_full(u64 mask) const { return is_constant(mask) && is_full(mask); }

  WarpMask own_bits(target::WaveMask wave) const { return narrow(wave >> first_lane()); }
  WarpMask ballot(bool predicate) const { return own_bits(target::ballot(predicate)); }

  // The lanes of `mask` that take part. Real programs name lanes that have exited or never existed.
  WarpMask members(u64 mask) const { return ballot(true) & narrow(mask); }

  // Of a mask that is not empty.
  int lowest(WarpMask lanes) const {
    return is_half_wave() || target::wave_size == 32 ? __builtin_ctz(static_cast<u32>(lanes))
                                                     : __builtin_ctzll(lanes);
  }

  target::LaneAddress address_of(int lane) const { return target::address_of(first_lane() | lane); }

private:
  int size_;
};

// Applies a cross-lane operation to each word of a value.
template <class Move, class T> T by_words(Move move, T value) {
  if constexpr (sizeof(T) == 8)
    return join_words<T>(move(high_word(value)), move(low_word(value)));
  else
    return bit_cast<T>(move(bit_cast<u32>(value)));
}

template <class T> T permute_words(T value, target::LaneAddress source) {
  return by_words([&](u32 word) { return target::permute(word, source); }, value);
}

template <class T> T read_lane_words(T value, int lane) {
  return by_words([&](u32 word) { return target::read_lane(word, lane); }, value);
}

} // namespace hipintrin
