#include <hip/hip_runtime.h>

#include "language_kernels.h"

#include <cassert>
#include <hip/hip_cooperative_groups.h>

namespace hipintrin::test {

__device__ int counter = 100;
__device__ int* counter_address = &counter;
__constant__ int factor;
__managed__ int managed = 7;

namespace {

__device__ unsigned thread_number() { return blockIdx.x * blockDim.x + threadIdx.x; }

__device__ void add_to(Totals& totals, int value) {
  atomicAdd(&totals.sum, value);
  atomicMin(&totals.least, -value);
  atomicMax(&totals.most, value);
  atomicOr(&totals.bits, 1U << value % 31);
  atomicInc(&totals.wrapped, 6);
  atomicAdd(&totals.wide, 1ULL << 31);
  atomicAdd(&totals.single, 0.5f);
  atomicAdd(&totals.twice, 0.25);
  for (unsigned seen = 0, expected = 1; seen != expected;) {
    expected = seen;
    seen = atomicCAS(&totals.exchanges, expected, expected + 3);
  }
}

__device__ __noinline__ int fibonacci(int n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

__device__ __noinline__ int negated(int n) { return -n; }

/// Through a call, so that the address space is not known at compile time.
__device__ __noinline__ int classify([[maybe_unused]] int* pointer) {
#ifdef __HIP_DEVICE_COMPILE__
  return ++*pointer + 10 * __builtin_amdgcn_is_shared(pointer) +
         100 * __builtin_amdgcn_is_private(pointer);
#else
  return 0;
#endif
}

} // namespace

__global__ void run_arithmetic(const std::uint64_t* pairs, std::uint64_t* out) {
  const std::size_t i = thread_number();
  arithmetic(pairs[2 * i], pairs[2 * i + 1], out + arithmetic_results * i);
}

__global__ void run_uniform_arithmetic(std::uint64_t a, std::uint64_t b, std::uint64_t* out) {
  arithmetic(a, b, out);
}

__global__ void write_coordinates(unsigned* out) {
  const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  const unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  const unsigned index = block * blockDim.x * blockDim.y * blockDim.z + thread;
  out[index] += index * 64 + __lane_id() + gridDim.z;
}

__global__ void take_arguments(char first, Mixed mixed, short last, double* out) {
  *out = first + mixed.byte + mixed.half + static_cast<double>(mixed.wide) + mixed.real + last;
}

__global__ void reverse_in_shared_memory(int* values) {
  __shared__ short low[256];
  extern __shared__ signed char high[];
  low[threadIdx.x] = static_cast<short>(values[thread_number()] & 0x7fff);
  high[threadIdx.x] = static_cast<signed char>(values[thread_number()] >> 15);
  __syncthreads();
  const unsigned other = blockDim.x - 1 - threadIdx.x;
  values[thread_number()] = high[other] * 0x8000 + low[other];
}

__global__ void accumulate(Totals* global, Totals* copy_of_shared) {
  __shared__ Totals shared;
  if (threadIdx.x == 0)
    shared = {};
  __syncthreads();
  add_to(*global, static_cast<int>(thread_number()));
  add_to(shared, static_cast<int>(threadIdx.x));
  __threadfence();
  __syncthreads();
  if (thread_number() == 0)
    *copy_of_shared = shared;
}

__global__ void call_functions(int depth, int* out) {
  int (*const volatile functions[])(int) = {fibonacci, negated};
  out[threadIdx.x] = functions[threadIdx.x % 2](static_cast<int>(threadIdx.x) % depth);
}

__global__ void index_private_arrays(const int* indices, int* out) {
  const auto lane = static_cast<int>(threadIdx.x);
  int large[100];
  using Sixteen = int __attribute__((ext_vector_type(16)));
  Sixteen in_registers = lane;
  for (int i = 0; i < 100; ++i)
    large[indices[i]] = i * lane;
  in_registers[indices[lane] % 16] = 1000;
  out[lane] = large[lane] + in_registers[indices[1] % 16];
}

__global__ void classify_pointers(int* global, int* out) {
  __shared__ int shared;
  int local = 2;
  shared = 1;
  out[0] = classify(global);
  out[1] = classify(&shared);
  out[2] = classify(&local);
}

__global__ void spin_between_waves(int* out) {
  __shared__ int flag;
  flag = 0;
  __syncthreads();
  if (threadIdx.x == blockDim.x - 1)
    atomicExch(&flag, 42);
  else if (threadIdx.x == 0)
    while ((*out = atomicAdd(&flag, 0)) == 0) {
    }
}

__global__ void synchronise_grid(int* values, int* out) {
  const auto grid = cooperative_groups::this_grid();
  for (int round = 1; round <= 2; ++round) {
    values[grid.thread_rank()] = round * static_cast<int>(grid.thread_rank());
    grid.sync();
    out[grid.thread_rank()] += values[grid.size() - 1 - grid.thread_rank()];
    grid.sync();
  }
}

__global__ void use_variables(int* out) {
  *out = *counter_address * factor + managed;
  ++counter;
  managed = -1;
}

__global__ void use_heap(int* out) {
  auto* volatile cell = new int(static_cast<int>(threadIdx.x));
  __syncthreads();
  out[threadIdx.x] = *cell;
  delete cell;
}

__global__ void measure_sleep(long long* out) {
  const long long start = wall_clock64();
  __builtin_amdgcn_s_sleep(100);
  out[0] = wall_clock64() - start;
  out[1] = clock64();
}

__global__ void print_values(int number) {
  printf("%u: %d %5.2f %#llx %c %-6s|%*d %hhd%% %s\n", threadIdx.x, number, 3.14159, 1ULL << 40,
         'z', "left", 4, 7, static_cast<signed char>(-3),
         "a string that is longer than one hostcall packet can hold");
}

__global__ void assert_positive(int number) { assert(number > 0); }

hipError_t set_device_factor(int value) {
  return hipMemcpyToSymbol(HIP_SYMBOL(factor), &value, sizeof value);
}

hipError_t get_device_counter(int* value) {
  return hipMemcpyFromSymbol(value, HIP_SYMBOL(counter), sizeof *value);
}

int& managed_value() { return managed; }

} // namespace hipintrin::test
