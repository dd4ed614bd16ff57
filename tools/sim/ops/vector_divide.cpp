// The steps of a division, and of a trigonometric range reduction.
#include "ops/vector_op.h"

namespace hipintrin::sim {
namespace {

template <class T> struct Division;
template <> struct Division<float> {
  static constexpr int scale = 64, large_gap = 96, small_numerator = 24;
  using Wide = double;
  using WideBits = u64;
};
template <> struct Division<double> {
  static constexpr int scale = 128, large_gap = 768, small_numerator = 53;
  using Wide = __float128;
  using WideBits = u128;
};

/// As measured on hardware; the manuals' definition is wrong.
template <class T>
[[gnu::always_inline]] inline Flagged<T> div_scale(T x, T denominator, T numerator) {
  constexpr int k = Division<T>::scale, gap = Division<T>::large_gap;
  const int n = exponent_field(numerator), d = exponent_field(denominator);
  const bool is_huge = d >= 2 * Format<T>::bias - 1;
  const int denominator_only = bits_of(x) == bits_of(denominator) ? k : 0;
  const int numerator_only = bits_of(x) == bits_of(numerator) ? k : 0;
  int exponent = 0;
  if (n - d >= gap)
    exponent = denominator_only;
  else if (is_huge)
    exponent = d - n >= gap ? -denominator_only : -k;
  else if (d - n >= gap)
    exponent = numerator_only;
  else if (d == 0 || n <= Division<T>::small_numerator)
    exponent = k;
  const bool has_zero = is_zero(numerator) || is_zero(denominator);
  return {has_zero ? from_bits<T>(Format<T>::default_nan) : x * power_of_two<T>(exponent),
          n - d >= gap || d - n >= gap};
}

/// (a * b + c) * 2^exponent, rounded once.
template <class T> [[gnu::always_inline]] inline T scaled_fma(T a, T b, T c, int exponent) {
  using Wide = typename Division<T>::Wide;
  using Bits = typename Division<T>::WideBits;
  // The product is exact. The sum is rounded to odd, so that rounding it again is harmless.
  const Wide product = Wide{a} * b, sum = product + c;
  const bool product_leads = (product < 0 ? -product : product) > __builtin_elementwise_abs(c);
  const Wide lost = product_leads ? c - (sum - product) : product - (sum - c);
  const bool is_inexact = lost < 0 || lost > 0;
  const Bits truncated = std::bit_cast<Bits>(sum) - (is_inexact && (lost < 0) != (sum < 0));
  return static_cast<T>(std::bit_cast<Wide>(truncated | is_inexact) * power_of_two<T>(exponent));
}

template <class T>
[[gnu::always_inline]] inline T div_fixup(T quotient, T denominator, T numerator) {
  using F = Format<T>;
  const BitsOf<T> sign = sign_of(denominator) ^ sign_of(numerator);
  // These two products overflow and underflow as the rounding mode says.
  const T overflow = narrow<T>(widen(from_bits<T>(sign | (F::infinity - 1))) * 2);
  const T underflow = narrow<T>(widen(from_bits<T>(sign | 1)) / 4);
  constexpr int hopeless_gap = F::bias + F::fraction_bits;
  const bool underflows = exponent_field(denominator) - exponent_field(numerator) > hopeless_gap;

  T result = is_finite(quotient) ? from_bits<T>(sign | magnitude_of(quotient)) : overflow;
  result = underflows ? underflow : result;
  const bool to_zero = is_infinite(denominator) || is_zero(numerator);
  const bool to_infinity = is_zero(denominator) || is_infinite(numerator);
  result = to_zero ? from_bits<T>(sign) : result;
  result = to_infinity ? from_bits<T>(to_zero ? F::default_nan : sign | F::infinity) : result;
  result = is_nan(denominator) ? quieted(denominator) : result;
  return is_nan(numerator) ? quieted(numerator) : result;
}

template <class T> void define_steps(VectorTable& table) {
  table.add(typed<T>("v_div_fixup_# v_div_fixup_legacy_#"),
            per_lane([](T q, T d, T n) { return div_fixup(q, d, n); }));
  if constexpr (sizeof(T) > 2) {
    table.add(typed<T>("v_div_scale_#"),
              per_lane([](T x, T d, T n) { return div_scale(x, d, n); }));
    table.add(typed<T>("v_div_fmas_#"),
              per_lane([](T a, T b, T c, Flag scales) {
                constexpr int k = Division<T>::scale;
                if (!scales.is_set)
                  return fused(a, b, c);
                return scaled_fma(a, b, c, exponent_field(c) > Format<T>::bias ? k : -k);
              })
                  .keeping_denormal_inputs()
                  .marked(div_fmas));
  }
}

/// The 53 bits of 2/pi that follow the first `skipped` after the binary point.
u64 two_over_pi_bits(unsigned skipped) {
  static constexpr u64 words[] = {
      0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
      0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
      0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
      0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b,
      0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x5603000000000000}; // 1,200 bits
  const auto word = [](unsigned index) { return index < std::size(words) ? words[index] : 0; };
  const u128 window = u128{word(skipped / 64)} << 64 | word(skipped / 64 + 1);
  return window << skipped % 64 >> (128 - 53);
}

double trig_preop(double x, u32 segment) {
  const int exponent = exponent_field(x);
  const int skipped = static_cast<int>(segment % 32) * 53 + (exponent > 1077 ? exponent - 1077 : 0);
  return scaled(static_cast<double>(static_cast<i64>(two_over_pi_bits(skipped))),
                (exponent >= 1968 ? 128 : 0) - 53 - skipped);
}

} // namespace

void define_division_steps(VectorTable& table) {
  define_steps<Half>(table);
  define_steps<float>(table);
  define_steps<double>(table);
  table.add("v_trig_preop_f64", per_lane([](double x, u32 segment) {
                                  return trig_preop(x, segment);
                                }).rounding(HostMode::toward_zero));
}

} // namespace hipintrin::sim
