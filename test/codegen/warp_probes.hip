// Compiled in both warp models.
#include "probe.h"

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

// The loops are plain: their operands become constants only once LLVM has chosen to unroll them.
template <class T> __device__ T butterfly(T sum) {
  for (int offset = 16; offset > 0; offset /= 2)
    sum += __shfl_xor_sync(0xffffffff, sum, offset, 32);
  return sum;
}
PROBE float butterfly_float(float x) { return butterfly(x); }
PROBE int butterfly_int(int x) { return butterfly(x); }
PROBE double butterfly_double(double x) { return butterfly(x); }

PROBE float down_reduce(float sum) {
  for (int offset = 16; offset > 0; offset /= 2)
    sum += __shfl_down_sync(0xffffffff, sum, offset, 32);
  return sum;
}

PROBE int scan(int sum, int lane) {
  for (int offset = 1; offset < 32; offset *= 2) {
    const int below = __shfl_up_sync(0xffffffff, sum, offset, 32);
    if (lane >= offset)
      sum += below;
  }
  return sum;
}

// Two shuffles a trip make a loop that LLVM is slower to unroll.
PROBE int index_of_largest(float value, int index) {
  for (int offset = 16; offset > 0; offset /= 2) {
    const float other_value = __shfl_xor(value, offset);
    const int other_index = __shfl_xor(index, offset);
    index = other_value > value ? other_index : index;
    value = other_value > value ? other_value : value;
  }
  return index;
}

PROBE int broadcast(int x) { return __shfl_sync(~0ULL, x, 5); }
PROBE int gather(int x, int lane) { return __shfl_sync(~0ULL, x, lane); }
PROBE double run_time_everything(unsigned mask, double x, unsigned delta, int width) {
  return __shfl_down_sync(mask, x, delta, width);
}

// Each kind of DPP path, feeding each kind of reversed instruction.
#define REVERSED_USES(name, shuffle)                                                               \
  PROBE int name##_subtracted(int x, int y) { return y - shuffle; }                                \
  PROBE int name##_as_count(int x, int y) { return y << shuffle; }                                 \
  PROBE float name##_subtracted_float(float x, float y) { return y - shuffle; }                    \
  PROBE int name##_subtracted_bits(float x, int y) { return y - __float_as_int(shuffle); }
REVERSED_USES(xor, __shfl_xor(x, 1, 32))
REVERSED_USES(quad, __shfl_up(x, 1, 4))
REVERSED_USES(row, __shfl_down(x, 4, 16))
REVERSED_USES(odd, __shfl_down(x, 5, 16))
REVERSED_USES(share, __shfl(x, 3, 16))

// HIP's overloads would leave a ds_bpermute in each of these.
template <class... Types> __device__ void exchange_each(Types*... values) {
  ((*values = __shfl_xor(*values, 1)), ...);
  ((*values = __shfl_up(*values, 1, 4)), ...);
  ((*values = __shfl_down(*values, 1, 4)), ...);
  ((*values = __shfl(*values, 1, 4)), ...);
}
template <class Mask, class... Types>
__device__ void exchange_each_with(Mask mask, Types*... values) {
  ((*values = __shfl_xor_sync(mask, *values, 1, 32)), ...);
  ((*values = __shfl_up_sync(mask, *values, 1, 4)), ...);
  ((*values = __shfl_down_sync(mask, *values, 1, 4)), ...);
  ((*values = __shfl_sync(mask, *values, 1, 4)), ...);
}
KERNEL_PROBE every_overload(int* a, unsigned* b, long* c, unsigned long* d, long long* e,
                            unsigned long long* f, float* g, double* h, __half* i, __half2* j,
                            __hip_bfloat16* k, __hip_bfloat162* l, short* m) {
  exchange_each(a, b, c, d, e, f, g, h, i, j, k, m);
  exchange_each_with(-1, a, h, i, j, k, l, m);
  exchange_each_with(~0ULL, a, h, i, j, k, l, m);
}

PROBE unsigned long long match_any(unsigned long long mask, int x) {
  return __match_any_sync(mask, x);
}
PROBE int vote(unsigned long long mask, int x) { return __all_sync(mask, x > 0); }

PROBE int reduce_full(int x) { return __reduce_add_sync(~0ULL, x); }
PROBE int reduce_masked(unsigned long long mask, int x) { return __reduce_min_sync(mask, x); }

// Without the fence, the load would be replaced by the value just stored, or moved above it.
KERNEL_PROBE fenced(int* values) {
  __shared__ int slots[64];
  slots[threadIdx.x] = 7;
  __syncwarp();
  values[threadIdx.x] = slots[threadIdx.x];
  slots[threadIdx.x ^ 1] = values[0];
}
