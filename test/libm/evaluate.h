// The body of a function of `words`, the arguments' bits, that gives a case's value.
#pragma once

#define LIBM_EVALUATE(expression)                                                                  \
  __attribute__((unused)) Real x, y, z, r;                                                         \
  __builtin_memcpy(&x, &words[0], sizeof x);                                                       \
  __builtin_memcpy(&y, &words[1], sizeof y);                                                       \
  __builtin_memcpy(&z, &words[2], sizeof z);                                                       \
  __attribute__((unused)) int i, n = (int)(words[1] % 4400) - 2200;                                \
  __attribute__((unused)) long wide = (long)n * (1L << words[1] % 3 * 16);                         \
  return (Real)(expression)
