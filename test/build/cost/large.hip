// rocPRIM's templates, and kernels of the file's own that call intrinsics.
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <rocprim/block/block_radix_sort.hpp>
#include <rocprim/block/block_scan.hpp>

template <class Key, unsigned items> __global__ void quantise_and_sort(Key* keys, const float* in) {
  constexpr unsigned threads = 256;
  Key mine[items];
  for (unsigned item = 0; item < items; ++item) {
    const float x = in[threadIdx.x * items + item];
    float largest = fabsf(x);
    for (int distance = 16; distance > 0; distance /= 2)
      largest = fmaxf(largest, __shfl_xor(largest, distance));
    mine[item] = __float2int_rn(x / largest * 127) + __half2int_rd(__float2half_rz(x));
  }
  rocprim::block_radix_sort<Key, threads, items>().sort(mine);
  rocprim::block_scan<Key, threads>().inclusive_scan(mine, mine);
  for (unsigned item = 0; item < items; ++item)
    keys[threadIdx.x * items + item] = mine[item];
}

template <class Key> void launch(Key* keys, const float* in) {
  quantise_and_sort<Key, 2><<<1, 256>>>(keys, in);
  quantise_and_sort<Key, 4><<<1, 256>>>(keys, in);
  quantise_and_sort<Key, 8><<<1, 256>>>(keys, in);
}
template void launch(short*, const float*);
template void launch(int*, const float*);
template void launch(long long*, const float*);
