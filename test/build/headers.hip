// HIP's headers that a program adds after the library's, and the C header beside them.
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>
#include <hip/hipintrin_c.h>

__global__ void mix(int* out, float x) {
  out[cooperative_groups::this_thread_block().thread_rank()] =
      __half2int_rd(__float2half_ru(x)) + __hipintrin_float2int_rd(x);
}
