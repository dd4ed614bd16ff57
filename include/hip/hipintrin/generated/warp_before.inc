// What the declarations of warp.h need.
// Written by tools/generate from catalogue/.

#include "../detail/routing.h"

namespace hipintrin {
namespace detail {
HIPINTRIN_BEGIN_SYMBOLS;

__device__ int(lane_id)(int size) HIPINTRIN_SYMBOL(lane_id, ByLanes);
__device__ int(find_mask_fault)(unsigned long long mask, int width, int threads, int thread, int size) HIPINTRIN_SYMBOL(find_mask_fault, ByLanes);
__device__ unsigned(shfl_sync)(unsigned word, int operand, int width, bool is_integer) HIPINTRIN_SYMBOL(shfl_sync, ByGeneration);
__device__ unsigned(shfl)(unsigned word, int operand, int width, bool is_integer) HIPINTRIN_SYMBOL(shfl, ByGeneration);
__device__ unsigned(shfl_up_sync)(unsigned word, int operand, int width, bool is_integer) HIPINTRIN_SYMBOL(shfl_up_sync, ByLanes);
__device__ unsigned(shfl_up)(unsigned word, int operand, int width, bool is_integer) HIPINTRIN_SYMBOL(shfl_up, ByLanes);
__device__ unsigned(shfl_down_sync)(unsigned word, int operand, int width, bool is_integer) HIPINTRIN_SYMBOL(shfl_down_sync, ByLanes);
__device__ unsigned(shfl_down)(unsigned word, int operand, int width, bool is_integer) HIPINTRIN_SYMBOL(shfl_down, ByLanes);
__device__ unsigned(shfl_xor_sync)(unsigned word, int operand, int width, bool is_integer) HIPINTRIN_SYMBOL(shfl_xor_sync, ByLanes);
__device__ unsigned(shfl_xor)(unsigned word, int operand, int width, bool is_integer) HIPINTRIN_SYMBOL(shfl_xor, ByLanes);
__device__ unsigned long long(activemask)(int size) HIPINTRIN_SYMBOL(activemask, ByLanes);
__device__ void(syncwarp)() HIPINTRIN_SYMBOL(syncwarp, ByAll);
__device__ unsigned long long(ballot_sync)(unsigned long long mask, int value, int size) HIPINTRIN_SYMBOL(ballot_sync, ByLanes);
__device__ int(all_sync)(unsigned long long mask, int value, int size) HIPINTRIN_SYMBOL(all_sync, ByLanes);
__device__ int(any_sync)(unsigned long long mask, int value, int size) HIPINTRIN_SYMBOL(any_sync, ByLanes);
__device__ int(uni_sync)(unsigned long long mask, int value, int size) HIPINTRIN_SYMBOL(uni_sync, ByLanes);
__device__ unsigned long long(match_any_sync_32)(unsigned long long mask, unsigned value, int size) HIPINTRIN_SYMBOL(match_any_sync_32, ByLanes);
__device__ unsigned long long(match_any_sync_64)(unsigned long long mask, unsigned long long value, int size) HIPINTRIN_SYMBOL(match_any_sync_64, ByLanes);
__device__ unsigned long long(match_all_sync_32)(unsigned long long mask, unsigned value, int size) HIPINTRIN_SYMBOL(match_all_sync_32, ByLanes);
__device__ unsigned long long(match_all_sync_64)(unsigned long long mask, unsigned long long value, int size) HIPINTRIN_SYMBOL(match_all_sync_64, ByLanes);
__device__ unsigned(reduce_add_sync_u32)(unsigned long long mask, unsigned value, int size) HIPINTRIN_SYMBOL(reduce_add_sync_u32, ByLanes);
__device__ unsigned long long(reduce_add_sync_u64)(unsigned long long mask, unsigned long long value, int size) HIPINTRIN_SYMBOL(reduce_add_sync_u64, ByLanes);
__device__ unsigned(reduce_add_sync_f16)(unsigned long long mask, unsigned value, int size) HIPINTRIN_SYMBOL(reduce_add_sync_f16, ByLanes);
__device__ float(reduce_add_sync_f32)(unsigned long long mask, float value, int size) HIPINTRIN_SYMBOL(reduce_add_sync_f32, ByLanes);
__device__ double(reduce_add_sync_f64)(unsigned long long mask, double value, int size) HIPINTRIN_SYMBOL(reduce_add_sync_f64, ByLanes);
__device__ unsigned(reduce_min_sync_u32)(unsigned long long mask, unsigned value, int size) HIPINTRIN_SYMBOL(reduce_min_sync_u32, ByLanes);
__device__ unsigned long long(reduce_min_sync_u64)(unsigned long long mask, unsigned long long value, int size) HIPINTRIN_SYMBOL(reduce_min_sync_u64, ByLanes);
__device__ int(reduce_min_sync_i32)(unsigned long long mask, int value, int size) HIPINTRIN_SYMBOL(reduce_min_sync_i32, ByLanes);
__device__ long long(reduce_min_sync_i64)(unsigned long long mask, long long value, int size) HIPINTRIN_SYMBOL(reduce_min_sync_i64, ByLanes);
__device__ unsigned(reduce_min_sync_f16)(unsigned long long mask, unsigned value, int size) HIPINTRIN_SYMBOL(reduce_min_sync_f16, ByLanes);
__device__ float(reduce_min_sync_f32)(unsigned long long mask, float value, int size) HIPINTRIN_SYMBOL(reduce_min_sync_f32, ByLanes);
__device__ double(reduce_min_sync_f64)(unsigned long long mask, double value, int size) HIPINTRIN_SYMBOL(reduce_min_sync_f64, ByLanes);
__device__ unsigned(reduce_max_sync_u32)(unsigned long long mask, unsigned value, int size) HIPINTRIN_SYMBOL(reduce_max_sync_u32, ByLanes);
__device__ unsigned long long(reduce_max_sync_u64)(unsigned long long mask, unsigned long long value, int size) HIPINTRIN_SYMBOL(reduce_max_sync_u64, ByLanes);
__device__ int(reduce_max_sync_i32)(unsigned long long mask, int value, int size) HIPINTRIN_SYMBOL(reduce_max_sync_i32, ByLanes);
__device__ long long(reduce_max_sync_i64)(unsigned long long mask, long long value, int size) HIPINTRIN_SYMBOL(reduce_max_sync_i64, ByLanes);
__device__ unsigned(reduce_max_sync_f16)(unsigned long long mask, unsigned value, int size) HIPINTRIN_SYMBOL(reduce_max_sync_f16, ByLanes);
__device__ float(reduce_max_sync_f32)(unsigned long long mask, float value, int size) HIPINTRIN_SYMBOL(reduce_max_sync_f32, ByLanes);
__device__ double(reduce_max_sync_f64)(unsigned long long mask, double value, int size) HIPINTRIN_SYMBOL(reduce_max_sync_f64, ByLanes);
__device__ unsigned(reduce_and_sync_u32)(unsigned long long mask, unsigned value, int size) HIPINTRIN_SYMBOL(reduce_and_sync_u32, ByLanes);
__device__ unsigned long long(reduce_and_sync_u64)(unsigned long long mask, unsigned long long value, int size) HIPINTRIN_SYMBOL(reduce_and_sync_u64, ByLanes);
__device__ unsigned(reduce_or_sync_u32)(unsigned long long mask, unsigned value, int size) HIPINTRIN_SYMBOL(reduce_or_sync_u32, ByLanes);
__device__ unsigned long long(reduce_or_sync_u64)(unsigned long long mask, unsigned long long value, int size) HIPINTRIN_SYMBOL(reduce_or_sync_u64, ByLanes);
__device__ unsigned(reduce_xor_sync_u32)(unsigned long long mask, unsigned value, int size) HIPINTRIN_SYMBOL(reduce_xor_sync_u32, ByLanes);
__device__ unsigned long long(reduce_xor_sync_u64)(unsigned long long mask, unsigned long long value, int size) HIPINTRIN_SYMBOL(reduce_xor_sync_u64, ByLanes);

HIPINTRIN_END_SYMBOLS;
} // namespace detail
} // namespace hipintrin

#include "../detail/warp_dispatch.h"

#if !defined(HIPINTRIN_NO_WARP)
#ifndef __activemask
#define __activemask hipintrin_activemask
#pragma push_macro("__activemask")
#endif
#endif
