// The header as a ported program meets it: class types, shims of its own, and the host.
#include "expect.h"

// Shims that ports carry. These two are the closer match for their own arguments, and keep them.
static __device__ int __vsubss4(int, int) { return 7; }
template <class T> __device__ void __stcs(T* address, T value) { *address = value + 1; }

// These tie with the library's, which wins.
[[maybe_unused]] static __device__ int __dp4a(int, int, int) { return 7; }
[[maybe_unused]] static __device__ void __trap() {}
[[maybe_unused]] static __host__ __device__ int __vimax3_s32(int, int, int) { return 7; }
template <class T> __device__ T __ldcs(const T*) { return 7; }

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

namespace {

__device__ int cell;

__global__ void beside_shims() {
  EXPECT(__vsubss4(0x80, 1) == 7);
  EXPECT(__vsubss4(0x80U, 1U) == 0x80);
  EXPECT(__dp4a(0x0102, 0x0304, 100) == 111);
  EXPECT(__vimax3_s32(1, 9, 2) == 9);
  __stcs(&cell, 5);
  EXPECT(__ldcs(&cell) == 6);
}

// Older releases have half functions of these names in this very namespace.
__global__ void in_the_unnamed_namespace() {
  EXPECT(__half_as_ushort(__int2half_rd(unknown(2051))) == 0x6801);
  EXPECT(__hadd(unknown(123), -789) == -333);
  EXPECT(__ldcg(&cell) == cell);
}

// Each class type, in and out, with members that differ.
__global__ void passes_class_types() {
  const float one = unknown(1.0F);
  const float2 sum = __fadd2_ru(make_float2(one, -one), make_float2(0x1p-30F, 3));
  EXPECT(sum.x == 1 + 0x1p-23F && sum.y == 2);
  EXPECT(__dp4a(make_char4(-1, 2, 3, 4), make_char4(1, 10, 100, 0), unknown(0)) == 319);
  EXPECT(__dp2a_hi(make_short2(-1, 2), make_char4(9, 9, 1, 10), unknown(0)) == 19);
  EXPECT(__dp2a_lo(make_ushort2(65535, 2), make_uchar4(1, 200, 9, 9), unknown(0U)) == 65935);

  EXPECT(__half2int_rd(__float2half_rz(-1.5F * one)) == -2);
  const __half2 halves = hipintrin::floats2half2_rn(one, -2);
  EXPECT(__low2float(halves) == 1 && hipintrin::high2float(halves) == -2);
  EXPECT(hipintrin::half22float2(halves).y == -2);

  EXPECT(__bfloat162int_ru(__float2bfloat16_rd(-1.5F * one)) == -1);
  const __hip_bfloat162 pair = __floats2bfloat162_rn(one, -2);
  EXPECT(__bfloat162float(pair.x) == 1 && __bfloat162float(pair.y) == -2);
  EXPECT(hipintrin::low2float(pair) == 1 && hipintrin::__high2float(pair) == -2);
  EXPECT(hipintrin::bfloat1622float2(hipintrin::float22bfloat162_rn(sum)).y == 2);
  EXPECT(__bfloat162float(__float2bfloat162_rn(one).y) == 1);
}

__host__ __device__ bool dpx_is_right() {
  bool high = false;
  bool low = true;
  return __vimax3_s32(-1, -9, -2) == -1 && hipintrin::vimin3_u32(~0U, 3, 4) == 3 &&
         hipintrin::__viaddmax_s32_relu(0x7fffffff, 1, -5) == 0 &&
         __viaddmin_u16x2(0xffff0001, 0x00020001, 0x00050005) == 0x00010002 &&
         __vibmax_s16x2(0x0005ffff, 0x00050001, &high, &low) == 0x00050001 && high && !low;
}

__global__ void dpx_on_the_device() { EXPECT(dpx_is_right()); }

} // namespace

int main() {
  beside_shims<<<1, 1>>>();
  in_the_unnamed_namespace<<<1, 1>>>();
  passes_class_types<<<1, 1>>>();
  dpx_on_the_device<<<1, 1>>>();
  // HIP's own host conversions are still there.
  if (!dpx_is_right() || __bfloat162float(__float2bfloat16(2)) != 2) {
    std::fputs("wrong on the host\n", stderr);
    return 1;
  }
  return device_verdict();
}
