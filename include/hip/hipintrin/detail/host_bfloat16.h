// The two routines that clang calls to narrow a number to __bf16 on the host, as HIP's bfloat16
// does. libgcc has them only from GCC 13 on.
#pragma once
#pragma clang system_header

#include "target.h"

#if !HIPINTRIN_DEVICE_PASS && defined(__x86_64__) && _GLIBCXX_RELEASE < 13
// The result is a float's low half, which is the same register. At -O0, returning a __bf16 could
// itself call these. They work on bits, so that the host's flushing has no say.
#define HIPINTRIN_HOST_ROUTINE extern "C" inline __attribute__((used, visibility("hidden"))) float

HIPINTRIN_HOST_ROUTINE __truncsfbf2(float x) {
  const unsigned bits = __builtin_bit_cast(unsigned, x);
  const bool is_nan = (bits & 0x7fffffff) > 0x7f800000;
  const unsigned rounded = is_nan ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1);
  return __builtin_bit_cast(float, rounded >> 16);
}

// Cuts x to a float whose last bit says whether any was lost, so that only the second step rounds.
HIPINTRIN_HOST_ROUTINE __truncdfbf2(double x) {
  using Bits = unsigned long long;
  const Bits bits = __builtin_bit_cast(Bits, x);
  const Bits significand = (bits & ~0ULL >> 12) | 1ULL << 52;
  const int exponent = static_cast<int>(bits >> 52 & 0x7ff) - (1023 - 127);
  const int dropped = exponent > 0 ? 29 : exponent > -33 ? 30 - exponent : 63;
  unsigned size = (exponent > 0 ? (exponent - 1U) << 23 : 0) + (significand >> dropped);
  size |= significand << (64 - dropped) != 0;
  if (exponent >= 255)
    size = bits << 1 > 0x7ffULL << 53 ? 0x7fc00000 : 0x7f800000;
  return __truncsfbf2(__builtin_bit_cast(float, size | static_cast<unsigned>(bits >> 63 << 31)));
}

#undef HIPINTRIN_HOST_ROUTINE
#endif
