// Warp patterns. The words of an input are a value, a lane operand and a mask.
//
// Stock HIP gets its cheapest spelling: maskless shuffles, and rocPRIM for a whole warp's
// reduction. With BENCH_WARP32 it gets the usual hand port, which moves masks to the lane's half of
// the wave.
#pragma once

#include "tools/bench/kernels/forms.h"

#if defined(BENCH_ALTERNATIVE) && __has_include(<rocprim/warp/warp_reduce.hpp>)
#define BENCH_ROCPRIM
#include <rocprim/warp/warp_reduce.hpp>
#endif

namespace bench {

using conformance::from_word;
using conformance::to_word;

#if defined(__GFX9__) && !defined(BENCH_WARP32)
constexpr int lanes = 64;
using Mask = unsigned long long;
#else
constexpr int lanes = 32;
using Mask = unsigned;
#endif

#ifdef BENCH_ALTERNATIVE
#define BENCH_SHUFFLE(name, ...) name(__VA_ARGS__)
CONFORMANCE_INLINE unsigned first_lane() { return __lane_id() & -lanes; }
CONFORMANCE_INLINE unsigned long long to_wave(Mask mask) { return Word{mask} << first_lane(); }
CONFORMANCE_INLINE Mask from_wave(unsigned long long mask) {
  return static_cast<Mask>(mask >> first_lane());
}
#else
#define BENCH_SHUFFLE(name, ...) name##_sync(0xffffffff, __VA_ARGS__)
CONFORMANCE_INLINE Mask to_wave(Mask mask) { return mask; }
CONFORMANCE_INLINE Mask from_wave(unsigned long long mask) { return static_cast<Mask>(mask); }
#endif

template <class T> CONFORMANCE_INLINE T value_of(const Input& input) {
  return from_word<T>(input.words[0]);
}
CONFORMANCE_INLINE int operand_of(const Input& input) { return from_word<int>(input.words[1]); }
CONFORMANCE_INLINE auto mask_of(const Input& input) {
  return to_wave(static_cast<Mask>(input.words[2]));
}

template <class T> CONFORMANCE_INLINE auto bits_of(T value) {
  return static_cast<conformance::BitsOf<T>>(to_word(value));
}

template <int width, class T> __device__ T butterfly_sum(T sum) {
  for (int offset = width / 2; offset > 0; offset /= 2)
    sum += BENCH_SHUFFLE(__shfl_xor, sum, offset, width);
  return sum;
}

template <int width, class T> __device__ T inclusive_scan(T sum, int lane) {
  for (int offset = 1; offset < width; offset *= 2) {
    const T below = BENCH_SHUFFLE(__shfl_up, sum, offset, width);
    if (lane >= offset)
      sum += below;
  }
  return sum;
}

template <class T, int width> struct Butterfly {
  static CONFORMANCE_INLINE auto call(const Input& input) {
    return bits_of(butterfly_sum<width>(value_of<T>(input)));
  }
};

template <class T, int width> struct DownReduce {
  static CONFORMANCE_INLINE auto call(const Input& input) {
    T sum = value_of<T>(input);
    for (int offset = width / 2; offset > 0; offset /= 2)
      sum += BENCH_SHUFFLE(__shfl_down, sum, offset, width);
    return bits_of(sum);
  }
};

template <class T, int width> struct Scan {
  static CONFORMANCE_INLINE auto call(const Input& input) {
    return bits_of(inclusive_scan<width>(value_of<T>(input), operand_of(input)));
  }
};

template <class T, int width> struct Broadcast {
  static CONFORMANCE_INLINE auto call(const Input& input) {
    return bits_of(BENCH_SHUFFLE(__shfl, value_of<T>(input), 5, width));
  }
};

template <class T, int width> struct Gather {
  static CONFORMANCE_INLINE auto call(const Input& input) {
    return bits_of(BENCH_SHUFFLE(__shfl, value_of<T>(input), operand_of(input), width));
  }
};

// HIP's own forms on both sides: CUDA's read the operand differently.
struct RunTimeShuffles {
  static CONFORMANCE_INLINE unsigned call(const Input& input) {
    const int by = operand_of(input);
    return __shfl_xor(__shfl_down(__shfl_up(value_of<unsigned>(input), by, lanes), by, lanes), by,
                      lanes);
  }
};

struct Ballot {
  static CONFORMANCE_INLINE Mask call(const Input& input) {
    return from_wave(__ballot_sync(mask_of(input), operand_of(input) > 9));
  }
};

struct Any {
  static CONFORMANCE_INLINE unsigned call(const Input& input) {
    return __any_sync(mask_of(input), operand_of(input) > 9);
  }
};

struct All {
  static CONFORMANCE_INLINE unsigned call(const Input& input) {
    return __all_sync(mask_of(input), operand_of(input) > 9);
  }
};

struct Add {
  __device__ int operator()(int a, int b) const { return a + b; }
  template <class M> static __device__ int reduce(M mask, int x) {
    return __reduce_add_sync(mask, x);
  }
};

struct Min {
  __device__ int operator()(int a, int b) const { return min(a, b); }
  template <class M> static __device__ int reduce(M mask, int x) {
    return __reduce_min_sync(mask, x);
  }
};

template <class Op> struct FullReduction {
  static CONFORMANCE_INLINE unsigned call(const Input& input) {
#ifdef BENCH_ROCPRIM
    using Reduce = rocprim::warp_reduce<int, lanes, true>;
    __shared__ typename Reduce::storage_type storage;
    int total = 0;
    Reduce().reduce(value_of<int>(input), total, storage, Op());
    return total;
#else
    return Op::reduce(~Mask{0}, value_of<int>(input));
#endif
  }
};

template <class Op> struct Reduction {
  static CONFORMANCE_INLINE unsigned call(const Input& input) {
    return Op::reduce(mask_of(input), value_of<int>(input));
  }
};

// Lanes with an empty mask stay out of the call.
template <class Op> struct PartialReduction {
  static CONFORMANCE_INLINE unsigned call(const Input& input) {
    return static_cast<Mask>(input.words[2]) == 0 ? 0 : Reduction<Op>::call(input);
  }
};

template <class T> struct MatchAny {
  static CONFORMANCE_INLINE Mask call(const Input& input) {
    return from_wave(__match_any_sync(mask_of(input), value_of<T>(input)));
  }
};

struct MatchAll {
  static CONFORMANCE_INLINE Mask call(const Input& input) {
    int equal = 0;
    return from_wave(__match_all_sync(mask_of(input), value_of<int>(input), &equal));
  }
};

#define BENCH_WARP_CASE(id, group, masks, values, ...) using Warp_##id = __VA_ARGS__;
#include "tools/bench/kernels/warp_cases.def"

} // namespace bench

#define BENCH_WARP(form, id) BENCH_KERNEL(form, id, bench::Warp_##id)
