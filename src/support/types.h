// Types and bit casts. The library is freestanding, so it has no standard headers.
#pragma once

namespace hipintrin {

using i8 = signed char;
using u8 = unsigned char;
using i16 = short;
using u16 = unsigned short;
using i32 = int;
using u32 = unsigned;
using i64 = long long;
using u64 = unsigned long long;

template <class T, int size> using Vector = T __attribute__((ext_vector_type(size)));
using FloatPair = Vector<float, 2>;

template <class T> constexpr bool is_signed = T(-1) < T(0);
template <class T> constexpr int bit_width = 8 * sizeof(T);

template <class To, class From> constexpr To bit_cast(From from) {
  return __builtin_bit_cast(To, from);
}

template <class T> u32 low_word(T x) { return bit_cast<Vector<u32, 2>>(x)[0]; }
template <class T> u32 high_word(T x) { return bit_cast<Vector<u32, 2>>(x)[1]; }
template <class T = u64> constexpr T join_words(u32 high, u32 low) {
  return bit_cast<T>(u64{high} << 32 | low);
}

template <class T> constexpr T min(T a, T b) { return b < a ? b : a; }
template <class T> constexpr T max(T a, T b) { return a < b ? b : a; }

template <class Float> Float fma(Float a, Float b, Float c) {
  return __builtin_elementwise_fma(a, b, c);
}

// 32 for 0. The builtin leaves that case undefined, and LLVM does not always see through a guard.
u32 llvm_ctlz(u32 x, bool zero_is_undefined) __asm__("llvm.ctlz.i32");
inline u32 leading_zeros(u32 x) { return llvm_ctlz(x, false); }

template <class Float> constexpr bool is_nan(Float x) { return __builtin_isnan(x); }

// Unlike ?:, this evaluates both values, so no branch is left around inline assembly.
template <class T> constexpr T select(bool condition, T if_true, T if_false) {
  return condition ? if_true : if_false;
}

// True once inlining and unrolling in the caller have made x a constant.
template <class T> bool is_constant(T x) { return __builtin_constant_p(x); }

} // namespace hipintrin
