// Calls each warp and system function with every type that HIP has an overload for, or may get one.
// header.sh reads the optimised code: each call must have reached the library, and nothing of
// HIP's.
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#define CALL(id, Type, ...)                                                                        \
  extern "C" __device__ __attribute__((used, flatten)) void call_##id(                             \
      Type* x, [[maybe_unused]] int lane, [[maybe_unused]] unsigned long long mask) {              \
    [[maybe_unused]] const auto delta = static_cast<unsigned>(lane);                               \
    [[maybe_unused]] int equal = 0;                                                                \
    __VA_ARGS__;                                                                                   \
  }

#define SHUFFLE(name, id, Type, operand)                                                           \
  CALL(name##_##id, Type, *x = __##name(*x, operand))                                              \
  CALL(name##_sync_##id, Type, *x = __##name##_sync(mask, *x, operand))                            \
  CALL(name##_width_##id, Type, *x = __##name##_sync(0xffffffff, *x, operand, 16))
#define SHUFFLES(id, Type)                                                                         \
  SHUFFLE(shfl, id, Type, lane)                                                                    \
  SHUFFLE(shfl_up, id, Type, delta)                                                                \
  SHUFFLE(shfl_down, id, Type, delta)                                                              \
  SHUFFLE(shfl_xor, id, Type, lane)

#define ACCESSES(id, Type)                                                                         \
  CALL(ldca_##id, Type, *x = __ldca(static_cast<const Type*>(x + 1)))                              \
  CALL(ldcg_##id, Type, *x = __ldcg(static_cast<const Type*>(x + 1)))                              \
  CALL(ldcs_##id, Type, *x = __ldcs(static_cast<const Type*>(x + 1)))                              \
  CALL(stcs_##id, Type, __stcs(x, x[1]))

#define REDUCE(name, id, Type) CALL(name##_##id, Type, *x = __reduce_##name##_sync(mask, *x))
#define ORDERED(id, Type) REDUCE(add, id, Type) REDUCE(min, id, Type) REDUCE(max, id, Type)

#define NUMBER(id, Type)                                                                           \
  SHUFFLES(id, Type)                                                                               \
  ACCESSES(id, Type)                                                                               \
  ORDERED(id, Type)                                                                                \
  CALL(match_any_##id, Type, *x = __match_any_sync(mask, *x))                                      \
  CALL(match_all_##id, Type, *x = __match_all_sync(mask, *x, &equal))
#define INTEGER(id, Type)                                                                          \
  NUMBER(id, Type) REDUCE(and, id, Type) REDUCE(or, id, Type) REDUCE(xor, id, Type)

INTEGER(i32, int)
INTEGER(u32, unsigned)
INTEGER(long, long)
INTEGER(ulong, unsigned long)
INTEGER(i64, long long)
INTEGER(u64, unsigned long long)
NUMBER(f32, float)
NUMBER(f64, double)

SHUFFLES(half, __half)
SHUFFLES(half2, __half2)
ACCESSES(half, __half)
ACCESSES(half2, __half2)
ORDERED(half, __half)
CALL(shfl_sync_bfloat16, __hip_bfloat16, *x = __shfl_sync(mask, *x, lane))
CALL(shfl_xor_sync_bfloat162, __hip_bfloat162, *x = __shfl_xor_sync(mask, *x, lane))

CALL(activemask, int, *x = static_cast<int>(__activemask()))
CALL(syncwarp, int, __syncwarp(), *x = 0)
CALL(syncwarp_mask, int, __syncwarp(mask), *x = 0)
CALL(ballot, int, *x = static_cast<int>(__ballot_sync(mask, *x)))
CALL(any, int, *x = __any_sync(mask, *x))
CALL(all, int, *x = __all_sync(mask, *x))
