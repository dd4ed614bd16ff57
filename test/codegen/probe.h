#pragma once

// A device function whose assembly a test reads. Its arguments arrive in registers, so its body is
// all that is counted.
#define PROBE extern "C" __device__ __attribute__((used))
#define KERNEL_PROBE extern "C" __global__ void
