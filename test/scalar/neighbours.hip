// Operations beside other code, which no flag or compiler may merge them with or move them into.
// The conformance suite calls each one alone.
#include "expect.h"

#include <hip/hip_fp16.h>

namespace {

// Compared as bits, so that the sign of a zero counts and -ffast-math has no say.
__device__ bool same(float a, float b) { return unknown(__float_as_uint(a)) == __float_as_uint(b); }
__device__ bool same(double a, double b) {
  return unknown(__double_as_longlong(a)) == __double_as_longlong(b);
}

// a * a is -c plus half an ulp, which only a fused operation keeps.
__global__ void never_fuses_float() {
  const auto a = [] { return unknown(1 + 0x1p-12F); };
  const float c = unknown(-(1 + 0x1p-11F));
  EXPECT(same(__fmaf_rn(a(), a(), c), 0x1p-24F));
  EXPECT(same(__fadd_rn(__fmul_rn(a(), a()), c), 0.0F));
  EXPECT(same(__fmul_rn(a(), a()) + c, 0.0F));
  EXPECT(same(__fadd_rn(a() * a(), c), 0.0F));
  EXPECT(same(__fadd_rn(c, a() * a()), 0.0F));
  EXPECT(same(__fsub_rn(a() * a(), -c), 0.0F));
  EXPECT(same(__fmaf_rn(a() * a(), 1, c), 0.0F));
  EXPECT(same(__fmaf_rn(a(), a(), -0.0F) + c, 0.0F));
  EXPECT(same(__fdiv_rn(a() * a(), 1) + c, 0.0F));
  EXPECT(same(__fadd_ru(a() * a(), c), 0.0F));
  const float2 pair = __fadd2_rn(__fmul2_rn({a(), a()}, {a(), a()}), {c, c});
  EXPECT(same(pair.x, 0.0F) && same(pair.y, 0.0F));
  // Nor with a conversion: the exact sum is over a tie of half, and the float is on it.
  EXPECT(__half_as_ushort(__float2half(__fadd_rn(unknown(1 + 0x1p-11F), unknown(0x1p-30F)))) ==
         0x3c00);
}

__global__ void never_fuses_double() {
  const auto a = [] { return unknown(1 + 0x1p-27); };
  const double c = unknown(-(1 + 0x1p-26));
  EXPECT(same(__fma_rn(a(), a(), c), 0x1p-54));
  EXPECT(same(__dadd_rn(__dmul_rn(a(), a()), c), 0.0));
  EXPECT(same(__dmul_rn(a(), a()) + c, 0.0));
  EXPECT(same(__dadd_rn(a() * a(), c), 0.0));
  EXPECT(same(__dsub_rn(-c, a() * a()), 0.0));
}

__global__ void never_regroups() {
  const float tiny = unknown(0x1p-30F);
  const float one = unknown(1.0F);
  EXPECT(same(__fsub_rn(__fadd_rn(tiny, one), one), 0.0F));
  EXPECT(same(__fadd_rn(tiny, 1) - 1, 0.0F));
  EXPECT(same(__fadd_rn(tiny + 1, -1), 0.0F));
  // (x + 1) y is not x y + y.
  EXPECT(same(__fmul_rn(unknown(0x1p-24F) + 1, unknown(1.5F)), 1.5F));
  // 5 (3 x) is not 15 x.
  EXPECT(same(__fmul_rn(unknown(1 + 0x3p-23F) * 3, 5), 15 + 0x5p-20F));
  EXPECT(same(__fmul_rn(unknown(1 + 0x3p-23F), 3) * 5, 15 + 0x5p-20F));
  // x / 3 is not x (1 / 3), and 1 / sqrt(x) is not the reciprocal root.
  EXPECT(same(__fdiv_rn(unknown(5.0F), 3), 0x1.aaaaaap0F));
  EXPECT(same(__frcp_rn(__fsqrt_rn(unknown(6.0F))), 0x1.a20bd6p-2F));
  EXPECT(same(__frsqrt_rn(unknown(6.0F)), 0x1.a20bd8p-2F));
}

__global__ void keeps_signed_zeros() {
  EXPECT(same(__fadd_rn(unknown(-0.0F), 0), 0.0F));
  EXPECT(same(__fsub_rn(0, unknown(0.0F)), 0.0F));
  EXPECT(same(__fmul_rn(unknown(-2.0F), 0), -0.0F));
  EXPECT(same(__fmaf_rn(unknown(-2.0F), unknown(0.0F), 0), 0.0F));
  EXPECT(same(__dmul_rn(0, unknown(-2.0)), -0.0));
  EXPECT(same(__saturatef(-0.0F), 0.0F));
}

// The same sum in three modes, interleaved, in a loop whose lanes leave at different times.
__global__ void keeps_modes_apart() {
  const float step = unknown(0x1p-25F);
  float up = 1;
  float nearest = 1;
  float down = -1;
  for (unsigned count = 0; count < threadIdx.x; ++count) {
    up = __fadd_ru(up, step);
    nearest = unknown(nearest + step);
    down = __fsub_rd(down, step);
  }
  EXPECT(__float_as_uint(up) == 0x3f800000 + threadIdx.x);
  EXPECT(same(nearest, 1.0F));
  EXPECT(same(down, -up));
}

__device__ unsigned bits(__half x) { return unknown(unsigned{__half_as_ushort(x)}); }
__device__ unsigned bits(__half2 x) { return unknown(*reinterpret_cast<unsigned*>(&x)); }

__global__ void narrows_a_rounded_float() {
  const auto zero = [] { return unknown(0.0F) * unknown(-2.0F); };
  // The exact product is over a tie of half, and the float is on it.
  const auto tie = [] { return unknown(0x1.001ffep0F) * unknown(0x1.000002p0F); };
  EXPECT(bits(__float2half(zero())) == 0x8000 && bits(__float2half_rn(tie())) == 0x3c00);
  EXPECT(bits(__floats2half2_rn(zero(), tie())) == 0x3c008000);
  EXPECT(bits(__float22half2_rn(make_float2(tie(), zero()))) == 0x80003c00);
  EXPECT(bits(__float2half2_rn(zero())) == 0x80008000);
  EXPECT(bits(__float2half(fmaf(unknown(0x1p-30F), unknown(1.0F), unknown(0x1.002p0F)))) == 0x3c00);
}

// No flag may cancel a conversion against the one that undoes it, or merge two that both round.
__global__ void keeps_each_conversion() {
  EXPECT(same(__half2float(__float2half(unknown(0x1.0008p0F))), 1.0F));
  EXPECT(same(__low2float(__float2half2_rn(unknown(0x1.0008p0F))), 1.0F));
  EXPECT(same(static_cast<double>(__double2float_rn(unknown(1 + 0x1p-30))), 1.0));
  EXPECT(bits(__float2half(__double2float_rn(unknown(1 + 0x1p-11 + 0x1p-30)))) == 0x3c00);
  EXPECT(static_cast<int>(__int2float_rn(unknown(0x1000001))) == 0x1000000);
  EXPECT(same(__double2float_rn(__ll2double_rn(unknown(0x1000001000000001LL))), 0x1p60F));
  EXPECT(same(__ull2double_rn(unknown(0x20000000000001ULL)) - unknown(0x1p53), 0.0));
  EXPECT(same(__ll2double_rn(unknown(0x20000000000001LL)) - 0x1p53, 0.0));
  EXPECT(same(__ll2float_rn(unknown(0x1000001LL)) - 0x1p24F, 0.0F));
}

__device__ __half2 pairs[3][64];

// The low half is the same in every lane, and leaves the loop.
__global__ void packs_a_uniform_half(float one, int whole, unsigned count) {
  for (unsigned i = threadIdx.x; i < count; i += 32) {
    const float two = unknown(2.0F);
    pairs[0][i] = __floats2half2_rn(one, two);
    pairs[1][i] = __halves2half2(__float2half(one), __float2half(two));
    pairs[2][i] = __halves2half2(__int2half_rn(whole), __float2half(two));
  }
  __syncthreads();
  for (const auto& row : pairs)
    EXPECT(bits(row[threadIdx.x]) == 0x40003c00);
}

// Only some lanes use each result, and their source lanes are not among them.
__global__ void shuffles_before_a_branch() {
  const unsigned lane = threadIdx.x;
  const auto expect_in = [](bool is_user, unsigned actual, unsigned expected) {
    if (is_user)
      EXPECT(unknown(actual) == expected);
  };
  const auto value = [&] { return unknown(lane + 1); };
  expect_in(lane < 16, __shfl_xor(value(), 16, 32), (lane ^ 16) + 1);
  expect_in(lane < 15, __shfl_xor(value(), 25, 32), (lane ^ 25) + 1);
  expect_in(lane % 2 == 0, __shfl_xor(value(), 1, 32), (lane ^ 1) + 1);
  expect_in(lane < 14, __shfl(value(), 20, 32), 21);
  expect_in(lane < 13, __shfl_down(value(), 16, 32), lane + 17);
  expect_in(lane / 4 == 3, __shfl_down(value(), 4, 32), lane + 5);
  expect_in(lane / 8 == 2, __shfl_up(value(), 8, 32), lane - 7);
  expect_in(lane == 3, __reduce_add_sync(0xffffffffULL, value()), 528);
}

} // namespace

int main() {
  shuffles_before_a_branch<<<1, 32>>>();
  narrows_a_rounded_float<<<1, 1>>>();
  keeps_each_conversion<<<1, 1>>>();
  packs_a_uniform_half<<<1, 32>>>(1, 1, 64);
  never_fuses_float<<<1, 1>>>();
  never_fuses_double<<<1, 1>>>();
  never_regroups<<<1, 1>>>();
  keeps_signed_zeros<<<1, 1>>>();
  keeps_modes_apart<<<1, 64>>>();
  return device_verdict();
}
