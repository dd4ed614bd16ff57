// What the suite derives from each row of the scalar catalogue.
#pragma once

#include "test/conformance/common/signature.h"

#include <string_view>

namespace conformance {

enum class RowId {
#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters) id,
#include <hip/hipintrin/catalogue.def>
};

namespace row {
#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters)                              \
  using id = Caller<Result Parameters>;
#include <hip/hipintrin/catalogue.def>
} // namespace row

// A family whose name ends in "cast" only moves bits: it keeps a NaN's, and never flushes.
constexpr bool moves_bits(std::string_view family) { return family.ends_with("cast"); }

// Where a computed result is NaN, any NaN will do.
constexpr bool may_return_any_nan(std::string_view family, const Signature& signature) {
  return signature.result.element.is_float() && signature.takes_float() && !moves_bits(family);
}

// HIP's own functions have no counterpart to record, and are judged by the reference alone.
constexpr bool is_recorded(std::string_view family) { return family != "hip_only"; }

} // namespace conformance
