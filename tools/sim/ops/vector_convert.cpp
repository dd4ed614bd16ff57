// Conversions and packing.
#include "ops/integers.h"
#include "ops/vector_op.h"

namespace hipintrin::sim {
namespace {

/// Truncates and saturates. NaN gives 0.
template <class Integer> [[gnu::always_inline]] inline Integer to_integer(double x) {
  using Limits = std::numeric_limits<Integer>;
  const double clamped =
      x > Limits::min() ? (x < Limits::max() ? x : Limits::max()) : Limits::min();
  return static_cast<Integer>(x == x ? clamped : 0);
}

/// Exact in every rounding mode, which the host's own unsigned conversion is not below AVX-512.
double to_double(u32 x) {
  return __builtin_fabs(static_cast<double>(static_cast<i32>(x ^ 0x80000000)) + 0x1p31);
}

i32 floor_to_integer(float x, double offset) {
  // The double sum can be inexact only for tiny x, and then stays between 0 and 1.
  const i32 on_nan = sign_of(x) != 0 ? INT32_MIN : INT32_MAX;
  return is_nan(x) ? on_nan : to_integer<i32>(__builtin_floor(x + offset));
}

u32 pack(u16 low, u16 high) { return low | u32{high} << 16; }

template <class T> void define_to_integer(VectorTable& table) {
  table.add(typed<T>("v_cvt_i32_#"), per_lane([](T a) { return to_integer<i32>(a); }));
  table.add(typed<T>("v_cvt_u32_#"), per_lane([](T a) { return to_integer<u32>(a); }));
  table.add(typed<T>("v_cvt_#_i32"), per_lane([](i32 a) { return static_cast<T>(a); }));
  table.add(typed<T>("v_cvt_#_u32"), per_lane([](u32 a) { return static_cast<T>(to_double(a)); }));
}

/// T is i16 or u16, and Wide its 32-bit kin.
template <class T, class Wide> void define_short(VectorTable& table) {
  table.add(typed<T>("v_cvt_#_f16"),
            per_lane([](Half a) { return to_integer<T>(to_float(a)); }).marked(unconfirmed_on_nan));
  table.add(typed<T>("v_cvt_f16_#"), per_lane([](T a) { return to_half(static_cast<float>(a)); }));
  table.add(std::is_signed_v<T> ? "v_cvt_i32_i16" : "v_cvt_u32_u16",
            per_lane([](T a) -> Wide { return a; }));
  table.add(std::is_signed_v<T> ? "v_cvt_pk_i16_i32" : "v_cvt_pk_u16_u32",
            per_lane([](Wide a, Wide b) { return pack(saturated<T>(a), saturated<T>(b)); }));
  table.add(typed<T>("v_cvt_pk_#_f32"),
            per_lane([](float a, float b) { return pack(to_integer<T>(a), to_integer<T>(b)); }));
}

void define_between_floats(VectorTable& table) {
  table.add("v_cvt_f64_f32", per_lane([](float a) -> double { return a; }).exact());
  table.add("v_cvt_f32_f64",
            per_lane([](double a) { return static_cast<float>(a); }).rounding(HostMode::narrowing));
  table.add("v_cvt_f16_f32", per_lane([](float a) { return to_half(a); }));
  table.add("v_cvt_f32_f16", per_lane([](Half a) {
                               return is_nan(a) ? quieted(to_float(a)) : to_float(a);
                             }).exact());
  table.add("v_cvt_f32_bf16", per_lane([](BFloat a) { return to_float(a); }).exact());
  const VectorOp two_halves =
      per_lane([](float a, float b) { return pack(to_half(a).bits, to_half(b).bits); });
  table.add("v_cvt_pkrtz_f16_f32 v_cvt_pk_rtz_f16_f32", two_halves.rounding(HostMode::toward_zero));
  table.add("v_cvt_pk_f16_f32", two_halves.rounding(HostMode::nearest));
  table.add("v_cvt_pk_bf16_f32",
            per_lane([](float a, float b) { return pack(to_bfloat(a).bits, to_bfloat(b).bits); }));
  table.add("v_pack_b32_f16", per_lane([](Half a, Half b) {
              return pack((is_nan(a) ? quieted(a) : a).bits, (is_nan(b) ? quieted(b) : b).bits);
            }));
}

template <class Byte> void define_shifted_bytes(VectorTable& table) {
  table.add(typed<Byte>("v_ashr_pk_#_i32"), per_lane([](i32 a, i32 b, u32 n) -> u16 {
              const auto byte = [n](i32 x) {
                return static_cast<u8>(saturated<Byte>(shifted_right(x, n)));
              };
              return byte(a) | byte(b) << 8;
            }));
}

void define_bytes(VectorTable& table) {
  for (u32 byte = 0; byte < 4; ++byte)
    table.add(("v_cvt_f32_ubyte" + std::to_string(byte)).c_str(),
              per_lane([byte](u32 a) {
                return static_cast<float>(static_cast<i32>(extract_field(a, 8 * byte, 8)));
              }).exact());
  table.add("v_cvt_off_f32_i4", per_lane([](i32 a) {
                                  return static_cast<float>(extract_field(a, 0, 4)) / 16;
                                }).exact());
  table.add("v_cvt_pk_u8_f32", per_lane([](float a, u32 byte, u32 old) {
                                 const u32 offset = byte % 4 * 8;
                                 return (old & ~(0xffU << offset)) |
                                        u32{to_integer<u8>(__builtin_rintf(a))} << offset;
                               }).rounding(HostMode::single));
  table.add("v_sat_pk_u8_i16", per_lane([](i32 a) -> u16 {
              return saturated<u8>(extract_field(a, 0, 16)) | saturated<u8>(a >> 16) << 8;
            }));
  define_shifted_bytes<i8>(table);
  define_shifted_bytes<u8>(table);
}

} // namespace

void define_conversions(VectorTable& table) {
  define_to_integer<float>(table);
  define_to_integer<double>(table);
  define_short<i16, i32>(table);
  define_short<u16, u32>(table);
  define_between_floats(table);
  define_bytes(table);
  for (const double offset : {0.0, 0.5})
    table.add(offset == 0 ? "v_cvt_flr_i32_f32 v_cvt_floor_i32_f32"
                          : "v_cvt_rpi_i32_f32 v_cvt_nearest_i32_f32",
              per_lane([offset](float a) {
                return floor_to_integer(a, offset);
              }).marked(unconfirmed_on_nan));
}

} // namespace hipintrin::sim
