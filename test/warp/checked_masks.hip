// Makes the call that its argument names, under HIPINTRIN_CHECK_MASKS.
// lint-flags: -DHIPINTRIN_WARP32 -DHIPINTRIN_CHECK_MASKS
#include <cstdio>

__global__ void call(char which, int* results) {
  const int t = static_cast<int>(threadIdx.x);
  const unsigned own_half = t % 32 < 16 ? 0xffff : 0xffff0000;
  int result = 0;
  // clang-format off
#line 100
  if (which == 'c') result = __ballot_sync(0x7fffffff, 1) != 0;
  if (which == 'd') result = __reduce_add_sync(t == 3 ? 0xffffffff : own_half, t);
  if (which == 'w') result = __shfl_sync(0xffffffff, t, 0, 24);
  if (which == 'a' && t % 2 == 0) __syncwarp(0xffffffff);
  // clang-format on
  // Right: disjoint groups, and a full mask in a warp that the block leaves short.
  result += __any_sync(own_half, t) + __shfl_xor_sync(0xffffffff, t, 1);
  results[t] = result;
}

int main(int argc, char** argv) {
  int* results = nullptr;
  if (argc != 2 || hipMalloc(&results, 64 * sizeof(int)) != hipSuccess)
    return 2;
  call<<<1, 52>>>(argv[1][0], results);
  if (hipDeviceSynchronize() != hipSuccess)
    return 1;
  std::puts("finished");
}
