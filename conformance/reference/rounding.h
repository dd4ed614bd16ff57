// Correct rounding to any of the formats, by MPFR.
#pragma once

#include "conformance/common/values.h"

#include <cstdint>
#include <utility>

#include <mpfr.h>

namespace reference {

enum class Rounding {
  nearest_even = MPFR_RNDN,
  toward_zero = MPFR_RNDZ,
  up = MPFR_RNDU,
  down = MPFR_RNDD,
};

inline constexpr std::pair<const char*, Rounding> rounding_suffixes[] = {
    {"_rn", Rounding::nearest_even},
    {"_rz", Rounding::toward_zero},
    {"_ru", Rounding::up},
    {"_rd", Rounding::down}};

// While one lives, this thread rounds to float as nvcc -ftz=true does: to 24 bits with no limit on
// the exponent, and then to zero if that is below the least normal number.
class FlushingFloats {
public:
  FlushingFloats();
  ~FlushingFloats();
  FlushingFloats(const FlushingFloats&) = delete;
  FlushingFloats& operator=(const FlushingFloats&) = delete;
};

// The value of a float of any format, which a double always holds.
double decode(conformance::Format format, conformance::Word bits);

// An MPFR number of up to 64 bits, held without allocating.
class Real {
public:
  struct Precision {
    unsigned bits;
  };
  explicit Real(Precision precision);

  // Exactly `value`: an integer, a float, a double, or a Narrow.
  template <class T> explicit Real(T value) : Real(Precision{64}) {
    constexpr conformance::Format format = conformance::layout_of<T>.element;
    if constexpr (format.is_float())
      mpfr_set_d(number_, decode(format, conformance::to_word(value)), MPFR_RNDN);
    else if constexpr (format.is_signed)
      mpfr_set_sj(number_, value, MPFR_RNDN);
    else
      mpfr_set_uj(number_, value, MPFR_RNDN);
  }
  Real(const Real&) = delete;
  Real& operator=(const Real&) = delete;

  mpfr_ptr get() { return number_; }
  mpfr_srcptr get() const { return number_; }

  // Finishes a rounding to `format` that has so far set only the precision, and whose direction
  // MPFR reported as `ternary`: applies the exponent range, subnormals included. A format
  // with no infinity saturates.
  conformance::Word finish(conformance::Format format, int ternary, Rounding mode);

private:
  mp_limb_t limb_ = 0;
  mpfr_t number_;
};

// An MPFR operation, rounded once to Result: rounded<float>(mode, mpfr_add, a, b).
template <class Result, class Operation, class... Arguments>
Result rounded(Rounding mode, Operation operation, Arguments... arguments) {
  constexpr conformance::Format format = conformance::layout_of<Result>.element;
  Real result(Real::Precision{format.fraction_bits + 1});
  const int ternary =
      operation(result.get(), Real(arguments).get()..., static_cast<mpfr_rnd_t>(mode));
  return conformance::from_word<Result>(result.finish(format, ternary, mode));
}

template <class Float, class From> Float to_float(Rounding mode, From value) {
  return rounded<Float>(mode, mpfr_set, value);
}

// As CUDA converts: out of range saturates, and NaN gives a value that depends on the two types.
conformance::Word to_integer(conformance::Format to, conformance::Format from, Rounding mode,
                             const Real& value);

template <class Integer, class From> Integer to_integer(Rounding mode, From value) {
  using conformance::layout_of;
  return static_cast<Integer>(
      to_integer(layout_of<Integer>.element, layout_of<From>.element, mode, Real(value)));
}

} // namespace reference
