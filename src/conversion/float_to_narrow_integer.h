// Float and double to 8- and 16-bit integers, as PTX's cvt: they saturate, and a NaN gives 0 from
// float and only the top bit from double.
#pragma once

#include "conversion/float_to_integer.h"

namespace hipintrin {

// Rounding and saturating are monotonic, so clamping the 32-bit result clamps the exact one.
template <class Narrow, Rounding mode, class Float> Narrow to_narrow(Float x) {
  constexpr i32 top = 1 << (bit_width<Narrow> - 1);
  constexpr i32 lowest = is_signed<Narrow> ? -top : 0;
  const Float whole = round_for_truncation<Narrow, mode>(x);
  const i32 clamped = min(max(truncate_saturating<i32>(whole), lowest), lowest + 2 * top - 1);
  const bool is_double_nan = sizeof(Float) == sizeof(double) && __builtin_isnan(x);
  return static_cast<Narrow>(select(is_double_nan, is_signed<Narrow> ? -top : top, clamped));
}

i8 entry::__float2char_rn(float x) { return to_narrow<i8, Rounding::nearest>(x); }
i8 entry::__float2char_rz(float x) { return to_narrow<i8, Rounding::zero>(x); }
i8 entry::__float2char_ru(float x) { return to_narrow<i8, Rounding::up>(x); }
i8 entry::__float2char_rd(float x) { return to_narrow<i8, Rounding::down>(x); }

u8 entry::__float2uchar_rn(float x) { return to_narrow<u8, Rounding::nearest>(x); }
u8 entry::__float2uchar_rz(float x) { return to_narrow<u8, Rounding::zero>(x); }
u8 entry::__float2uchar_ru(float x) { return to_narrow<u8, Rounding::up>(x); }
u8 entry::__float2uchar_rd(float x) { return to_narrow<u8, Rounding::down>(x); }

i16 entry::__float2short_rn(float x) { return to_narrow<i16, Rounding::nearest>(x); }
i16 entry::__float2short_rz(float x) { return to_narrow<i16, Rounding::zero>(x); }
i16 entry::__float2short_ru(float x) { return to_narrow<i16, Rounding::up>(x); }
i16 entry::__float2short_rd(float x) { return to_narrow<i16, Rounding::down>(x); }

u16 entry::__float2ushort_rn(float x) { return to_narrow<u16, Rounding::nearest>(x); }
u16 entry::__float2ushort_rz(float x) { return to_narrow<u16, Rounding::zero>(x); }
u16 entry::__float2ushort_ru(float x) { return to_narrow<u16, Rounding::up>(x); }
u16 entry::__float2ushort_rd(float x) { return to_narrow<u16, Rounding::down>(x); }

i8 entry::__double2char_rn(double x) { return to_narrow<i8, Rounding::nearest>(x); }
i8 entry::__double2char_rz(double x) { return to_narrow<i8, Rounding::zero>(x); }
i8 entry::__double2char_ru(double x) { return to_narrow<i8, Rounding::up>(x); }
i8 entry::__double2char_rd(double x) { return to_narrow<i8, Rounding::down>(x); }

u8 entry::__double2uchar_rn(double x) { return to_narrow<u8, Rounding::nearest>(x); }
u8 entry::__double2uchar_rz(double x) { return to_narrow<u8, Rounding::zero>(x); }
u8 entry::__double2uchar_ru(double x) { return to_narrow<u8, Rounding::up>(x); }
u8 entry::__double2uchar_rd(double x) { return to_narrow<u8, Rounding::down>(x); }

i16 entry::__double2short_rn(double x) { return to_narrow<i16, Rounding::nearest>(x); }
i16 entry::__double2short_rz(double x) { return to_narrow<i16, Rounding::zero>(x); }
i16 entry::__double2short_ru(double x) { return to_narrow<i16, Rounding::up>(x); }
i16 entry::__double2short_rd(double x) { return to_narrow<i16, Rounding::down>(x); }

u16 entry::__double2ushort_rn(double x) { return to_narrow<u16, Rounding::nearest>(x); }
u16 entry::__double2ushort_rz(double x) { return to_narrow<u16, Rounding::zero>(x); }
u16 entry::__double2ushort_ru(double x) { return to_narrow<u16, Rounding::up>(x); }
u16 entry::__double2ushort_rd(double x) { return to_narrow<u16, Rounding::down>(x); }

} // namespace hipintrin
