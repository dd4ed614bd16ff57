// Maps the masks and values of the warp functions onto the bitcode's symbols.
#pragma once
#pragma clang system_header

#include "overloads.h"

namespace hipintrin {
namespace detail {

using Mask = unsigned long long;

// Constants have internal linkage, so files of both models link together.
#ifdef HIPINTRIN_WARP32
constexpr bool is_cuda_model = true;
constexpr int warp_size = 32;
using MaskResult = unsigned;
#else
constexpr bool is_cuda_model = false;
constexpr int warp_size = HIPINTRIN_WAVE_SIZE;
using MaskResult = unsigned long long;
#endif

template <class MaskT> HIPINTRIN_WRAPPER Mask any_mask(MaskT mask) {
  static_assert(__is_integral(MaskT) || __is_enum(MaskT), "a warp mask must be an integer");
  // Not sign-extended: an int of -1 names 32 lanes.
  return sizeof(MaskT) == 8 ? static_cast<Mask>(mask) : static_cast<unsigned>(mask);
}

template <class MaskT> HIPINTRIN_WRAPPER Mask warp_mask(MaskT mask) {
  static_assert(sizeof(MaskT) * 8 >= warp_size || warp_size == 32,
                "a 32-bit mask is ambiguous on this 64-lane target. For CUDA code, compile with "
                "-DHIPINTRIN_WARP32 (hipintrin-cc --warp32). For HIP code, pass a 64-bit mask, or "
                "give a shuffle an explicit width");
  return any_mask(mask);
}

// Some releases give these a copy constructor, though copying their bytes is all that it does.
template <class T>
constexpr bool is_plain_bits =
    __is_trivially_copyable(T) || __is_same(T, __half) || __is_same(T, __half2) ||
    __is_same(T, __hip_bfloat16) || __is_same(T, __hip_bfloat162);

// A value may be uninitialised in the lanes that are not read. This gives it some fixed bits there.
HIPINTRIN_WRAPPER unsigned defined(HIPINTRIN_MAYBE_UNDEF unsigned word) { return word; }

// CUDA has no shuffle of an integer narrower than int, and so promotes it.
template <class T> struct Promotion {
  static constexpr bool is_narrow = __is_integral(T) && sizeof(T) < sizeof(int);
  using Type = Choose<is_cuda_model && is_narrow, int, T>;
};
template <class T> using Shuffled = typename Promotion<T>::Type;

using ShuffleWord = unsigned (&)(unsigned, int, int, bool);

template <ShuffleWord move, class T>
HIPINTRIN_WRAPPER T shuffle_words(T& value, int operand, int width) {
  static_assert(is_plain_bits<T>,
                "only a trivially copyable value can be shuffled: convert it first");
  unsigned words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, __builtin_addressof(value), sizeof(T));
#pragma unroll
  for (unsigned& word : words)
    word = move(defined(word), operand, width, __is_integral(T) && sizeof(T) == 4);
  __builtin_memcpy(static_cast<void*>(__builtin_addressof(value)), words, sizeof(T));
  return value;
}

template <ShuffleWord move> HIPINTRIN_WRAPPER Mask shuffle_wide(Mask bits, int operand, int width) {
  return shuffle_words<move>(bits, operand, width);
}

// A 64-bit mask in the native model is HIP's form of the call, and keeps HIP's results.
template <ShuffleWord hip, ShuffleWord cuda, class MaskT, class T>
HIPINTRIN_WRAPPER T shuffle_sync(T& value, int operand, int width) {
  return !is_cuda_model && sizeof(MaskT) == 8 ? shuffle_words<hip>(value, operand, width)
                                              : shuffle_words<cuda>(value, operand, width);
}

template <class T> HIPINTRIN_WRAPPER unsigned long long match_bits(const T& value) {
  static_assert(is_plain_bits<T> && sizeof(T) <= 8 &&
                    (__has_unique_object_representations(T) || !__is_class(T) || sizeof(T) <= 4),
                "a matched value must be a number or a pointer, of at most 64 bits");
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, __builtin_addressof(value), sizeof(T));
  return bits;
}

template <class T> HIPINTRIN_WRAPPER MaskResult match_any(Mask mask, const T& value) {
  return sizeof(T) > 4 ? (match_any_sync_64)(mask, match_bits(value), warp_size)
                       : (match_any_sync_32)(mask, match_bits(value), warp_size);
}

template <class T> HIPINTRIN_WRAPPER MaskResult match_all(Mask mask, const T& value, int* equal) {
  const MaskResult lanes = sizeof(T) > 4 ? (match_all_sync_64)(mask, match_bits(value), warp_size)
                                         : (match_all_sync_32)(mask, match_bits(value), warp_size);
  *equal = lanes != 0;
  return lanes;
}

// __half, but not looked into before a call, by when <hip/hip_fp16.h> has defined it.
template <class> struct Deferred {
  using Half = __half;
};
template <class MaskT> using Half = typename Deferred<MaskT>::Half;

template <unsigned (&reduce)(Mask, unsigned, int), class MaskT>
HIPINTRIN_WRAPPER Half<MaskT> reduce_half(Mask mask, const Half<MaskT>& value) {
  const unsigned short bits = reduce(mask, __builtin_bit_cast(unsigned short, value), warp_size);
  return __builtin_bit_cast(Half<MaskT>, bits);
}

#if defined(HIP_ENABLE_EXTRA_WARP_SYNC_TYPES) && !defined(HIPINTRIN_WARP32)
using IntBitsResult = int;
#else
using IntBitsResult = unsigned;
#endif

} // namespace detail
} // namespace hipintrin

#include "warp_check.h"
#include "warp_shims.h"
