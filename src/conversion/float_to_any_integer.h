#pragma once

#include "conversion/float_to_narrow_integer.h"

namespace hipintrin {

template <class Integer, Rounding mode> Integer to_integer(float x) {
  if constexpr (sizeof(Integer) < sizeof(u32))
    return to_narrow<Integer, mode>(x);
  else if constexpr (sizeof(Integer) == sizeof(u32))
    return to_word<Integer, mode>(x);
  else
    return to_wide<Integer, mode>(x);
}

} // namespace hipintrin
