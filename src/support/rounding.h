#pragma once

#include "support/subnormals.h"

namespace hipintrin {

// The values are those of the MODE register's rounding fields.
enum class Rounding { nearest = 0, up = 1, down = 2, zero = 3 };

// Rounds to a whole number, in the same format.
template <Rounding mode, class Float> Float round_to_whole(Float x) {
  if constexpr (mode == Rounding::nearest)
    return __builtin_elementwise_roundeven(x);
  else if constexpr (mode == Rounding::up)
    return __builtin_elementwise_ceil(flushed_if_folded(x));
  else if constexpr (mode == Rounding::down)
    return __builtin_elementwise_floor(flushed_if_folded(x));
  else
    return __builtin_elementwise_trunc(x);
}

} // namespace hipintrin
