// lint-flags: -DHIPINTRIN_WARP32
__device__ int sum_of_32(int value) { return __reduce_add_sync(~0ULL, value); }
__device__ int first_of_32(int value) { return __shfl_sync(~0ULL, value, 0); }
