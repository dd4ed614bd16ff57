// The sizes that the cache-hinted loads and stores come in. Each has a symbol <name>_<bits>.
#pragma once

typedef unsigned hipintrin_128_bits __attribute__((ext_vector_type(4)));

#define HIPINTRIN_FOR_EACH_ACCESS_SIZE(APPLY, ...)                                                 \
  APPLY(8, unsigned char, __VA_ARGS__)                                                             \
  APPLY(16, unsigned short, __VA_ARGS__)                                                           \
  APPLY(32, unsigned, __VA_ARGS__)                                                                 \
  APPLY(64, unsigned long long, __VA_ARGS__)                                                       \
  APPLY(128, hipintrin_128_bits, __VA_ARGS__)
