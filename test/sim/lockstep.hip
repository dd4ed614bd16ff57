// Runs the kernel that its argument names. CUDA would finish each of them.
#include <hip/hip_runtime.h>

#include <string_view>

__device__ int lock, total;

__global__ void take_a_lock(unsigned every) {
  if (threadIdx.x % every == 0) {
    while (atomicCAS(&lock, 0, 1) != 0) {
    }
    atomicAdd(&total, 1);
    __threadfence();
    atomicExch(&lock, 0);
  }
}

__global__ void meet_from_two_arms(unsigned first_role) {
  if (threadIdx.x < first_role) {
    total = 1;
    __syncthreads();
    lock = total + 1;
  } else {
    atomicAdd(&lock, 1);
    __syncthreads();
    atomicAdd(&total, 1);
  }
}

// Threads that have left, or that skip a trip, are no fault.
__global__ void leave_before_a_barrier(unsigned count) {
  for (unsigned i = threadIdx.x; i < count; i += blockDim.x)
    __syncthreads();
  if (threadIdx.x >= count % 64)
    return;
  atomicAdd(&total, __syncthreads_and(threadIdx.x < count));
  __syncthreads();
}

int main(int argc, char** argv) {
  const std::string_view name = argc > 1 ? argv[1] : "";
  if (name == "lock")
    take_a_lock<<<1, 64>>>(32);
  else if (name == "lanes")
    take_a_lock<<<1, 32>>>(1);
  else if (name == "roles")
    meet_from_two_arms<<<1, 128>>>(32);
  else
    leave_before_a_barrier<<<1, 100>>>(120);
  return hipDeviceSynchronize();
}
