// Shuffles whose pattern is a constant, without ds_bpermute. Widths are powers of two.
#pragma once

#include "support/optimiser.h"
#include "support/pick.h"
#include "target/lanes.h"

namespace hipintrin::patterns {

using namespace target;

// LLVM folds a DPP move into the instruction that uses it, reversed subtractions and shifts
// included, where the hardware moves the wrong operand. So the caller never sees the move.
inline u32 unfoldable(u32 moved) { return opaque(moved); }

// The same, with the move folded into an addition of our own. Where the caller adds its own value,
// as a sum does, the subtraction cancels and the whole step is that one instruction.
inline u32 unfoldable_except_in_sum(u32 moved, u32 own) { return opaque(own + moved) - own; }

// The mask that has `segment` in each run of `width` bits.
constexpr u64 in_each_segment(u64 segment, int width) {
  return segment * (~u64{0} / (~u64{0} >> (64 - width)));
}

// Lane i reads lane i ^ flip, for a flip from 1 to 31. Only an integer sum can take in the DPP
// move. Other types make up for it with one swizzle where DPP or permlane would need two
// instructions.
inline u32 exchange(u32 value, int flip, bool is_integer) {
  const auto by_swizzle = [&](auto n) { return swizzle<swizzles::bitwise(31, 0, n.value)>(value); };
  u32 moved = 0;
  if constexpr (has_row_xmask) {
    if (flip == row_size && !is_integer)
      return by_swizzle(Constant<row_size>{});
    if (flip >= row_size) {
      if constexpr (has_permlane)
        return from_other_row(value,
                              same_positions ^ in_each_segment(static_cast<u64>(flip & 15), 4));
      else
        return pick<row_size, 31>(flip, by_swizzle);
    }
    moved = pick<1, 15>(flip, [&](auto n) { return move<dpp::row_xor(n.value)>(value); });
  } else if (flip < 4) {
    moved = pick<1, 3>(flip, [&](auto n) { return move<dpp::quad_xor(n.value)>(value); });
  } else if (flip == 4 && is_integer) {
    return move_over<dpp::row_below(4), dpp::all, 0b1010>(
        move<dpp::row_above(4), dpp::all, 0b0101>(value), value);
  } else if (flip == 7) {
    moved = move<dpp::row_xor_7>(value);
  } else if (flip == 8) {
    moved = move<dpp::row_xor_8>(value);
  } else if (flip == 15) {
    moved = move<dpp::row_xor_15>(value);
  } else {
    // Chaining two DPP moves would pass through a third lane, which may be inactive.
    return pick<4, 31>(flip, by_swizzle);
  }
  return is_integer ? unfoldable_except_in_sum(moved, value) : unfoldable(moved);
}

template <int width> u32 broadcast_in(u32 value, int lane) {
  if constexpr (width == 64) {
    return select((active_lanes() >> lane & 1) != 0, read_lane(value, lane), 0U);
  } else {
    return pick<0, width - 1>(lane, [&](auto constant) {
      constexpr int n = constant.value;
      if constexpr (width <= 4)
        return move<dpp::quad(n, n, (2 & -width) + n, (2 & -width) + n)>(value);
      else if constexpr (width == 8 && has_row_share)
        return move_over<dpp::row_share(8 + n), dpp::all, 0b1100>(
            move<dpp::row_share(n), dpp::all, 0b0011>(value), value);
      else if constexpr (width == 16 && has_row_share)
        return move<dpp::row_share(n)>(value);
      else if constexpr (width == 32 && has_permlane)
        return move_over<dpp::row_share(n % row_size), 1 << n / row_size, dpp::all>(
            from_other_row(value, in_each_segment(static_cast<u64>(lane % row_size), 4)), value);
      else
        return swizzle<swizzles::bitwise(32 - width, n, 0)>(value);
    });
  }
}

// make(Constant<width>), for a width from 2 to the wave's size.
template <int width = 2, class Make> u32 for_width(int actual, Make make) {
  if constexpr (width == wave_size)
    return make(Constant<width>{});
  else
    return actual == width ? make(Constant<width>{}) : for_width<2 * width>(actual, make);
}

// Each segment reads its own lane `lane`.
inline u32 broadcast(u32 value, int lane, int width) {
  const u32 moved = for_width(width, [&](auto w) { return broadcast_in<w.value>(value, lane); });
  return width <= row_size ? unfoldable(moved) : moved;
}

// Which way a shift reads: __shfl_down reads from above, and __shfl_up from below.
enum class From { above, below };

// The last `count` of `size` places, in the direction of reading.
template <From from> constexpr u64 far_end(int count, int size) {
  const u64 places = ~u64{0} >> (64 - count);
  return from == From::above ? places << (size - count) : places;
}

template <From from> constexpr int row_shift(int delta) {
  return from == From::above ? dpp::row_above(delta) : dpp::row_below(delta);
}

// The control that shifts within segments of 2 or 4 lanes.
template <From from> constexpr int quad_shift(int delta, int width) {
  const auto source = [=](int lane) {
    const int wanted = from == From::above ? lane + delta : lane - delta;
    return (wanted & -width) == (lane & -width) ? wanted : lane;
  };
  return dpp::quad(source(0), source(1), source(2), source(3));
}

// Right for each lane whose source is in its own segment; what the others get does not matter.
template <From from, int width> u32 slide(u32 value, int delta) {
  const int rotation = from == From::above ? delta : width - delta;
  if constexpr (width <= row_size) {
    return pick<1, width - 1>(delta, [&](auto n) { return move<row_shift<from>(n.value)>(value); });
  } else {
    if constexpr (has_wave_dpp) {
      if (delta == 1)
        return move<from == From::above ? dpp::wave_above_1 : dpp::wave_below_1>(value);
    } else if (has_permlane && (delta == 4 || delta == 8 || delta == row_size)) {
      // Whole banks come from the other row, and the rest from this one. A short shift uses one
      // word of the selectors, and a zero in the other needs no register.
      const u64 selectors = __builtin_rotateright64(same_positions, static_cast<u64>(4 * rotation));
      if (delta == row_size)
        return from_other_row(value, selectors);
      const u32 crossed = from_other_row(value, selectors & far_end<from>(32, 64));
      return pick<1, 2>(delta / 4, [&](auto banks) {
        constexpr int near_banks = dpp::all ^ far_end<from>(banks.value, 4);
        return move_over<row_shift<from>(4 * banks.value), dpp::all, near_banks>(crossed, value);
      });
    }
    if constexpr (width == 32)
      return pick<1, 31>(rotation,
                         [&](auto n) { return swizzle<swizzles::rotate_above(n.value)>(value); });
    else
      return permute(value, address_of(lane_id() + rotation));
  }
}

// Overwrites the last `lanes` lanes of each segment, which must be whole banks or whole rows.
template <From from, int width, int lanes, int control> u32 move_at_end(u32 old, u32 value) {
  constexpr int rows = max(width / row_size, 1);
  constexpr int banks = min(width / 4, 4);
  constexpr int row_mask =
      in_each_segment(far_end<from>(max(lanes / row_size, 1), rows), rows) & 15;
  constexpr int bank_mask = in_each_segment(far_end<from>(min(lanes / 4, 4), banks), banks) & 15;
  return move_over<control, row_mask, bank_mask>(old, value);
}

template <From from, int width> u32 shift_in(u32 value, int delta) {
  if constexpr (width <= 4) {
    return unfoldable(pick<1, width - 1>(
        delta, [&](auto n) { return move<quad_shift<from>(n.value, width)>(value); }));
  } else {
    // The lanes at the end keep their own value. One masked DPP move usually sees to that; LLVM
    // folds no such move.
    const u32 moved = slide<from, width>(value, delta);
    // All the sources of the last bank are in it, so a shift within that quad is right for it.
    if (delta < 4)
      return pick<1, 3>(delta, [&](auto n) {
        return move_at_end<from, width, 4, quad_shift<from>(n.value, 4)>(moved, value);
      });
    if ((delta & (delta - 1)) == 0)
      return pick<2, __builtin_ctz(width) - 1>(__builtin_ctz(static_cast<u32>(delta)), [&](auto n) {
        return move_at_end<from, width, 1 << n.value, dpp::own_lane>(moved, value);
      });
    return unfoldable(
        select(is_among(in_each_segment(far_end<from>(delta, width), width)), value, moved));
  }
}

// Lane i reads i + delta or i - delta, or itself if that is outside its segment.
template <From from> u32 shift(u32 value, int delta, int width) {
  if (delta == 0 || delta >= width)
    return value;
  return for_width(width, [&](auto w) { return shift_in<from, w.value>(value, delta); });
}

} // namespace hipintrin::patterns
