// Each warp takes jobs from a queue until it is empty. LLVM would give all lanes but the first a
// loop of their own, which never ends.
#pragma once

enum { work_queue_count = 4 };

struct WorkQueue {
  unsigned next, lanes_at_job[3];
};

#ifdef __HIP__
template <bool through_memory, unsigned filing_lane>
__device__ inline void work_through(WorkQueue* queue) {
  __shared__ unsigned posted;
  const unsigned lane = threadIdx.x % 32;
  for (;;) {
    unsigned job = 0;
    if (lane == 0)
      (through_memory ? posted : job) = atomicAdd(&queue->next, 1);
    if (through_memory)
      __syncwarp();
    job = through_memory ? posted : __shfl_sync(0xffffffff, job, 0, 32);
    if (job >= 3)
      return;
    unsigned lanes = 1;
    for (int step = 16; step > 0; step /= 2)
      lanes += __shfl_xor_sync(0xffffffff, lanes, step, 32);
    if (lane == filing_lane)
      queue->lanes_at_job[job] = lanes;
  }
}

// With `return` too, `continue` makes a second way round the loop, which LLVM would nest in the
// first.
__device__ inline void work_or_skip(WorkQueue* queue) {
  const unsigned lane = threadIdx.x % 32;
  for (unsigned filed = 0;;) {
    unsigned job = 0;
    if (lane == 0)
      job = atomicAdd(&queue->next, 1);
    job = __shfl_sync(0xffffffff, job, 0, 32);
    if (job >= 3)
      return;
    const unsigned lanes = 31 + __shfl_xor_sync(0xffffffff, 1, 1, 32);
    if (lane != 0)
      continue;
    queue->lanes_at_job[filed++] = lanes;
  }
}

// For one warp.
extern "C" __global__ void work_queues(WorkQueue* queues) { // NOLINT(misc-definitions-in-headers)
  work_through<false, 0>(queues);
  work_through<true, 0>(queues + 1);
  work_through<false, 31>(queues + 2);
  work_or_skip(queues + 3);
}
#endif
