// HIP's half and bfloat16 conversions on the host, from code that is for both sides.
#include "expect.h"

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#include <algorithm>
#include <cstring>

namespace {

template <class T> __host__ __device__ unsigned bits_of(T x) {
  unsigned bits = 0;
  __builtin_memcpy(&bits, static_cast<void*>(&x), sizeof x);
  return bits;
}

// It converts to float, but cannot pass through an ellipsis.
struct Reference {
  float value;
  __host__ __device__ explicit Reference(float x) : value(x) {}
  __host__ __device__ Reference(const Reference& other) : value(other.value + 0) {}
  __host__ __device__ operator float() const { return value; }
};

__host__ __device__ bool converts(float one) {
  const __hip_bfloat162 pair = __float22bfloat162_rn(make_float2(1.5F * one, 2));
  return __bfloat162float(__float2bfloat16(1.5F * one)) == 1.5F && __low2float(pair) == 1.5F &&
         __high2float(pair) == 2 && bits_of(__float2bfloat16(__float2half(one))) == 0x3f80 &&
         bits_of(__float2half_rn(Reference(one))) == 0x3c00 &&
         bits_of(__float2half_rz(one)) == 0x3c00 && bits_of(__float2half2_rn(one)) == 0x3c003c00 &&
         bits_of(__floats2half2_rn(one, 2)) == 0x40003c00 &&
         bits_of(__float22half2_rn(make_float2(one, 2))) == 0x40003c00;
}

__global__ void on_the_device() {
  EXPECT(converts(unknown(1.0F)));
  EXPECT([](const Reference& x) { return __half2int_rd(__float2half_ru(x)); }(Reference(1.5F)) ==
         1);
}

bool narrows_with_one_rounding() {
  const struct {
    volatile double x;
    unsigned bits;
  } cases[] = {{0x1.01p0, 0x3f80},
               {0x1.03p0, 0x3f82},
               {-0.0, 0x8000},
               {0x1.ffp127, 0x7f80},
               {-0x1.fefffep127, 0xff7f},
               {0x1p-133, 0x0001},
               {0x1p-134, 0x0000},
               {0x1.8p-133, 0x0002},
               {-__builtin_inf(), 0xff80},
#if HIP_VERSION_MAJOR >= 7
               // A float would round these to a tie first.
               {0x1.0100000001p0, 0x3f81},
               {0x1.0000000001p-134, 0x0001},
               {1e300, 0x7f80},
               {-1e-300, 0x8000}
#endif
  };
  return std::all_of(std::begin(cases), std::end(cases), [](const auto& one) {
    const double x = one.x;
#if HIP_VERSION_MAJOR >= 7
    if (bits_of(__double2bfloat16(x)) != one.bits)
      return false;
#endif
    return static_cast<float>(x) != x ||
           bits_of(__float2bfloat16(static_cast<float>(x))) == one.bits;
  });
}

} // namespace

int main(int argc, char** /*argv*/) {
  const auto one = static_cast<float>(argc);
  __half narrowed;
  std::transform(&one, &one + 1, &narrowed, __float2half);
  const float nan = __bfloat162float(__float2bfloat16(__builtin_nanf("") * one));
  if (!converts(one) || !narrows_with_one_rounding() || bits_of(narrowed) != 0x3c00 || nan == nan) {
    std::fputs("wrong on the host\n", stderr);
    return 1;
  }
  on_the_device<<<1, 1>>>();
  return device_verdict();
}
