// __reduce_add_sync and its kin.
#pragma once

#include "entry.h"
#include "support/optimiser.h"
#include "warp/warp.h"

namespace hipintrin {

using HalfPair = Vector<_Float16, 2>;

enum class Reduction { add, min, max, bit_or, bit_xor };

// Among floats, a NaN loses to a number. From clang 21 on, that has builtins of its own.
template <class T> T lesser(T a, T b) { return __builtin_elementwise_min(a, b); }
template <class T> T greater(T a, T b) { return __builtin_elementwise_max(a, b); }
#if __has_builtin(__builtin_elementwise_minnum)
#define HIPINTRIN_ORDER_FLOATS(T)                                                                  \
  inline T lesser(T a, T b) { return __builtin_elementwise_minnum(a, b); }                         \
  inline T greater(T a, T b) { return __builtin_elementwise_maxnum(a, b); }
HIPINTRIN_ORDER_FLOATS(HalfPair)
HIPINTRIN_ORDER_FLOATS(float)
HIPINTRIN_ORDER_FLOATS(double)
#endif

template <Reduction op, class T> T combine(T a, T b) {
  if constexpr (op == Reduction::add)
    return a + b;
  else if constexpr (op == Reduction::min)
    return lesser(a, b);
  else if constexpr (op == Reduction::max)
    return greater(a, b);
  else if constexpr (op == Reduction::bit_or)
    return a | b;
  else
    return a ^ b;
}

template <Reduction op, int control, class T> T combine_with(T own, T source) {
  return combine<op>(by_words(target::move<control>, source), own);
}

// Reduces warps whose active lanes are their first few. Totals flow towards each warp's first lane,
// and so never pass through an inactive one. Those read as 0, which must be the identity unless the
// warp is whole.
template <Reduction op, class T> class PrefixReduction {
public:
  PrefixReduction(T value, Warp warp) : warp_(warp), first_(value), second_(value) {
    namespace dpp = target::dpp;
    value = combine_with<op, dpp::row_above(1)>(value, value);
    value = combine_with<op, dpp::row_above(2)>(value, value);
    value = combine_with<op, dpp::row_above(4)>(value, value);
    value = combine_with<op, dpp::row_above(8)>(value, value);
    if constexpr (!target::has_wave_dpp) {
      first_ = by_words(target::move<dpp::row_share(0)>, value);
      second_ = by_words(target::first_of_other_row, value);
    } else {
      // The second row's total steps into the first row's last lane, which a mirror then reads.
      value = combine_with<op, dpp::row_xor_15>(value,
                                                by_words(target::move<dpp::wave_above_1>, value));
      first_ = read_lane_words(value, 0);
      second_ = read_lane_words(value, 32);
    }
  }

  T total(bool is_wave_whole) const {
    if (warp_.is_half_wave())
      return select(target::is_among(0xffff'ffff), first_, second_);
    const bool has_second =
        !target::has_wave_dpp || is_wave_whole || high_word(u64{target::active_lanes()}) != 0;
    return select(has_second, combine<op>(first_, second_), first_);
  }

private:
  Warp warp_;
  // The totals of the wave's two halves.
  T first_;
  T second_;
};

// Each lane reads every other of its row directly, as any lane in between may be inactive. Each
// step is hidden from the next, or LLVM would pair them into instructions that cannot take DPP.
template <Reduction op, int distance = target::row_size - 1, class T> T reduce_row(T value) {
  if constexpr (distance == 0)
    return value;
  else
    return opaque(combine_with<op, target::dpp::row_rotate(distance)>(
        reduce_row<op, distance - 1>(value), value));
}

// Reduces each warp's active lanes, wherever they are. 0 must be the identity.
template <Reduction op, class T> T reduce_active_lanes(T value, Warp warp) {
  // To make a constant an immediate, LLVM 22 swaps a DPP instruction's operands, and so moves the
  // wrong one. Elsewhere in this file, the operands are either the same or not constant.
  const T row_total = reduce_row<op>(opaque(value));
  // The low half's lanes are 32 bits, which saves a register of zeros.
  const auto total_of_half = [&](auto first_row) {
    const auto total_of_row = [&](auto row) {
      const auto lanes = static_cast<decltype(row)>(target::active_lanes()) & row;
      const int lane = frozen(Warp(bit_width<decltype(row)>).lowest(static_cast<WarpMask>(lanes)));
      return select(lanes != 0, read_lane_words(row_total, lane), T{});
    };
    return combine<op>(total_of_row(first_row), total_of_row(first_row << target::row_size));
  };
  constexpr u64 third_row = u64{0xffff} << 32;
  // Before any branch. LLVM would sink the row's steps into it, away from the DPP moves that they
  // fold.
  const T low = total_of_half(u32{0xffff});
  if constexpr (target::wave_size == 32)
    return low;
  else if (warp.is_half_wave())
    return select(target::is_among(0xffff'ffff), low, total_of_half(third_row));
  else
    return combine<op>(low, total_of_half(third_row));
}

// Reduces any number of disjoint groups at once, by pointer jumping. Each lane holds the total from
// itself up to the member that it points at, and each round doubles that span.
template <Reduction op, class T> T reduce_groups(WarpMask members, T value, Warp warp) {
  // Marks a pointer that has run off the end. The address under it stays valid.
  constexpr u32 done = 0x8000'0000;
  const int lane = warp.lane();
  const WarpMask later = members & ~WarpMask{1} << lane;
  u32 next = later != 0 ? static_cast<u32>(warp.address_of(warp.lowest(later)))
                        : static_cast<u32>(warp.address_of(lane)) | done;
#pragma clang loop unroll(disable)
  do {
    const target::LaneAddress source{next};
    value = select(next < done, combine<op>(value, permute_words(value, source)), value);
    next = target::permute(next, source);
  } while (target::ballot(next < done) != 0);
  return permute_words(value, warp.address_of(frozen(warp.lowest(members))));
}

template <Reduction op, class T> T reduce(u64 mask, T value, int warp_size) {
  const Warp warp(warp_size);
  // The commonest case is worked out before its test, and not in an arm of it, as LLVM would add
  // three instructions to join the arms.
  const PrefixReduction<op, T> prefix(value, warp);
  const T whole_total = prefix.total(true);
  if (target::ballot(warp.is_full(mask)) == ~target::WaveMask{0})
    return whole_total;

  const WarpMask members = warp.members(mask);
  if constexpr (op == Reduction::add || __is_unsigned(T)) {
    const WarpMask active = warp.ballot(true);
    // Both: every active lane is a member, and so is the lane below it.
    if (target::ballot(((active | active >> 1) & ~members) != 0) == 0)
      return prefix.total(false);
    if (target::ballot(members != active) == 0)
      return reduce_active_lanes<op>(value, warp);
  } else if (target::ballot(!warp.is_full(members)) == 0) {
    return whole_total;
  }
  return reduce_groups<op>(members, value, warp);
}

// An xor with the identity turns each other integer reduction into an unsigned maximum or an or,
// whose identity is 0.
template <Reduction op, class Unsigned, class T>
T reduce_flipped(u64 mask, T value, T identity, int warp_size) {
  return identity ^
         static_cast<T>(reduce<op>(mask, static_cast<Unsigned>(value ^ identity), warp_size));
}

// A half is the low lane of a pair. At -O0, LLVM 22 cannot spill gfx11's 16-bit registers.
template <Reduction op> u32 reduce_half(u64 mask, u32 bits, int warp_size) {
  return bit_cast<u32>(reduce<op>(mask, bit_cast<HalfPair>(bits), warp_size));
}

u32 entry::__reduce_add_sync_u32(u64 mask, u32 x, int size) {
  return reduce<Reduction::add>(mask, x, size);
}
u64 entry::__reduce_add_sync_u64(u64 mask, u64 x, int size) {
  return reduce<Reduction::add>(mask, x, size);
}
u32 entry::__reduce_add_sync_f16(u64 mask, u32 x, int size) {
  return reduce_half<Reduction::add>(mask, x, size);
}
float entry::__reduce_add_sync_f32(u64 mask, float x, int size) {
  return reduce<Reduction::add>(mask, x, size);
}
double entry::__reduce_add_sync_f64(u64 mask, double x, int size) {
  return reduce<Reduction::add>(mask, x, size);
}

i32 entry::__reduce_min_sync_i32(u64 mask, i32 x, int size) {
  return reduce_flipped<Reduction::max, u32>(mask, x, 0x7fff'ffff, size);
}
u32 entry::__reduce_min_sync_u32(u64 mask, u32 x, int size) {
  return reduce_flipped<Reduction::max, u32>(mask, x, ~0U, size);
}
i64 entry::__reduce_min_sync_i64(u64 mask, i64 x, int size) {
  return reduce_flipped<Reduction::max, u64>(mask, x, 0x7fff'ffff'ffff'ffffLL, size);
}
u64 entry::__reduce_min_sync_u64(u64 mask, u64 x, int size) {
  return reduce_flipped<Reduction::max, u64>(mask, x, ~0ULL, size);
}
u32 entry::__reduce_min_sync_f16(u64 mask, u32 x, int size) {
  return reduce_half<Reduction::min>(mask, x, size);
}
float entry::__reduce_min_sync_f32(u64 mask, float x, int size) {
  return reduce<Reduction::min>(mask, x, size);
}
double entry::__reduce_min_sync_f64(u64 mask, double x, int size) {
  return reduce<Reduction::min>(mask, x, size);
}

i32 entry::__reduce_max_sync_i32(u64 mask, i32 x, int size) {
  return reduce_flipped<Reduction::max, u32>(mask, x, ~0x7fff'ffff, size);
}
u32 entry::__reduce_max_sync_u32(u64 mask, u32 x, int size) {
  return reduce<Reduction::max>(mask, x, size);
}
i64 entry::__reduce_max_sync_i64(u64 mask, i64 x, int size) {
  return reduce_flipped<Reduction::max, u64>(mask, x, ~0x7fff'ffff'ffff'ffffLL, size);
}
u64 entry::__reduce_max_sync_u64(u64 mask, u64 x, int size) {
  return reduce<Reduction::max>(mask, x, size);
}
u32 entry::__reduce_max_sync_f16(u64 mask, u32 x, int size) {
  return reduce_half<Reduction::max>(mask, x, size);
}
float entry::__reduce_max_sync_f32(u64 mask, float x, int size) {
  return reduce<Reduction::max>(mask, x, size);
}
double entry::__reduce_max_sync_f64(u64 mask, double x, int size) {
  return reduce<Reduction::max>(mask, x, size);
}

u32 entry::__reduce_and_sync_u32(u64 mask, u32 x, int size) {
  return reduce_flipped<Reduction::bit_or, u32>(mask, x, ~0U, size);
}
u64 entry::__reduce_and_sync_u64(u64 mask, u64 x, int size) {
  return reduce_flipped<Reduction::bit_or, u64>(mask, x, ~0ULL, size);
}

u32 entry::__reduce_or_sync_u32(u64 mask, u32 x, int size) {
  return reduce<Reduction::bit_or>(mask, x, size);
}
u64 entry::__reduce_or_sync_u64(u64 mask, u64 x, int size) {
  return reduce<Reduction::bit_or>(mask, x, size);
}

u32 entry::__reduce_xor_sync_u32(u64 mask, u32 x, int size) {
  return reduce<Reduction::bit_xor>(mask, x, size);
}
u64 entry::__reduce_xor_sync_u64(u64 mask, u64 x, int size) {
  return reduce<Reduction::bit_xor>(mask, x, size);
}

} // namespace hipintrin
