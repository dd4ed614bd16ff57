// A program that stock HIP gets wrong, in C++14. It does not include the library's header.
// lint-flags: -x hip
#include <hip/hip_runtime.h>

#include "work_queue.h"

bool check(const char* what, long long actual, long long expected);
__global__ void saturate(long long* result, float x);
__device__ unsigned permute(unsigned selector);

struct Results {
  long long saturated;
  int constant;
  unsigned permuted;
  int broadcast, sum;
  WorkQueue queues[work_queue_count];
};

__global__ void compute(Results* results, unsigned selector) {
  results->constant = __float2int_rd(3e9F);
#ifdef __CLANG_RDC__
  results->permuted = permute(selector);
#else
  results->permuted = __byte_perm(0x80, 0, selector);
#endif
  const int thread = static_cast<int>(threadIdx.x);
  const int broadcast = __shfl_sync(0xffffffff, thread, 5, 32);
#ifdef HIPINTRIN_WARP32
  const int sum = __reduce_add_sync(0xffffffff, thread);
#else
  const int sum =
      __reduce_add_sync(warpSize == 64 ? 0xffffffffULL << (thread & 32) : 0xffffffff, thread);
#endif
  if (thread == 40) {
    results->broadcast = broadcast;
    results->sum = sum;
  }
}

int main() {
  Results* device = nullptr;
  if (!check("hipMalloc", hipMalloc(&device, sizeof(Results)), hipSuccess))
    return 1;
  if (!check("hipMemset", hipMemset(device, 0, sizeof(Results)), hipSuccess))
    return 1;
  work_queues<<<1, 32>>>(device->queues);
  compute<<<1, 64>>>(device, 8);
  saturate<<<1, 1>>>(&device->saturated, 1e30F);
  Results results{};
  const hipError_t copied = hipMemcpy(&results, device, sizeof results, hipMemcpyDeviceToHost);
  bool right = check("hipMemcpy", copied, hipSuccess) &&
               check("__float2int_rd", results.constant, 0x7fffffff) &&
               check("__float2ll_rz", results.saturated, 0x7fffffffffffffff) &&
               check("__byte_perm", results.permuted, 0x80808080) &&
               check("__shfl_sync", results.broadcast, 37) &&
               check("__reduce_add_sync", results.sum, 1520);
  for (const WorkQueue& queue : results.queues)
    right = right && check("a work queue", queue.lanes_at_job[2], 32);
  return right ? 0 : 1;
}
