// Warp functions. docs/reference.md has more.
// Written by tools/generate from catalogue/.

#pragma once
#pragma clang system_header

#include "generated/warp_before.inc"

namespace hipintrin {

/// The value of lane source, counted in this lane's segment of width lanes.
template <class MaskT, class T>
HIPINTRIN_WRAPPER
detail::Shuffled<T>(__shfl_sync)(MaskT mask, HIPINTRIN_MAYBE_UNDEF T value, int source,
                                 int width HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  HIPINTRIN_CHECK(mask, width);
  return detail::shuffle_sync<detail::shfl, detail::shfl_sync, MaskT>(value, source, width);
}

/// The value of lane source, counted in this lane's segment of width lanes.
template <class MaskT, class T>
HIPINTRIN_WRAPPER
detail::Shuffled<T>(__shfl_sync)(MaskT mask, HIPINTRIN_MAYBE_UNDEF T value,
                                 int source HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  static_cast<void>(HIPINTRIN_CHECKED(mask));
  return detail::shuffle_sync<detail::shfl, detail::shfl_sync, MaskT>(value, source,
                                                                      detail::warp_size);
}

/// The value of lane source, counted in this lane's segment of width lanes.
HIPINTRIN_WRAPPER int(__shfl)(HIPINTRIN_MAYBE_UNDEF int value, int source,
                              int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return (detail::shfl)(value, source, width, true);
}

/// The value of lane source, counted in this lane's segment of width lanes.
HIPINTRIN_WRAPPER unsigned(__shfl)(HIPINTRIN_MAYBE_UNDEF unsigned value, int source,
                                   int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return (detail::shfl)(value, source, width, true);
}

/// The value of lane source, counted in this lane's segment of width lanes.
HIPINTRIN_WRAPPER long(__shfl)(HIPINTRIN_MAYBE_UNDEF long value, int source,
                               int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return detail::shuffle_wide<detail::shfl>(value, source, width);
}

/// The value of lane source, counted in this lane's segment of width lanes.
HIPINTRIN_WRAPPER unsigned long(__shfl)(HIPINTRIN_MAYBE_UNDEF unsigned long value, int source,
                                        int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return detail::shuffle_wide<detail::shfl>(value, source, width);
}

/// The value of lane source, counted in this lane's segment of width lanes.
HIPINTRIN_WRAPPER long long(__shfl)(HIPINTRIN_MAYBE_UNDEF long long value, int source,
                                    int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return detail::shuffle_wide<detail::shfl>(value, source, width);
}

/// The value of lane source, counted in this lane's segment of width lanes.
HIPINTRIN_WRAPPER unsigned long long(__shfl)(HIPINTRIN_MAYBE_UNDEF unsigned long long value,
                                             int source,
                                             int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return detail::shuffle_wide<detail::shfl>(value, source, width);
}

/// The value of lane source, counted in this lane's segment of width lanes.
HIPINTRIN_WRAPPER float(__shfl)(HIPINTRIN_MAYBE_UNDEF float value, int source,
                                int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return __builtin_bit_cast(
      float, (detail::shfl)(__builtin_bit_cast(unsigned, value), source, width, false));
}

/// The value of lane source, counted in this lane's segment of width lanes.
HIPINTRIN_WRAPPER double(__shfl)(HIPINTRIN_MAYBE_UNDEF double value, int source,
                                 int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return __builtin_bit_cast(double, detail::shuffle_wide<detail::shfl>(
                                        __builtin_bit_cast(detail::Mask, value), source, width));
}

/// The value of the lane delta below, or this lane's own at the segment's start.
template <class MaskT, class T>
HIPINTRIN_WRAPPER
detail::Shuffled<T>(__shfl_up_sync)(MaskT mask, HIPINTRIN_MAYBE_UNDEF T value, unsigned delta,
                                    int width HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  HIPINTRIN_CHECK(mask, width);
  return detail::shuffle_sync<detail::shfl_up, detail::shfl_up_sync, MaskT>(value, delta, width);
}

/// The value of the lane delta below, or this lane's own at the segment's start.
template <class MaskT, class T>
HIPINTRIN_WRAPPER
detail::Shuffled<T>(__shfl_up_sync)(MaskT mask, HIPINTRIN_MAYBE_UNDEF T value,
                                    unsigned delta HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  static_cast<void>(HIPINTRIN_CHECKED(mask));
  return detail::shuffle_sync<detail::shfl_up, detail::shfl_up_sync, MaskT>(value, delta,
                                                                            detail::warp_size);
}

/// The value of the lane delta below, or this lane's own at the segment's start.
HIPINTRIN_WRAPPER int(__shfl_up)(HIPINTRIN_MAYBE_UNDEF int value, unsigned delta,
                                 int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return (detail::shfl_up)(value, delta, width, true);
}

/// The value of the lane delta below, or this lane's own at the segment's start.
HIPINTRIN_WRAPPER unsigned(__shfl_up)(HIPINTRIN_MAYBE_UNDEF unsigned value, unsigned delta,
                                      int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return (detail::shfl_up)(value, delta, width, true);
}

/// The value of the lane delta below, or this lane's own at the segment's start.
HIPINTRIN_WRAPPER long(__shfl_up)(HIPINTRIN_MAYBE_UNDEF long value, unsigned delta,
                                  int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return detail::shuffle_wide<detail::shfl_up>(value, delta, width);
}

/// The value of the lane delta below, or this lane's own at the segment's start.
HIPINTRIN_WRAPPER unsigned long(__shfl_up)(HIPINTRIN_MAYBE_UNDEF unsigned long value,
                                           unsigned delta,
                                           int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return detail::shuffle_wide<detail::shfl_up>(value, delta, width);
}

/// The value of the lane delta below, or this lane's own at the segment's start.
HIPINTRIN_WRAPPER long long(__shfl_up)(HIPINTRIN_MAYBE_UNDEF long long value, unsigned delta,
                                       int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return detail::shuffle_wide<detail::shfl_up>(value, delta, width);
}

/// The value of the lane delta below, or this lane's own at the segment's start.
HIPINTRIN_WRAPPER unsigned long long(__shfl_up)(HIPINTRIN_MAYBE_UNDEF unsigned long long value,
                                                unsigned delta,
                                                int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return detail::shuffle_wide<detail::shfl_up>(value, delta, width);
}

/// The value of the lane delta below, or this lane's own at the segment's start.
HIPINTRIN_WRAPPER float(__shfl_up)(HIPINTRIN_MAYBE_UNDEF float value, unsigned delta,
                                   int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return __builtin_bit_cast(
      float, (detail::shfl_up)(__builtin_bit_cast(unsigned, value), delta, width, false));
}

/// The value of the lane delta below, or this lane's own at the segment's start.
HIPINTRIN_WRAPPER double(__shfl_up)(HIPINTRIN_MAYBE_UNDEF double value, unsigned delta,
                                    int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return __builtin_bit_cast(double, detail::shuffle_wide<detail::shfl_up>(
                                        __builtin_bit_cast(detail::Mask, value), delta, width));
}

/// The value of the lane delta above, or this lane's own at the segment's end.
template <class MaskT, class T>
HIPINTRIN_WRAPPER
detail::Shuffled<T>(__shfl_down_sync)(MaskT mask, HIPINTRIN_MAYBE_UNDEF T value, unsigned delta,
                                      int width HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  HIPINTRIN_CHECK(mask, width);
  return detail::shuffle_sync<detail::shfl_down, detail::shfl_down_sync, MaskT>(value, delta,
                                                                                width);
}

/// The value of the lane delta above, or this lane's own at the segment's end.
template <class MaskT, class T>
HIPINTRIN_WRAPPER
detail::Shuffled<T>(__shfl_down_sync)(MaskT mask, HIPINTRIN_MAYBE_UNDEF T value,
                                      unsigned delta HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  static_cast<void>(HIPINTRIN_CHECKED(mask));
  return detail::shuffle_sync<detail::shfl_down, detail::shfl_down_sync, MaskT>(value, delta,
                                                                                detail::warp_size);
}

/// The value of the lane delta above, or this lane's own at the segment's end.
HIPINTRIN_WRAPPER int(__shfl_down)(HIPINTRIN_MAYBE_UNDEF int value, unsigned delta,
                                   int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return (detail::shfl_down)(value, delta, width, true);
}

/// The value of the lane delta above, or this lane's own at the segment's end.
HIPINTRIN_WRAPPER unsigned(__shfl_down)(HIPINTRIN_MAYBE_UNDEF unsigned value, unsigned delta,
                                        int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return (detail::shfl_down)(value, delta, width, true);
}

/// The value of the lane delta above, or this lane's own at the segment's end.
HIPINTRIN_WRAPPER long(__shfl_down)(HIPINTRIN_MAYBE_UNDEF long value, unsigned delta,
                                    int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return detail::shuffle_wide<detail::shfl_down>(value, delta, width);
}

/// The value of the lane delta above, or this lane's own at the segment's end.
HIPINTRIN_WRAPPER unsigned long(__shfl_down)(HIPINTRIN_MAYBE_UNDEF unsigned long value,
                                             unsigned delta,
                                             int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return detail::shuffle_wide<detail::shfl_down>(value, delta, width);
}

/// The value of the lane delta above, or this lane's own at the segment's end.
HIPINTRIN_WRAPPER long long(__shfl_down)(HIPINTRIN_MAYBE_UNDEF long long value, unsigned delta,
                                         int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return detail::shuffle_wide<detail::shfl_down>(value, delta, width);
}

/// The value of the lane delta above, or this lane's own at the segment's end.
HIPINTRIN_WRAPPER unsigned long long(__shfl_down)(HIPINTRIN_MAYBE_UNDEF unsigned long long value,
                                                  unsigned delta, int width = detail::warp_size)
    HIPINTRIN_PREFERRED {
  return detail::shuffle_wide<detail::shfl_down>(value, delta, width);
}

/// The value of the lane delta above, or this lane's own at the segment's end.
HIPINTRIN_WRAPPER float(__shfl_down)(HIPINTRIN_MAYBE_UNDEF float value, unsigned delta,
                                     int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return __builtin_bit_cast(
      float, (detail::shfl_down)(__builtin_bit_cast(unsigned, value), delta, width, false));
}

/// The value of the lane delta above, or this lane's own at the segment's end.
HIPINTRIN_WRAPPER double(__shfl_down)(HIPINTRIN_MAYBE_UNDEF double value, unsigned delta,
                                      int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return __builtin_bit_cast(double, detail::shuffle_wide<detail::shfl_down>(
                                        __builtin_bit_cast(detail::Mask, value), delta, width));
}

/// The value of lane (this lane ^ flip), unless that is in a later segment.
template <class MaskT, class T>
HIPINTRIN_WRAPPER
detail::Shuffled<T>(__shfl_xor_sync)(MaskT mask, HIPINTRIN_MAYBE_UNDEF T value, int flip,
                                     int width HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  HIPINTRIN_CHECK(mask, width);
  return detail::shuffle_sync<detail::shfl_xor, detail::shfl_xor_sync, MaskT>(value, flip, width);
}

/// The value of lane (this lane ^ flip), unless that is in a later segment.
template <class MaskT, class T>
HIPINTRIN_WRAPPER
detail::Shuffled<T>(__shfl_xor_sync)(MaskT mask, HIPINTRIN_MAYBE_UNDEF T value,
                                     int flip HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  static_cast<void>(HIPINTRIN_CHECKED(mask));
  return detail::shuffle_sync<detail::shfl_xor, detail::shfl_xor_sync, MaskT>(value, flip,
                                                                              detail::warp_size);
}

/// The value of lane (this lane ^ flip), unless that is in a later segment.
HIPINTRIN_WRAPPER int(__shfl_xor)(HIPINTRIN_MAYBE_UNDEF int value, int flip,
                                  int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return (detail::shfl_xor)(value, flip, width, true);
}

/// The value of lane (this lane ^ flip), unless that is in a later segment.
HIPINTRIN_WRAPPER unsigned(__shfl_xor)(HIPINTRIN_MAYBE_UNDEF unsigned value, int flip,
                                       int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return (detail::shfl_xor)(value, flip, width, true);
}

/// The value of lane (this lane ^ flip), unless that is in a later segment.
HIPINTRIN_WRAPPER long(__shfl_xor)(HIPINTRIN_MAYBE_UNDEF long value, int flip,
                                   int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return detail::shuffle_wide<detail::shfl_xor>(value, flip, width);
}

/// The value of lane (this lane ^ flip), unless that is in a later segment.
HIPINTRIN_WRAPPER unsigned long(__shfl_xor)(HIPINTRIN_MAYBE_UNDEF unsigned long value, int flip,
                                            int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return detail::shuffle_wide<detail::shfl_xor>(value, flip, width);
}

/// The value of lane (this lane ^ flip), unless that is in a later segment.
HIPINTRIN_WRAPPER long long(__shfl_xor)(HIPINTRIN_MAYBE_UNDEF long long value, int flip,
                                        int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return detail::shuffle_wide<detail::shfl_xor>(value, flip, width);
}

/// The value of lane (this lane ^ flip), unless that is in a later segment.
HIPINTRIN_WRAPPER unsigned long long(__shfl_xor)(HIPINTRIN_MAYBE_UNDEF unsigned long long value,
                                                 int flip, int width = detail::warp_size)
    HIPINTRIN_PREFERRED {
  return detail::shuffle_wide<detail::shfl_xor>(value, flip, width);
}

/// The value of lane (this lane ^ flip), unless that is in a later segment.
HIPINTRIN_WRAPPER float(__shfl_xor)(HIPINTRIN_MAYBE_UNDEF float value, int flip,
                                    int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return __builtin_bit_cast(
      float, (detail::shfl_xor)(__builtin_bit_cast(unsigned, value), flip, width, false));
}

/// The value of lane (this lane ^ flip), unless that is in a later segment.
HIPINTRIN_WRAPPER double(__shfl_xor)(HIPINTRIN_MAYBE_UNDEF double value, int flip,
                                     int width = detail::warp_size) HIPINTRIN_PREFERRED {
  return __builtin_bit_cast(double, detail::shuffle_wide<detail::shfl_xor>(
                                        __builtin_bit_cast(detail::Mask, value), flip, width));
}

/// The warp's active lanes.
HIPINTRIN_WRAPPER detail::MaskResult(__activemask)() HIPINTRIN_PREFERRED {
  return (detail::activemask)(detail::warp_size);
}

/// Orders the wave's memory accesses.
HIPINTRIN_WRAPPER void(__syncwarp)() HIPINTRIN_PREFERRED { (detail::syncwarp)(); }

/// Orders the wave's memory accesses.
HIPINTRIN_WRAPPER void(__syncwarp)(unsigned mask HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  HIPINTRIN_CHECK(mask, 32);
  (detail::syncwarp)();
}

/// Orders the wave's memory accesses.
template <class MaskT>
HIPINTRIN_WRAPPER void(__syncwarp)(MaskT mask HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  HIPINTRIN_CHECK(mask, 32);
  (detail::syncwarp)();
}

/// The lanes of mask in which predicate holds.
template <class MaskT>
HIPINTRIN_WRAPPER
detail::MaskResult(__ballot_sync)(MaskT mask,
                                  int predicate HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::ballot_sync)(HIPINTRIN_CHECKED(mask), predicate, detail::warp_size);
}

/// Whether predicate holds in all lanes of mask.
template <class MaskT>
HIPINTRIN_WRAPPER int(__all_sync)(MaskT mask,
                                  int predicate HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::all_sync)(HIPINTRIN_CHECKED(mask), predicate, detail::warp_size);
}

/// Whether predicate holds in any lane of mask.
template <class MaskT>
HIPINTRIN_WRAPPER int(__any_sync)(MaskT mask,
                                  int predicate HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::any_sync)(HIPINTRIN_CHECKED(mask), predicate, detail::warp_size);
}

/// Whether predicate holds in all or in none of the lanes of mask.
template <class MaskT>
HIPINTRIN_WRAPPER int(__uni_sync)(MaskT mask,
                                  int predicate HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::uni_sync)(HIPINTRIN_CHECKED(mask), predicate, detail::warp_size);
}

/// The lanes of mask whose value has the bits of this lane's.
template <class MaskT, class T>
HIPINTRIN_WRAPPER detail::MaskResult(__match_any_sync)(MaskT mask, T value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return detail::match_any(HIPINTRIN_CHECKED(mask), value);
}

/// The lanes of mask if all their values have the same bits, and otherwise 0.
template <class MaskT, class T>
HIPINTRIN_WRAPPER
detail::MaskResult(__match_all_sync)(MaskT mask, T value,
                                     int* equal HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return detail::match_all(HIPINTRIN_CHECKED(mask), value, equal);
}

/// The sum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER int(__reduce_add_sync)(MaskT mask,
                                         int value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_add_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The sum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned(__reduce_add_sync)(MaskT mask, unsigned value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_add_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The sum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER long(__reduce_add_sync)(MaskT mask,
                                          long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_add_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The sum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER long long(__reduce_add_sync)(MaskT mask, long long value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_add_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The sum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned long(__reduce_add_sync)(
    MaskT mask, unsigned long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_add_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The sum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned long long(__reduce_add_sync)(
    MaskT mask, unsigned long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_add_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The sum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER float(__reduce_add_sync)(MaskT mask, float value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_add_sync_f32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The sum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER double(__reduce_add_sync)(MaskT mask, double value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_add_sync_f64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The sum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER detail::Half<MaskT>(__reduce_add_sync)(
    MaskT mask, const __half& value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return detail::reduce_half<detail::reduce_add_sync_f16, MaskT>(HIPINTRIN_CHECKED(mask), value);
}

/// The minimum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER int(__reduce_min_sync)(MaskT mask,
                                         int value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_min_sync_i32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The minimum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned(__reduce_min_sync)(MaskT mask, unsigned value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_min_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The minimum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER long(__reduce_min_sync)(MaskT mask,
                                          long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_min_sync_i64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The minimum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER long long(__reduce_min_sync)(MaskT mask, long long value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_min_sync_i64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The minimum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned long(__reduce_min_sync)(
    MaskT mask, unsigned long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_min_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The minimum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned long long(__reduce_min_sync)(
    MaskT mask, unsigned long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_min_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The minimum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER float(__reduce_min_sync)(MaskT mask, float value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_min_sync_f32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The minimum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER double(__reduce_min_sync)(MaskT mask, double value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_min_sync_f64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The minimum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER detail::Half<MaskT>(__reduce_min_sync)(
    MaskT mask, const __half& value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return detail::reduce_half<detail::reduce_min_sync_f16, MaskT>(HIPINTRIN_CHECKED(mask), value);
}

/// The maximum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER int(__reduce_max_sync)(MaskT mask,
                                         int value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_max_sync_i32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The maximum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned(__reduce_max_sync)(MaskT mask, unsigned value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_max_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The maximum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER long(__reduce_max_sync)(MaskT mask,
                                          long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_max_sync_i64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The maximum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER long long(__reduce_max_sync)(MaskT mask, long long value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_max_sync_i64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The maximum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned long(__reduce_max_sync)(
    MaskT mask, unsigned long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_max_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The maximum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned long long(__reduce_max_sync)(
    MaskT mask, unsigned long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_max_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The maximum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER float(__reduce_max_sync)(MaskT mask, float value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_max_sync_f32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The maximum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER double(__reduce_max_sync)(MaskT mask, double value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_max_sync_f64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The maximum of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER detail::Half<MaskT>(__reduce_max_sync)(
    MaskT mask, const __half& value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return detail::reduce_half<detail::reduce_max_sync_f16, MaskT>(HIPINTRIN_CHECKED(mask), value);
}

/// The bitwise AND of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER
detail::IntBitsResult(__reduce_and_sync)(MaskT mask,
                                         int value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_and_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise AND of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned(__reduce_and_sync)(MaskT mask, unsigned value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_and_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise AND of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER long(__reduce_and_sync)(MaskT mask,
                                          long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_and_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise AND of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER long long(__reduce_and_sync)(MaskT mask, long long value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_and_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise AND of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned long(__reduce_and_sync)(
    MaskT mask, unsigned long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_and_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise AND of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned long long(__reduce_and_sync)(
    MaskT mask, unsigned long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_and_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise OR of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER
detail::IntBitsResult(__reduce_or_sync)(MaskT mask,
                                        int value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_or_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise OR of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned(__reduce_or_sync)(MaskT mask, unsigned value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_or_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise OR of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER long(__reduce_or_sync)(MaskT mask,
                                         long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_or_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise OR of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER long long(__reduce_or_sync)(MaskT mask, long long value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_or_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise OR of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned long(__reduce_or_sync)(
    MaskT mask, unsigned long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_or_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise OR of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned long long(__reduce_or_sync)(
    MaskT mask, unsigned long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_or_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise XOR of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER
detail::IntBitsResult(__reduce_xor_sync)(MaskT mask,
                                         int value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_xor_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise XOR of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned(__reduce_xor_sync)(MaskT mask, unsigned value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_xor_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise XOR of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER long(__reduce_xor_sync)(MaskT mask,
                                          long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_xor_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise XOR of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER long long(__reduce_xor_sync)(MaskT mask, long long value HIPINTRIN_AND_CALL_SITE)
    HIPINTRIN_PREFERRED {
  return (detail::reduce_xor_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise XOR of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned long(__reduce_xor_sync)(
    MaskT mask, unsigned long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_xor_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

/// The bitwise XOR of the values in mask.
template <class MaskT>
HIPINTRIN_WRAPPER unsigned long long(__reduce_xor_sync)(
    MaskT mask, unsigned long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED {
  return (detail::reduce_xor_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size);
}

} // namespace hipintrin

#include "generated/warp_after.inc"
