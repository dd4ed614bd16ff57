#include <hip/hip_runtime.h>

__global__ void axpy(float* y, const float* x, float a) {
  y[threadIdx.x] += a * sinf(x[threadIdx.x]);
}
