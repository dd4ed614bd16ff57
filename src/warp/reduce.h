// __reduce_add_sync and its kin.
#pragma once

#include "../entry.h"
#include "../support/optimiser.h"
#include "warp.h"

namespace hipintrin {

using HalfPair = Vector<_Float16, 2>;

enum class Reduction { add, min, max, bit_and, bit_or, bit_xor };

template <Reduction op, class T> T combine(T a, T b) {
  if constexpr (op == Reduction::add)
    return a + b;
  else if constexpr (op == Reduction::min)
    return __builtin_elementwise_min(a, b);
  else if constexpr (op == Reduction::max)
    return __builtin_elementwise_max(a, b);
  else if constexpr (op == Reduction::bit_and)
    return a & b;
  else if constexpr (op == Reduction::bit_or)
    return a | b;
  else
    return a ^ b;
}

template <Reduction op, class T> T identity() {
  if constexpr (__is_same(T, HalfPair)) {
    return static_cast<_Float16>(identity<op, float>());
  } else if constexpr (__is_floating_point(T)) {
    // A NaN loses every minimum and maximum, and -0 leaves even a zero's sign alone.
    return static_cast<T>(op == Reduction::add ? -0.0F : __builtin_nanf(""));
  } else {
    constexpr T lowest = is_signed<T> ? static_cast<T>(u64{1} << (bit_width<T> - 1)) : 0;
    if constexpr (op == Reduction::min)
      return ~lowest;
    else if constexpr (op == Reduction::max)
      return lowest;
    else
      return op == Reduction::bit_and ? ~T{0} : 0;
  }
}

// Whether a reduction runs with every lane switched on, or only if EXEC happens to be full.
enum class Lanes { whole_wave, as_they_are };

template <Reduction op, int control, class T> T combine_with(T value) {
  return combine<op>(by_words(target::move<control>, value), value);
}

template <Reduction op, int control, int rows, Lanes lanes, class T> T combine_rows_with(T value) {
  constexpr auto move =
      target::move_over<control, rows, target::dpp::all, lanes == Lanes::as_they_are>;
  return combine<op>(by_words(move, identity<op, T>(), value), value);
}

// Reduces each warp. Inactive lanes that are switched on hold the identity, so that DPP may pass
// through them.
template <Reduction op, Lanes lanes, class T> T reduce_warps(T value, Warp warp) {
  namespace dpp = target::dpp;
  const auto finish = [](T total) {
    return lanes == Lanes::whole_wave ? by_words(target::computed_by_whole_wave, total) : total;
  };
  if constexpr (lanes == Lanes::whole_wave)
    value = by_words(target::fill_inactive_lanes, value, identity<op, T>());
  // Each step doubles the run of lanes that hold the same total, so a mirror reaches the other run.
  value = combine_with<op, dpp::quad_xor(1)>(value);
  value = combine_with<op, dpp::quad_xor(2)>(value);
  value = combine_with<op, dpp::row_xor_7>(value);
  value = combine_with<op, dpp::row_xor_15>(value);

  if constexpr (target::has_permlane) {
    const auto other_row = [](u32 word) { return target::from_other_row(word, 0); };
    return finish(combine<op>(by_words(other_row, value), value));
  } else {
    value = combine_rows_with<op, dpp::last_of_previous_row, 0b1010, lanes>(value);
    if (warp.is_half_wave())
      return select(target::is_among(0xffff'ffff), finish(read_lane_words(value, 31)),
                    finish(read_lane_words(value, 63)));
    value = combine_rows_with<op, dpp::lane_31, 0b1100, lanes>(value);
    return finish(read_lane_words(value, 63));
  }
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
  if (warp.is_always_full(mask))
    return reduce_warps<op, Lanes::whole_wave>(value, warp);
  // A full mask is the commonest at run time too. Its total comes before the test, and not in an
  // arm of it, as LLVM would add three instructions to join the arms.
  const T total = reduce_warps<op, Lanes::as_they_are>(value, warp);
  if (!is_constant(mask) && target::ballot(warp.is_full(mask)) == ~target::WaveMask{0})
    return total;
  const WarpMask members = warp.members(mask);
  if (target::ballot(members != warp.ballot(true)) == 0)
    return reduce_warps<op, Lanes::whole_wave>(value, warp);
  return reduce_groups<op>(members, value, warp);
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
  return reduce<Reduction::min>(mask, x, size);
}
u32 entry::__reduce_min_sync_u32(u64 mask, u32 x, int size) {
  return reduce<Reduction::min>(mask, x, size);
}
i64 entry::__reduce_min_sync_i64(u64 mask, i64 x, int size) {
  return reduce<Reduction::min>(mask, x, size);
}
u64 entry::__reduce_min_sync_u64(u64 mask, u64 x, int size) {
  return reduce<Reduction::min>(mask, x, size);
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
  return reduce<Reduction::max>(mask, x, size);
}
u32 entry::__reduce_max_sync_u32(u64 mask, u32 x, int size) {
  return reduce<Reduction::max>(mask, x, size);
}
i64 entry::__reduce_max_sync_i64(u64 mask, i64 x, int size) {
  return reduce<Reduction::max>(mask, x, size);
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
  return reduce<Reduction::bit_and>(mask, x, size);
}
u64 entry::__reduce_and_sync_u64(u64 mask, u64 x, int size) {
  return reduce<Reduction::bit_and>(mask, x, size);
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
