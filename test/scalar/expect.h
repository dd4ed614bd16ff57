// The least that a self-checking HIP program needs. These programs are built with every supported
// ROCm and many flags, where GoogleTest, or even the device's printf, would be most of the time.
#pragma once

#include <hip/hip_runtime.h>

#include <cstdio>

static __device__ int failed_line;

#define EXPECT(...) ((__VA_ARGS__) ? 0 : failed_line = __LINE__)

// A value that the compiler cannot know.
template <class T> __device__ T unknown(T value) {
  asm volatile("" : "+v"(value));
  return value;
}

// The exit status for the kernels launched so far.
inline int device_verdict() {
  int line = 0;
  hipError_t status = hipDeviceSynchronize();
  if (status == hipSuccess)
    status = hipMemcpyFromSymbol(&line, HIP_SYMBOL(failed_line), sizeof line);
  if (status != hipSuccess)
    std::fprintf(stderr, "HIP error: %s\n", hipGetErrorString(status));
  if (line != 0)
    std::fprintf(stderr, "%s:%d: not true\n", __BASE_FILE__, line);
  return status != hipSuccess || line != 0;
}
