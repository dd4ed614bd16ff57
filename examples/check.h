#pragma once

#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>

inline void check(hipError_t status) {
  if (status != hipSuccess) {
    std::fprintf(stderr, "HIP error: %s\n", hipGetErrorString(status));
    std::exit(EXIT_FAILURE);
  }
}

// Runs a kernel in one block, on a copy of `data` that it may change.
template <class T> void run_block(void (*kernel)(T*), unsigned threads, T& data) {
  T* on_device = nullptr;
  check(hipMalloc(&on_device, sizeof data));
  check(hipMemcpy(on_device, &data, sizeof data, hipMemcpyHostToDevice));
  kernel<<<1, threads>>>(on_device);
  check(hipGetLastError());
  check(hipMemcpy(&data, on_device, sizeof data, hipMemcpyDeviceToHost));
  check(hipFree(on_device));
}

inline int verdict(bool right) {
  std::puts(right ? "right" : "WRONG");
  return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
