#include "conformance/reference/rounding.h"

#include <algorithm>
#include <cmath>

namespace reference {

using conformance::Format;
using conformance::low_bits;
using conformance::Word;

namespace {
thread_local bool flushing_floats = false;
} // namespace

FlushingFloats::FlushingFloats() { flushing_floats = true; }
FlushingFloats::~FlushingFloats() { flushing_floats = false; }

double decode(Format format, Word bits) {
  if (format == conformance::binary64)
    return conformance::from_word<double>(bits);
  if (format == conformance::binary32)
    return conformance::from_word<float>(bits);
  const auto exponent = static_cast<int>(format.magnitude(bits) >> format.fraction_bits);
  const bool is_subnormal = exponent == 0 && format.has_subnormals();
  const Word leading = is_subnormal ? 0 : Word{1} << format.fraction_bits;
  double magnitude = std::ldexp(
      static_cast<double>(leading | (bits & low_bits(format.fraction_bits))),
      (is_subnormal ? 1 : exponent) - format.bias() - static_cast<int>(format.fraction_bits));
  if (!format.is_finite(bits))
    magnitude = format.is_nan(bits) ? NAN : INFINITY;
  return bits & format.sign() ? -magnitude : magnitude;
}

Real::Real(Precision precision) {
  static_assert(GMP_NUMB_BITS == 64);
  mpfr_custom_init_set(number_, MPFR_NAN_KIND, 0, precision.bits, &limb_);
}

Word Real::finish(Format format, int ternary, Rounding mode) {
  const auto direction = static_cast<mpfr_rnd_t>(mode);
  const mpfr_exp_t wide_min = mpfr_get_emin();
  const mpfr_exp_t wide_max = mpfr_get_emax();
  // MPFR's significands lie in [1/2, 1), so its exponents are one above IEEE's.
  if (flushing_floats && format == conformance::binary32 && mpfr_regular_p(number_) &&
      mpfr_get_exp(number_) < 2 - format.bias())
    return mpfr_signbit(number_) ? format.sign() : 0;
  mpfr_set_emin((format.has_subnormals() ? 2 : 1) - format.bias() -
                static_cast<int>(format.fraction_bits));
  mpfr_set_emax(static_cast<int>(format.largest() >> format.fraction_bits) - format.bias() + 1);
  mpfr_subnormalize(number_, mpfr_check_range(number_, ternary, direction), direction);
  mpfr_set_emin(wide_min);
  mpfr_set_emax(wide_max);
  return conformance::encode(format, mpfr_get_d(number_, direction));
}

Word to_integer(Format to, Format from, Rounding mode, const Real& value) {
  if (mpfr_nan_p(value.get()))
    return to.bits == 64 || from.bits == 64 ? to.sign() : 0;
  // MPFR itself saturates at 64 bits.
  const auto direction = static_cast<mpfr_rnd_t>(mode);
  if (!to.is_signed)
    return std::min<Word>(mpfr_get_uj(value.get(), direction), low_bits(to.bits));
  const auto largest = static_cast<std::intmax_t>(to.sign() - 1);
  return std::clamp(mpfr_get_sj(value.get(), direction), -largest - 1, largest);
}

} // namespace reference
