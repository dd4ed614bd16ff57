#include "check.h"
#include "conversions.h"

#include <cmath>

// The volatile keeps the conversion for run time. Stock HIP's is undefined on such a constant.
template <class T> static __device__ T at_run_time(T value) {
  volatile T hidden = value;
  return hidden;
}

template <class T> static __device__ std::uint64_t bits_of(T value) {
  std::uint64_t bits = 0;
  __builtin_memcpy(&bits, &value, sizeof value);
  return bits;
}

static __global__ void convert(Results* results) {
  std::uint64_t* next = results->bits;
#define CONVERSION(function, argument, cuda) *next++ = bits_of(function(at_run_time(argument)));
#include "conversions.def"
}

#ifdef HIPINTRIN_VERSION
Results convert_with_hipintrin() {
#else
Results convert_with_stock_hip() {
#endif
  Results results = {};
  run_block(convert, 1, results);
  return results;
}
