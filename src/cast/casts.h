#pragma once

#include "entry.h"
#include "support/types.h"

namespace hipintrin {

i32 entry::__float_as_int(float x) { return bit_cast<i32>(x); }
u32 entry::__float_as_uint(float x) { return bit_cast<u32>(x); }
float entry::__int_as_float(i32 x) { return bit_cast<float>(x); }
float entry::__uint_as_float(u32 x) { return bit_cast<float>(x); }
i64 entry::__double_as_longlong(double x) { return bit_cast<i64>(x); }
double entry::__longlong_as_double(i64 x) { return bit_cast<double>(x); }

i32 entry::__double2hiint(double x) { return static_cast<i32>(high_word(x)); }
i32 entry::__double2loint(double x) { return static_cast<i32>(low_word(x)); }
double entry::__hiloint2double(i32 high, i32 low) {
  return join_words<double>(static_cast<u32>(high), static_cast<u32>(low));
}

} // namespace hipintrin
