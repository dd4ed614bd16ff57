// Shims with other types than CUDA's, or for the host too. Each gives 7, to show that it was
// called.
#include "expect.h"

#include <algorithm>

static __device__ int __vsub4(int, int) { return 7; }
static __device__ long long __vmaxu2(long long, long long) { return 7; }
static __device__ double __fadd_rz(double, double) { return 7; }
static __device__ int __vimin3_u32(int, int, int) { return 7; }
static __device__ int __dp4a(int, int, int) { return 7; }
static __device__ int __any_sync(unsigned long long, bool) { return 7; }
template <class T> __device__ T __shfl_sync(unsigned, T, unsigned, int) { return 7; }

namespace {
[[maybe_unused]] __device__ int __vadd2(int, int) { return 7; }
} // namespace

// These have CUDA's types. The device calls the library's, and the host these.
[[maybe_unused]] static __host__ __device__ unsigned __vadd4(unsigned, unsigned) { return 7; }
[[maybe_unused]] static __host__ __device__ unsigned __vabs4(unsigned) { return 7; }
[[maybe_unused]] static __host__ __device__ float __frcp_rd(float) { return 7; }
[[maybe_unused]] static __host__ __device__ int __dp2a_lo(int, int, int) { return 7; }
[[maybe_unused]] static __host__ __device__ void __trap() {}
// ROCm 7 has this one, and the library moves it aside only if its header comes first.
#ifndef HIP_FIRST
[[maybe_unused]] static __host__ __device__ void __syncwarp() {}
#endif
template <class T> __host__ __device__ T __ldcv(const T*) { return 7; }

// A macro of the project's needs no #undef.
#define __vneg4(x) 7
#define __float2int_ru(x) 7

__global__ void __vmins4(unsigned* /*out*/) {}

struct DeviceOnly {
  unsigned bits : 4;
  __device__ operator unsigned() const { return bits; }
};

__global__ void mixed_arguments() {
  const unsigned one = unknown(1U);
  EXPECT(__vsub4(one, 2) == 7 && __vsub4(2, one) == 7 && __vsub4(one, short{2}) == 7);
  EXPECT(__vsub4(one, 2U) == 0xff && __vsub4(short{1}, short{2}) == 7);
  EXPECT(__vmaxu2(one, 2LL) == 7 && __vmaxu2(one, 2) == 2);
  EXPECT(__fadd_rz(1.0F, 2.0) == 7 && __fadd_rz(1.0F, 2) == 3);
  EXPECT(__vimin3_u32(one, 2, 3) == 7);
  EXPECT(__dp4a(one, one, 0) == 7 && __dp4a(one, one, 0U) == 1);
  EXPECT(__any_sync(1, one != 0) == 7);
  EXPECT(__shfl_sync(1, 5, 0U, 32) == 7);
  // A lambda is compiled for the host too, and must get the same types there.
  EXPECT([=] { return std::max(__vsub4(one, 2), __vsub4(1, 2)); }() == 7);
  // Nothing can find this shim from a template, but the call is not ambiguous.
  EXPECT(__vadd2(one, 2) == 3);

  EXPECT(__vadd4(one, 2) == 3 && __vadd4(__vadd4(one, one), __vadd4(1, 2)) == 5);
  EXPECT(hipintrin::__vsub4(one, 2U) == 0xff && hipintrin::vsub4(one, 2) == 0xff);
  const DeviceOnly two{2};
  EXPECT(__vaddus4(two, two.bits) == 4 && __vaddus4({}, one) == 1 &&
         __vaddus4(threadIdx.x, 1) == 1);
  EXPECT(__vneg4(one) == 7 && __float2int_ru(1.5F) == 7);
}

__host__ __device__ bool calls_shims(int* cell) {
#ifndef HIP_FIRST
  __syncwarp();
#endif
  if (*cell != 0)
    __trap();
  return __vadd4(1U, 2U) == 7 && __vadd4(1U, 2) == 7 && __vabs4(1U) == 7 && __frcp_rd(2.0F) == 7 &&
         __dp2a_lo(1, 1, 1) == 7 && __ldcv(cell) == 7;
}

template <class Function> __device__ auto apply(Function function, float x) { return function(x); }

__global__ void addresses() {
  const auto floor = __float2int_rd;
  unsigned (*const add)(unsigned, unsigned) = __vadd4;
  EXPECT(floor(unknown(3e9F)) == 0x7fffffff && apply(&__float2uint_rd, -0.5F) == 0);
  EXPECT(add(0xff, 2) == 1);
}

int main() {
  __vmins4<<<1, 1>>>(nullptr);
  mixed_arguments<<<1, 1>>>();
  addresses<<<1, 1>>>();
  int cell = 0;
  if (!calls_shims(&cell)) {
    std::fputs("wrong on the host\n", stderr);
    return 1;
  }
  return device_verdict();
}
