// The other names of the functions of warp.h.
// Written by tools/generate from catalogue/.

namespace hipintrin {
#ifdef HIPINTRIN_CHECK_MASKS
template <class MaskT, class T> HIPINTRIN_WRAPPER detail::Shuffled<T>(shfl_sync)(MaskT mask, HIPINTRIN_MAYBE_UNDEF T value, int source, int width HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { HIPINTRIN_CHECK(mask, width); return detail::shuffle_sync<detail::shfl, detail::shfl_sync, MaskT>(value, source, width); }
template <class MaskT, class T> HIPINTRIN_WRAPPER detail::Shuffled<T>(shfl_sync)(MaskT mask, HIPINTRIN_MAYBE_UNDEF T value, int source HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { static_cast<void>(HIPINTRIN_CHECKED(mask)); return detail::shuffle_sync<detail::shfl, detail::shfl_sync, MaskT>(value, source, detail::warp_size); }
HIPINTRIN_WRAPPER int(shfl)(HIPINTRIN_MAYBE_UNDEF int value, int source, int width = detail::warp_size) HIPINTRIN_PREFERRED { return (detail::shfl)(value, source, width, true); }
HIPINTRIN_WRAPPER unsigned(shfl)(HIPINTRIN_MAYBE_UNDEF unsigned value, int source, int width = detail::warp_size) HIPINTRIN_PREFERRED { return (detail::shfl)(value, source, width, true); }
HIPINTRIN_WRAPPER long(shfl)(HIPINTRIN_MAYBE_UNDEF long value, int source, int width = detail::warp_size) HIPINTRIN_PREFERRED { return detail::shuffle_wide<detail::shfl>(value, source, width); }
HIPINTRIN_WRAPPER unsigned long(shfl)(HIPINTRIN_MAYBE_UNDEF unsigned long value, int source, int width = detail::warp_size) HIPINTRIN_PREFERRED { return detail::shuffle_wide<detail::shfl>(value, source, width); }
HIPINTRIN_WRAPPER long long(shfl)(HIPINTRIN_MAYBE_UNDEF long long value, int source, int width = detail::warp_size) HIPINTRIN_PREFERRED { return detail::shuffle_wide<detail::shfl>(value, source, width); }
HIPINTRIN_WRAPPER unsigned long long(shfl)(HIPINTRIN_MAYBE_UNDEF unsigned long long value, int source, int width = detail::warp_size) HIPINTRIN_PREFERRED { return detail::shuffle_wide<detail::shfl>(value, source, width); }
HIPINTRIN_WRAPPER float(shfl)(HIPINTRIN_MAYBE_UNDEF float value, int source, int width = detail::warp_size) HIPINTRIN_PREFERRED { return __builtin_bit_cast(float, (detail::shfl)(__builtin_bit_cast(unsigned, value), source, width, false)); }
HIPINTRIN_WRAPPER double(shfl)(HIPINTRIN_MAYBE_UNDEF double value, int source, int width = detail::warp_size) HIPINTRIN_PREFERRED { return __builtin_bit_cast(double, detail::shuffle_wide<detail::shfl>(__builtin_bit_cast(detail::Mask, value), source, width)); }
template <class MaskT, class T> HIPINTRIN_WRAPPER detail::Shuffled<T>(shfl_up_sync)(MaskT mask, HIPINTRIN_MAYBE_UNDEF T value, unsigned delta, int width HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { HIPINTRIN_CHECK(mask, width); return detail::shuffle_sync<detail::shfl_up, detail::shfl_up_sync, MaskT>(value, delta, width); }
template <class MaskT, class T> HIPINTRIN_WRAPPER detail::Shuffled<T>(shfl_up_sync)(MaskT mask, HIPINTRIN_MAYBE_UNDEF T value, unsigned delta HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { static_cast<void>(HIPINTRIN_CHECKED(mask)); return detail::shuffle_sync<detail::shfl_up, detail::shfl_up_sync, MaskT>(value, delta, detail::warp_size); }
HIPINTRIN_WRAPPER int(shfl_up)(HIPINTRIN_MAYBE_UNDEF int value, unsigned delta, int width = detail::warp_size) HIPINTRIN_PREFERRED { return (detail::shfl_up)(value, delta, width, true); }
HIPINTRIN_WRAPPER unsigned(shfl_up)(HIPINTRIN_MAYBE_UNDEF unsigned value, unsigned delta, int width = detail::warp_size) HIPINTRIN_PREFERRED { return (detail::shfl_up)(value, delta, width, true); }
HIPINTRIN_WRAPPER long(shfl_up)(HIPINTRIN_MAYBE_UNDEF long value, unsigned delta, int width = detail::warp_size) HIPINTRIN_PREFERRED { return detail::shuffle_wide<detail::shfl_up>(value, delta, width); }
HIPINTRIN_WRAPPER unsigned long(shfl_up)(HIPINTRIN_MAYBE_UNDEF unsigned long value, unsigned delta, int width = detail::warp_size) HIPINTRIN_PREFERRED { return detail::shuffle_wide<detail::shfl_up>(value, delta, width); }
HIPINTRIN_WRAPPER long long(shfl_up)(HIPINTRIN_MAYBE_UNDEF long long value, unsigned delta, int width = detail::warp_size) HIPINTRIN_PREFERRED { return detail::shuffle_wide<detail::shfl_up>(value, delta, width); }
HIPINTRIN_WRAPPER unsigned long long(shfl_up)(HIPINTRIN_MAYBE_UNDEF unsigned long long value, unsigned delta, int width = detail::warp_size) HIPINTRIN_PREFERRED { return detail::shuffle_wide<detail::shfl_up>(value, delta, width); }
HIPINTRIN_WRAPPER float(shfl_up)(HIPINTRIN_MAYBE_UNDEF float value, unsigned delta, int width = detail::warp_size) HIPINTRIN_PREFERRED { return __builtin_bit_cast(float, (detail::shfl_up)(__builtin_bit_cast(unsigned, value), delta, width, false)); }
HIPINTRIN_WRAPPER double(shfl_up)(HIPINTRIN_MAYBE_UNDEF double value, unsigned delta, int width = detail::warp_size) HIPINTRIN_PREFERRED { return __builtin_bit_cast(double, detail::shuffle_wide<detail::shfl_up>(__builtin_bit_cast(detail::Mask, value), delta, width)); }
template <class MaskT, class T> HIPINTRIN_WRAPPER detail::Shuffled<T>(shfl_down_sync)(MaskT mask, HIPINTRIN_MAYBE_UNDEF T value, unsigned delta, int width HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { HIPINTRIN_CHECK(mask, width); return detail::shuffle_sync<detail::shfl_down, detail::shfl_down_sync, MaskT>(value, delta, width); }
template <class MaskT, class T> HIPINTRIN_WRAPPER detail::Shuffled<T>(shfl_down_sync)(MaskT mask, HIPINTRIN_MAYBE_UNDEF T value, unsigned delta HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { static_cast<void>(HIPINTRIN_CHECKED(mask)); return detail::shuffle_sync<detail::shfl_down, detail::shfl_down_sync, MaskT>(value, delta, detail::warp_size); }
HIPINTRIN_WRAPPER int(shfl_down)(HIPINTRIN_MAYBE_UNDEF int value, unsigned delta, int width = detail::warp_size) HIPINTRIN_PREFERRED { return (detail::shfl_down)(value, delta, width, true); }
HIPINTRIN_WRAPPER unsigned(shfl_down)(HIPINTRIN_MAYBE_UNDEF unsigned value, unsigned delta, int width = detail::warp_size) HIPINTRIN_PREFERRED { return (detail::shfl_down)(value, delta, width, true); }
HIPINTRIN_WRAPPER long(shfl_down)(HIPINTRIN_MAYBE_UNDEF long value, unsigned delta, int width = detail::warp_size) HIPINTRIN_PREFERRED { return detail::shuffle_wide<detail::shfl_down>(value, delta, width); }
HIPINTRIN_WRAPPER unsigned long(shfl_down)(HIPINTRIN_MAYBE_UNDEF unsigned long value, unsigned delta, int width = detail::warp_size) HIPINTRIN_PREFERRED { return detail::shuffle_wide<detail::shfl_down>(value, delta, width); }
HIPINTRIN_WRAPPER long long(shfl_down)(HIPINTRIN_MAYBE_UNDEF long long value, unsigned delta, int width = detail::warp_size) HIPINTRIN_PREFERRED { return detail::shuffle_wide<detail::shfl_down>(value, delta, width); }
HIPINTRIN_WRAPPER unsigned long long(shfl_down)(HIPINTRIN_MAYBE_UNDEF unsigned long long value, unsigned delta, int width = detail::warp_size) HIPINTRIN_PREFERRED { return detail::shuffle_wide<detail::shfl_down>(value, delta, width); }
HIPINTRIN_WRAPPER float(shfl_down)(HIPINTRIN_MAYBE_UNDEF float value, unsigned delta, int width = detail::warp_size) HIPINTRIN_PREFERRED { return __builtin_bit_cast(float, (detail::shfl_down)(__builtin_bit_cast(unsigned, value), delta, width, false)); }
HIPINTRIN_WRAPPER double(shfl_down)(HIPINTRIN_MAYBE_UNDEF double value, unsigned delta, int width = detail::warp_size) HIPINTRIN_PREFERRED { return __builtin_bit_cast(double, detail::shuffle_wide<detail::shfl_down>(__builtin_bit_cast(detail::Mask, value), delta, width)); }
template <class MaskT, class T> HIPINTRIN_WRAPPER detail::Shuffled<T>(shfl_xor_sync)(MaskT mask, HIPINTRIN_MAYBE_UNDEF T value, int flip, int width HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { HIPINTRIN_CHECK(mask, width); return detail::shuffle_sync<detail::shfl_xor, detail::shfl_xor_sync, MaskT>(value, flip, width); }
template <class MaskT, class T> HIPINTRIN_WRAPPER detail::Shuffled<T>(shfl_xor_sync)(MaskT mask, HIPINTRIN_MAYBE_UNDEF T value, int flip HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { static_cast<void>(HIPINTRIN_CHECKED(mask)); return detail::shuffle_sync<detail::shfl_xor, detail::shfl_xor_sync, MaskT>(value, flip, detail::warp_size); }
HIPINTRIN_WRAPPER int(shfl_xor)(HIPINTRIN_MAYBE_UNDEF int value, int flip, int width = detail::warp_size) HIPINTRIN_PREFERRED { return (detail::shfl_xor)(value, flip, width, true); }
HIPINTRIN_WRAPPER unsigned(shfl_xor)(HIPINTRIN_MAYBE_UNDEF unsigned value, int flip, int width = detail::warp_size) HIPINTRIN_PREFERRED { return (detail::shfl_xor)(value, flip, width, true); }
HIPINTRIN_WRAPPER long(shfl_xor)(HIPINTRIN_MAYBE_UNDEF long value, int flip, int width = detail::warp_size) HIPINTRIN_PREFERRED { return detail::shuffle_wide<detail::shfl_xor>(value, flip, width); }
HIPINTRIN_WRAPPER unsigned long(shfl_xor)(HIPINTRIN_MAYBE_UNDEF unsigned long value, int flip, int width = detail::warp_size) HIPINTRIN_PREFERRED { return detail::shuffle_wide<detail::shfl_xor>(value, flip, width); }
HIPINTRIN_WRAPPER long long(shfl_xor)(HIPINTRIN_MAYBE_UNDEF long long value, int flip, int width = detail::warp_size) HIPINTRIN_PREFERRED { return detail::shuffle_wide<detail::shfl_xor>(value, flip, width); }
HIPINTRIN_WRAPPER unsigned long long(shfl_xor)(HIPINTRIN_MAYBE_UNDEF unsigned long long value, int flip, int width = detail::warp_size) HIPINTRIN_PREFERRED { return detail::shuffle_wide<detail::shfl_xor>(value, flip, width); }
HIPINTRIN_WRAPPER float(shfl_xor)(HIPINTRIN_MAYBE_UNDEF float value, int flip, int width = detail::warp_size) HIPINTRIN_PREFERRED { return __builtin_bit_cast(float, (detail::shfl_xor)(__builtin_bit_cast(unsigned, value), flip, width, false)); }
HIPINTRIN_WRAPPER double(shfl_xor)(HIPINTRIN_MAYBE_UNDEF double value, int flip, int width = detail::warp_size) HIPINTRIN_PREFERRED { return __builtin_bit_cast(double, detail::shuffle_wide<detail::shfl_xor>(__builtin_bit_cast(detail::Mask, value), flip, width)); }
HIPINTRIN_WRAPPER detail::MaskResult(activemask)() HIPINTRIN_PREFERRED { return (detail::activemask)(detail::warp_size); }
HIPINTRIN_WRAPPER void(syncwarp)() HIPINTRIN_PREFERRED { (detail::syncwarp)(); }
HIPINTRIN_WRAPPER void(syncwarp)(unsigned mask HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { HIPINTRIN_CHECK(mask, 32); (detail::syncwarp)(); }
template <class MaskT> HIPINTRIN_WRAPPER void(syncwarp)(MaskT mask HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { HIPINTRIN_CHECK(mask, 32); (detail::syncwarp)(); }
template <class MaskT> HIPINTRIN_WRAPPER detail::MaskResult(ballot_sync)(MaskT mask, int predicate HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::ballot_sync)(HIPINTRIN_CHECKED(mask), predicate, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER int(all_sync)(MaskT mask, int predicate HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::all_sync)(HIPINTRIN_CHECKED(mask), predicate, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER int(any_sync)(MaskT mask, int predicate HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::any_sync)(HIPINTRIN_CHECKED(mask), predicate, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER int(uni_sync)(MaskT mask, int predicate HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::uni_sync)(HIPINTRIN_CHECKED(mask), predicate, detail::warp_size); }
template <class MaskT, class T> HIPINTRIN_WRAPPER detail::MaskResult(match_any_sync)(MaskT mask, T value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return detail::match_any(HIPINTRIN_CHECKED(mask), value); }
template <class MaskT, class T> HIPINTRIN_WRAPPER detail::MaskResult(match_all_sync)(MaskT mask, T value, int* equal HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return detail::match_all(HIPINTRIN_CHECKED(mask), value, equal); }
template <class MaskT> HIPINTRIN_WRAPPER int(reduce_add_sync)(MaskT mask, int value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_add_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned(reduce_add_sync)(MaskT mask, unsigned value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_add_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER long(reduce_add_sync)(MaskT mask, long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_add_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER long long(reduce_add_sync)(MaskT mask, long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_add_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned long(reduce_add_sync)(MaskT mask, unsigned long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_add_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned long long(reduce_add_sync)(MaskT mask, unsigned long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_add_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER float(reduce_add_sync)(MaskT mask, float value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_add_sync_f32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER double(reduce_add_sync)(MaskT mask, double value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_add_sync_f64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER detail::Half<MaskT>(reduce_add_sync)(MaskT mask, const __half& value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return detail::reduce_half<detail::reduce_add_sync_f16, MaskT>(HIPINTRIN_CHECKED(mask), value); }
template <class MaskT> HIPINTRIN_WRAPPER int(reduce_min_sync)(MaskT mask, int value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_min_sync_i32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned(reduce_min_sync)(MaskT mask, unsigned value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_min_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER long(reduce_min_sync)(MaskT mask, long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_min_sync_i64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER long long(reduce_min_sync)(MaskT mask, long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_min_sync_i64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned long(reduce_min_sync)(MaskT mask, unsigned long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_min_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned long long(reduce_min_sync)(MaskT mask, unsigned long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_min_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER float(reduce_min_sync)(MaskT mask, float value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_min_sync_f32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER double(reduce_min_sync)(MaskT mask, double value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_min_sync_f64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER detail::Half<MaskT>(reduce_min_sync)(MaskT mask, const __half& value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return detail::reduce_half<detail::reduce_min_sync_f16, MaskT>(HIPINTRIN_CHECKED(mask), value); }
template <class MaskT> HIPINTRIN_WRAPPER int(reduce_max_sync)(MaskT mask, int value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_max_sync_i32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned(reduce_max_sync)(MaskT mask, unsigned value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_max_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER long(reduce_max_sync)(MaskT mask, long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_max_sync_i64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER long long(reduce_max_sync)(MaskT mask, long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_max_sync_i64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned long(reduce_max_sync)(MaskT mask, unsigned long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_max_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned long long(reduce_max_sync)(MaskT mask, unsigned long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_max_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER float(reduce_max_sync)(MaskT mask, float value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_max_sync_f32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER double(reduce_max_sync)(MaskT mask, double value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_max_sync_f64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER detail::Half<MaskT>(reduce_max_sync)(MaskT mask, const __half& value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return detail::reduce_half<detail::reduce_max_sync_f16, MaskT>(HIPINTRIN_CHECKED(mask), value); }
template <class MaskT> HIPINTRIN_WRAPPER detail::IntBitsResult(reduce_and_sync)(MaskT mask, int value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_and_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned(reduce_and_sync)(MaskT mask, unsigned value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_and_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER long(reduce_and_sync)(MaskT mask, long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_and_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER long long(reduce_and_sync)(MaskT mask, long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_and_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned long(reduce_and_sync)(MaskT mask, unsigned long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_and_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned long long(reduce_and_sync)(MaskT mask, unsigned long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_and_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER detail::IntBitsResult(reduce_or_sync)(MaskT mask, int value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_or_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned(reduce_or_sync)(MaskT mask, unsigned value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_or_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER long(reduce_or_sync)(MaskT mask, long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_or_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER long long(reduce_or_sync)(MaskT mask, long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_or_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned long(reduce_or_sync)(MaskT mask, unsigned long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_or_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned long long(reduce_or_sync)(MaskT mask, unsigned long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_or_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER detail::IntBitsResult(reduce_xor_sync)(MaskT mask, int value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_xor_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned(reduce_xor_sync)(MaskT mask, unsigned value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_xor_sync_u32)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER long(reduce_xor_sync)(MaskT mask, long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_xor_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER long long(reduce_xor_sync)(MaskT mask, long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_xor_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned long(reduce_xor_sync)(MaskT mask, unsigned long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_xor_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
template <class MaskT> HIPINTRIN_WRAPPER unsigned long long(reduce_xor_sync)(MaskT mask, unsigned long long value HIPINTRIN_AND_CALL_SITE) HIPINTRIN_PREFERRED { return (detail::reduce_xor_sync_u64)(HIPINTRIN_CHECKED(mask), value, detail::warp_size); }
#else
HIPINTRIN_FORWARD(shfl_sync, __shfl_sync)
HIPINTRIN_FORWARD(shfl, __shfl)
HIPINTRIN_FORWARD(shfl_up_sync, __shfl_up_sync)
HIPINTRIN_FORWARD(shfl_up, __shfl_up)
HIPINTRIN_FORWARD(shfl_down_sync, __shfl_down_sync)
HIPINTRIN_FORWARD(shfl_down, __shfl_down)
HIPINTRIN_FORWARD(shfl_xor_sync, __shfl_xor_sync)
HIPINTRIN_FORWARD(shfl_xor, __shfl_xor)
HIPINTRIN_FORWARD(activemask, __activemask)
HIPINTRIN_FORWARD(syncwarp, __syncwarp)
HIPINTRIN_FORWARD(ballot_sync, __ballot_sync)
HIPINTRIN_FORWARD(all_sync, __all_sync)
HIPINTRIN_FORWARD(any_sync, __any_sync)
HIPINTRIN_FORWARD(uni_sync, __uni_sync)
HIPINTRIN_FORWARD(match_any_sync, __match_any_sync)
HIPINTRIN_FORWARD(match_all_sync, __match_all_sync)
HIPINTRIN_FORWARD(reduce_add_sync, __reduce_add_sync)
HIPINTRIN_FORWARD(reduce_min_sync, __reduce_min_sync)
HIPINTRIN_FORWARD(reduce_max_sync, __reduce_max_sync)
HIPINTRIN_FORWARD(reduce_and_sync, __reduce_and_sync)
HIPINTRIN_FORWARD(reduce_or_sync, __reduce_or_sync)
HIPINTRIN_FORWARD(reduce_xor_sync, __reduce_xor_sync)
#endif
} // namespace hipintrin

#if !defined(HIPINTRIN_NO_WARP)
namespace hipintrin {
HIPINTRIN_SHUFFLE_TO_SHIM(__shfl_sync)
HIPINTRIN_SHUFFLE_TO_SHIM(__shfl_up_sync)
HIPINTRIN_SHUFFLE_TO_SHIM(__shfl_down_sync)
HIPINTRIN_SHUFFLE_TO_SHIM(__shfl_xor_sync)
HIPINTRIN_YIELDING_WITHOUT_ARGUMENTS(__syncwarp)
HIPINTRIN_YIELD_TO_HOST(void(__syncwarp)(detail::Reluctant<detail::Mask>))
HIPINTRIN_VOTE_TO_SHIM(__ballot_sync)
HIPINTRIN_VOTE_TO_SHIM(__all_sync)
HIPINTRIN_VOTE_TO_SHIM(__any_sync)
HIPINTRIN_VOTE_TO_SHIM(__uni_sync)
HIPINTRIN_YIELDING_VALUE(detail::MaskResult, __match_any_sync)
HIPINTRIN_YIELDING_VALUE(detail::MaskResult, __match_all_sync, int* equal)
HIPINTRIN_YIELDING_VALUE(detail::ReducedNumber<T>, __reduce_add_sync)
HIPINTRIN_YIELDING_VALUE(detail::ReducedNumber<T>, __reduce_min_sync)
HIPINTRIN_YIELDING_VALUE(detail::ReducedNumber<T>, __reduce_max_sync)
HIPINTRIN_YIELDING_VALUE(detail::ReducedBits<T>, __reduce_and_sync)
HIPINTRIN_YIELDING_VALUE(detail::ReducedBits<T>, __reduce_or_sync)
HIPINTRIN_YIELDING_VALUE(detail::ReducedBits<T>, __reduce_xor_sync)
} // namespace hipintrin

using hipintrin::__shfl_sync;
using hipintrin::__shfl;
using hipintrin::__shfl_up_sync;
using hipintrin::__shfl_up;
using hipintrin::__shfl_down_sync;
using hipintrin::__shfl_down;
using hipintrin::__shfl_xor_sync;
using hipintrin::__shfl_xor;
using hipintrin::__activemask;
using hipintrin::__syncwarp;
using hipintrin::__ballot_sync;
using hipintrin::__all_sync;
using hipintrin::__any_sync;
using hipintrin::__uni_sync;
using hipintrin::__match_any_sync;
using hipintrin::__match_all_sync;
using hipintrin::__reduce_add_sync;
using hipintrin::__reduce_min_sync;
using hipintrin::__reduce_max_sync;
using hipintrin::__reduce_and_sync;
using hipintrin::__reduce_or_sync;
using hipintrin::__reduce_xor_sync;
#endif

#include "../detail/warp_models.h"
