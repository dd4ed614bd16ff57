// Kernels in which LLVM puts the library's instructions where they need care. The simulator checks
// their wait states, and they check their results. This is built to flush subnormals.
#include "expect.h"

namespace {

// Not hidden by asm, which would itself change the schedule.
__device__ float in[7][64], out[7][64];
__device__ int words[2][64];

__global__ void fill(float a, float b, float c, float d) {
  const unsigned t = threadIdx.x;
  in[0][t] = a, in[1][t] = b, in[2][t] = c, in[3][t] = d;
  words[0][t] = words[1][t] = 0x01010101;
}
__global__ void holds(int row, unsigned bits) {
  EXPECT(__float_as_uint(out[row][threadIdx.x]) == bits);
}

// LLVM's division keeps subnormals for a few instructions.
__global__ void product_beside_division() {
  const unsigned t = threadIdx.x;
  const float a = in[0][t], b = in[1][t], c = in[2][t], d = in[3][t];
  out[1][t] = __fmul_ru(c * a, d);
  out[0][t] = a / b;
}
__global__ void product_among_divisions() {
  const unsigned t = threadIdx.x;
  const float a = in[0][t], b = in[1][t], c = in[2][t];
  const float ratio = a / b, sum = __fadd_rd(b, a), product = __fmul_ru(a, sum), other = c / a;
  out[0][t] = ratio, out[1][t] = sum, out[2][t] = product, out[3][t] = other;
  out[4][t] = sum / b, out[5][t] = sum / ratio, out[6][t] = ratio / other;
}
__global__ void division_beside_unflushed() {
  const unsigned t = threadIdx.x;
  const float a = in[0][t], b = in[1][t], c = in[2][t], d = in[3][t];
  out[1][t] = __fmaf_ieee_ru(c * a, d, d);
  out[0][t] = a / b;
}

__global__ void unflushed_after_atomic() {
  const float x = __uint_as_float(threadIdx.x != 0 ? 1 : threadIdx.y + 1);
#if __has_builtin(__scoped_atomic_fetch_max)
  __scoped_atomic_fetch_max(&out[1][threadIdx.x], x, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
#endif
  out[0][threadIdx.x] = __fmaf_ieee_ru(x, x, x);
}

__global__ void dot_in_nested_loops(int trips) {
  int sum = words[0][threadIdx.x];
  const int other = words[1][threadIdx.x];
  for (int outer = 0; outer < trips; ++outer) {
#pragma unroll 1
    for (int inner = 0; inner < trips; ++inner)
      sum = __dp4a(sum ^ other, other, sum);
    out[0][threadIdx.x] = __int_as_float(sum + 1);
    __threadfence_block();
  }
}

// A hidden value is scheduled between two loads.
__global__ void conversion_between_loads(const float* __restrict__ table,
                                         const float* __restrict__ other,
                                         float* __restrict__ results, float index, long stride) {
  const long t = threadIdx.x + blockIdx.x * 256L;
  results[t] = __fadd_rn(static_cast<float>(t), index);
  results[t + 64] = other[t + stride];
  results[t + 128] = table[__float2int_rz(index)];
  results[t + 192] = other[t + stride * 3];
}

template <class T> float* address_of(T& symbol) {
  void* address = nullptr;
  return hipGetSymbolAddress(&address, HIP_SYMBOL(symbol)) == hipSuccess
             ? static_cast<float*>(address)
             : nullptr;
}

} // namespace

int main() {
  fill<<<1, 64>>>(1, 3, 0x1p-100F, 0x1p-40F);
  product_beside_division<<<1, 64>>>();
  holds<<<1, 64>>>(1, 0);
  fill<<<1, 64>>>(0x1p-70F, 0x1p-70F, 1, 1);
  product_among_divisions<<<1, 64>>>();
  holds<<<1, 64>>>(2, 0);
  fill<<<1, 64>>>(0x1.0438e6p-102F, 0x1.a3a5ap-27F, 1, 1);
  division_beside_unflushed<<<1, 64>>>();
  holds<<<1, 64>>>(0, 0x199ebebf);
  unflushed_after_atomic<<<1, 64>>>();
  holds<<<1, 64>>>(0, 2);

  fill<<<1, 64>>>(5, 6, 7, 8);
  dot_in_nested_loops<<<1, 64>>>(3);
  holds<<<1, 64>>>(0, 0x01010102);
  conversion_between_loads<<<1, 64>>>(address_of(in), address_of(in), address_of(out), 64.5F, 64);
  holds<<<1, 64>>>(2, 0x40c00000);
  return device_verdict();
}
