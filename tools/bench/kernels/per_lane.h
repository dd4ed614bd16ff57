// CUDA's SIMD, DPX and dot-product functions as anyone would write them: a loop over the lanes.
#pragma once

namespace bench {

template <class Lane> constexpr int bits = 8 * sizeof(Lane);
template <class Lane> constexpr int highest = (1 << (bits<Lane> - (Lane(-1) < 0 ? 1 : 0))) - 1;

template <class Lane, class Function, class... Words>
__device__ unsigned each_lane(Function function, Words... words) {
  unsigned result = 0;
  for (int shift = 0; shift < 32; shift += bits<Lane>)
    result |= (function(static_cast<Lane>(words >> shift)...) & ((1U << bits<Lane>)-1)) << shift;
  return result;
}

template <class Lane> __device__ int saturate(int x) {
  return max(min(x, highest<Lane>), Lane(-1) < 0 ? ~highest<Lane> : 0);
}

template <class Lane> __device__ unsigned sum_of_distances(unsigned a, unsigned b) {
  unsigned sum = 0;
  for (int shift = 0; shift < 32; shift += bits<Lane>)
    sum += abs(static_cast<Lane>(a >> shift) - static_cast<Lane>(b >> shift));
  return sum;
}

#define OBVIOUS_UNARY(name, Lane, expression)                                                      \
  __device__ inline unsigned __v##name(unsigned x) {                                               \
    return each_lane<Lane>([](int a) { return expression; }, x);                                   \
  }
#define OBVIOUS_BINARY(name, Lane, expression)                                                     \
  __device__ inline unsigned __v##name(unsigned x, unsigned y) {                                   \
    return each_lane<Lane>([](int a, int b) { return expression; }, x, y);                         \
  }
#define OBVIOUS_COMPARISON(name, Lane, condition)                                                  \
  OBVIOUS_BINARY(cmp##name, Lane, (condition) ? -1 : 0)                                            \
  OBVIOUS_BINARY(set##name, Lane, (condition) ? 1 : 0)
#define OBVIOUS_BY_SIGN(suffix, Lane)                                                              \
  OBVIOUS_BINARY(max##suffix, Lane, max(a, b))                                                     \
  OBVIOUS_BINARY(min##suffix, Lane, min(a, b))                                                     \
  OBVIOUS_BINARY(absdiff##suffix, Lane, abs(a - b))                                                \
  OBVIOUS_BINARY(avg##suffix, Lane, (a + b + (a + b >= 0 ? 1 : 0)) >> 1)                           \
  OBVIOUS_COMPARISON(ge##suffix, Lane, a >= b)                                                     \
  OBVIOUS_COMPARISON(gt##suffix, Lane, a > b)                                                      \
  OBVIOUS_COMPARISON(le##suffix, Lane, a <= b)                                                     \
  OBVIOUS_COMPARISON(lt##suffix, Lane, a < b)                                                      \
  __device__ inline unsigned __vsad##suffix(unsigned a, unsigned b) {                              \
    return sum_of_distances<Lane>(a, b);                                                           \
  }
#define OBVIOUS_SIMD(n, Signed, Unsigned)                                                          \
  OBVIOUS_UNARY(abs##n, Signed, abs(a))                                                            \
  OBVIOUS_UNARY(absss##n, Signed, saturate<Signed>(abs(a)))                                        \
  OBVIOUS_UNARY(neg##n, Signed, -a)                                                                \
  OBVIOUS_UNARY(negss##n, Signed, saturate<Signed>(-a))                                            \
  OBVIOUS_BINARY(add##n, Unsigned, a + b)                                                          \
  OBVIOUS_BINARY(addss##n, Signed, saturate<Signed>(a + b))                                        \
  OBVIOUS_BINARY(addus##n, Unsigned, saturate<Unsigned>(a + b))                                    \
  OBVIOUS_BINARY(sub##n, Unsigned, a - b)                                                          \
  OBVIOUS_BINARY(subss##n, Signed, saturate<Signed>(a - b))                                        \
  OBVIOUS_BINARY(subus##n, Unsigned, saturate<Unsigned>(a - b))                                    \
  OBVIOUS_BINARY(haddu##n, Unsigned, (a + b) >> 1)                                                 \
  OBVIOUS_COMPARISON(eq##n, Unsigned, a == b)                                                      \
  OBVIOUS_COMPARISON(ne##n, Unsigned, a != b)                                                      \
  OBVIOUS_BY_SIGN(s##n, Signed)                                                                    \
  OBVIOUS_BY_SIGN(u##n, Unsigned)

OBVIOUS_SIMD(4, signed char, unsigned char)
OBVIOUS_SIMD(2, short, unsigned short)

#define OBVIOUS_DPX_WORD(op, suffix, T, floor)                                                     \
  __device__ inline T __vi##op##3##suffix(T a, T b, T c) { return floor(op(op(a, b), c)); }        \
  __device__ inline T __viadd##op##suffix(T a, T b, T c) {                                         \
    return floor(op(static_cast<T>(static_cast<unsigned>(a) + b), c));                             \
  }
#define OBVIOUS_DPX_PAIR(op, suffix, Lane, floor)                                                  \
  __device__ inline unsigned __vi##op##3##suffix(unsigned x, unsigned y, unsigned z) {             \
    return each_lane<Lane>([](int a, int b, int c) { return floor(op(op(a, b), c)); }, x, y, z);   \
  }                                                                                                \
  __device__ inline unsigned __viadd##op##suffix(unsigned x, unsigned y, unsigned z) {             \
    return each_lane<Lane>(                                                                        \
        [](int a, int b, int c) { return floor(op(int{static_cast<Lane>(a + b)}, c)); }, x, y, z); \
  }
#define OBVIOUS_DPX_PREDICATED(op, wins, sign, T, Lane)                                            \
  __device__ inline T __vib##op##_##sign##32(T a, T b, bool* first) {                              \
    *first = a wins b;                                                                             \
    return op(a, b);                                                                               \
  }                                                                                                \
  __device__ inline unsigned __vib##op##_##sign##16x2(unsigned a, unsigned b, bool* high,          \
                                                      bool* low) {                                 \
    *high = static_cast<Lane>(a >> 16) wins static_cast<Lane>(b >> 16);                            \
    *low = static_cast<Lane>(a) wins static_cast<Lane>(b);                                         \
    return __v##op##sign##2(a, b);                                                                 \
  }
#define OBVIOUS_DPX(op, wins)                                                                      \
  __device__ inline int __vi##op##_s32_relu(int a, int b) { return relu(op(a, b)); }               \
  OBVIOUS_BINARY(i##op##_s16x2_relu, short, relu(op(a, b)))                                        \
  OBVIOUS_DPX_WORD(op, _s32, int, +)                                                               \
  OBVIOUS_DPX_WORD(op, _s32_relu, int, relu)                                                       \
  OBVIOUS_DPX_WORD(op, _u32, unsigned, +)                                                          \
  OBVIOUS_DPX_PAIR(op, _s16x2, short, +)                                                           \
  OBVIOUS_DPX_PAIR(op, _s16x2_relu, short, relu)                                                   \
  OBVIOUS_DPX_PAIR(op, _u16x2, unsigned short, +)                                                  \
  OBVIOUS_DPX_PREDICATED(op, wins, s, int, short)                                                  \
  OBVIOUS_DPX_PREDICATED(op, wins, u, unsigned, unsigned short)

__device__ inline int relu(int x) { return max(x, 0); }
OBVIOUS_DPX(max, >=)
OBVIOUS_DPX(min, <=)

template <class Sum, class A, class B> __device__ Sum dot(A a, B b, int first, Sum sum) {
  constexpr bool is_signed = Sum(-1) < 0;
  const auto halves = __builtin_bit_cast(unsigned, a);
  const auto bytes = __builtin_bit_cast(unsigned, b);
  for (int i = 0; i < 2; ++i) {
    const unsigned half = halves >> 16 * i;
    const unsigned byte = bytes >> 8 * (first + i);
    sum += is_signed ? static_cast<short>(half) * static_cast<signed char>(byte)
                     : (half & 0xffff) * (byte & 0xff);
  }
  return sum;
}
template <class A, class B, class Sum> __device__ Sum __dp2a_lo(A a, B b, Sum sum) {
  return dot(a, b, 0, sum);
}
template <class A, class B, class Sum> __device__ Sum __dp2a_hi(A a, B b, Sum sum) {
  return dot(a, b, 2, sum);
}

} // namespace bench
