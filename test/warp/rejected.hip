// Each -D picks a mistake that must not compile.
#ifdef LATE_HEADER
#include <hip/hip_runtime.h>
#define HIPINTRIN_WARP32
#include <hip/hipintrin.h>
#endif

struct Owner {
  __device__ Owner() {}
  __device__ Owner(const Owner& /*other*/) {}
};

__global__ void kernel([[maybe_unused]] int* out) {
#ifdef MISTAKE
  MISTAKE;
#endif
}
