// Built as code objects of several kinds, for the module API.
#include <hip/hip_runtime.h>

extern "C" {

__device__ int offset = 1000;
__constant__ const int table[4] = {1, 2, 3, 4};

__global__ void scale(char factor, int* values) {
  int& value = values[blockIdx.x * blockDim.x + threadIdx.x];
  value = __shfl_xor(value, 1) * factor + offset;
}

__global__ void write_global(int* values, int index) { values[index] = 1; }

__global__ void read_global(int* values, int index) { *values = values[index + threadIdx.x]; }

__global__ void write_shared(int*, int index) {
  __shared__ volatile int values[16];
  values[index] = values[0];
}

__global__ void write_private(int*, int index) {
  volatile int values[16];
  values[index] = 1;
}

__global__ void write_constant(int*, int index) {
  int* volatile target = const_cast<int*>(table);
  target[index] = 1;
}

__global__ void add_misaligned(int* values, int index) {
  atomicAdd(reinterpret_cast<int*>(reinterpret_cast<char*>(values) + index), 1);
}

__global__ void call_data(int* values, int) { reinterpret_cast<void (*)()>(values)(); }
}
