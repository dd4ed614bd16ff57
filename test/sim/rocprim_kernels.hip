#include <hip/hip_runtime.h>

#include "rocprim_kernels.h"

#include <rocprim/block/block_reduce.hpp>
#include <rocprim/block/block_scan.hpp>
#include <rocprim/warp/warp_reduce.hpp>
#include <rocprim/warp/warp_scan.hpp>

namespace hipintrin::test {
namespace {

template <class T, Combine combine>
using Combiner = std::conditional_t<combine == Combine::sum, rocprim::plus<T>, rocprim::maximum<T>>;

template <class Primitive, class T, Collective collective, Combine combine, unsigned group_size>
__device__ void run(const int* values, int* results) {
  __shared__ typename Primitive::storage_type storage[rocprim_block_size / group_size];
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  auto& own = storage[threadIdx.x / group_size];
  const auto value = static_cast<T>(values[thread]);
  T result = 0;
  if constexpr (collective == Collective::reduce)
    Primitive().reduce(value, result, own, Combiner<T, combine>());
  else if constexpr (collective == Collective::inclusive_scan)
    Primitive().inclusive_scan(value, result, own, Combiner<T, combine>());
  else
    Primitive().exclusive_scan(value, result, T{0}, own, Combiner<T, combine>());
  results[thread] = static_cast<int>(result);
}

template <class T, Collective collective, Combine combine, unsigned size>
__global__ __launch_bounds__(rocprim_block_size) void in_warps([[maybe_unused]] const int* values,
                                                               [[maybe_unused]] int* results) {
#ifdef __GFX9__
  constexpr unsigned wave_size = 64;
#else
  constexpr unsigned wave_size = 32;
#endif
  if constexpr (size <= wave_size)
    run<std::conditional_t<collective == Collective::reduce, rocprim::warp_reduce<T, size>,
                           rocprim::warp_scan<T, size>>,
        T, collective, combine, size>(values, results);
}

template <class T, Collective collective, Combine combine, auto algorithm>
__global__ __launch_bounds__(rocprim_block_size) void in_blocks(const int* values, int* results) {
  constexpr unsigned size = rocprim_block_size;
  if constexpr (collective == Collective::reduce)
    run<rocprim::block_reduce<T, size, algorithm>, T, collective, combine, size>(values, results);
  else
    run<rocprim::block_scan<T, size, algorithm>, T, collective, combine, size>(values, results);
}

template <class T, Combine combine>
void add_kernels(std::vector<RocprimKernel>& all, const char* name) {
  const auto add_warps = [&]<Collective collective, unsigned... sizes>() {
    (all.push_back(
         {name, in_warps<T, collective, combine, sizes>, collective, combine, sizes, true}),
     ...);
  };
  const auto add_blocks = [&]<Collective collective, auto... algorithms>() {
    (all.push_back({name, in_blocks<T, collective, combine, algorithms>, collective, combine,
                    rocprim_block_size, false}),
     ...);
  };
  using Reduce = rocprim::block_reduce_algorithm;
  using Scan = rocprim::block_scan_algorithm;
  using enum Collective;
  add_warps.template operator()<reduce, 8, 32, 64>();
  add_warps.template operator()<inclusive_scan, 16, 32, 64>();
  add_warps.template operator()<exclusive_scan, 4, 32, 64>();
  add_blocks.template operator()<reduce, Reduce::using_warp_reduce, Reduce::raking_reduce>();
  add_blocks.template operator()<inclusive_scan, Scan::using_warp_scan, Scan::reduce_then_scan>();
  add_blocks.template operator()<exclusive_scan, Scan::using_warp_scan>();
}

} // namespace

std::vector<RocprimKernel> rocprim_kernels() {
  std::vector<RocprimKernel> all;
  add_kernels<int, Combine::sum>(all, "int");
  add_kernels<float, Combine::sum>(all, "float");
  add_kernels<double, Combine::sum>(all, "double");
  add_kernels<long long, Combine::maximum>(all, "long long");
  add_kernels<short, Combine::maximum>(all, "short");
  return all;
}

} // namespace hipintrin::test
