// Every warp function, as HIPINTRIN_WARP_NAME(name). Each overload has the very shape of HIP's, or
// HIP's would win silently.

#define HIPINTRIN_WARP_FUNCTION(Result, name, ...)                                                 \
  HIPINTRIN_WRAPPER Result HIPINTRIN_WARP_NAME(name)(__VA_ARGS__) HIPINTRIN_PREFERRED
#define HIPINTRIN_SYNC_FUNCTION(Result, name, ...)                                                 \
  HIPINTRIN_WARP_FUNCTION(Result, name, __VA_ARGS__ HIPINTRIN_AND_CALL_SITE)
// Checks the mask, and gives it as the primitives take it.
#define HIPINTRIN_WARP_MASK                                                                        \
  (HIPINTRIN_CHECK(mask, hipintrin::detail::warp_size), hipintrin::detail::warp_mask(mask))

#define HIPINTRIN_MASKLESS_SHUFFLE(name, Operand, T)                                               \
  HIPINTRIN_WARP_FUNCTION(T, name, HIPINTRIN_MAYBE_UNDEF T value, Operand operand,                 \
                          int width = hipintrin::detail::warp_size) {                              \
    return hipintrin::detail::shuffle_words<hipintrin::detail::name>(value, operand, width);       \
  }

// With a width, a 32-bit mask is not ambiguous, so the form without one is a separate overload.
#define HIPINTRIN_SHUFFLE(name, Operand)                                                           \
  template <class MaskT, class T>                                                                  \
  HIPINTRIN_SYNC_FUNCTION(typename hipintrin::detail::Shuffled<T>::Type, name##_sync, MaskT mask,  \
                          HIPINTRIN_MAYBE_UNDEF T value, Operand operand, int width) {                                            \
    HIPINTRIN_CHECK(mask, width);                                                                  \
    return hipintrin::detail::shuffle_sync<hipintrin::detail::name,                                \
                                           hipintrin::detail::name##_sync, MaskT>(value, operand,  \
                                                                                  width);          \
  }                                                                                                \
  template <class MaskT, class T>                                                                  \
  HIPINTRIN_SYNC_FUNCTION(typename hipintrin::detail::Shuffled<T>::Type, name##_sync, MaskT mask,  \
                          HIPINTRIN_MAYBE_UNDEF T value, Operand operand) {                                                       \
    static_cast<void>(HIPINTRIN_WARP_MASK);                                                        \
    return hipintrin::detail::shuffle_sync<hipintrin::detail::name,                                \
                                           hipintrin::detail::name##_sync, MaskT>(                 \
        value, operand, hipintrin::detail::warp_size);                                             \
  }                                                                                                \
  HIPINTRIN_MASKLESS_SHUFFLE(name, Operand, int)                                                   \
  HIPINTRIN_MASKLESS_SHUFFLE(name, Operand, unsigned)                                              \
  HIPINTRIN_MASKLESS_SHUFFLE(name, Operand, long)                                                  \
  HIPINTRIN_MASKLESS_SHUFFLE(name, Operand, unsigned long)                                         \
  HIPINTRIN_MASKLESS_SHUFFLE(name, Operand, long long)                                             \
  HIPINTRIN_MASKLESS_SHUFFLE(name, Operand, unsigned long long)                                    \
  HIPINTRIN_MASKLESS_SHUFFLE(name, Operand, float)                                                 \
  HIPINTRIN_MASKLESS_SHUFFLE(name, Operand, double)

HIPINTRIN_SHUFFLE(shfl, int)
HIPINTRIN_SHUFFLE(shfl_up, unsigned)
HIPINTRIN_SHUFFLE(shfl_down, unsigned)
HIPINTRIN_SHUFFLE(shfl_xor, int)

HIPINTRIN_WARP_FUNCTION(void, syncwarp, ) { (hipintrin::detail::syncwarp)(); }
HIPINTRIN_SYNC_FUNCTION(void, syncwarp, unsigned mask) {
  HIPINTRIN_CHECK(mask, 32);
  (hipintrin::detail::syncwarp)();
}
template <class MaskT> HIPINTRIN_SYNC_FUNCTION(void, syncwarp, MaskT mask) {
  HIPINTRIN_CHECK(mask, 32);
  (hipintrin::detail::syncwarp)();
}

HIPINTRIN_WARP_FUNCTION(hipintrin::detail::MaskResult, activemask, ) {
  return (hipintrin::detail::activemask)(hipintrin::detail::warp_size);
}

#define HIPINTRIN_VOTE(Result, name)                                                               \
  template <class MaskT> HIPINTRIN_SYNC_FUNCTION(Result, name, MaskT mask, int predicate) {        \
    return (hipintrin::detail::name)(HIPINTRIN_WARP_MASK, predicate, hipintrin::detail::warp_size); \
  }
HIPINTRIN_VOTE(hipintrin::detail::MaskResult, ballot_sync)
HIPINTRIN_VOTE(int, any_sync)
HIPINTRIN_VOTE(int, all_sync)
HIPINTRIN_VOTE(int, uni_sync)

template <class MaskT, class T>
HIPINTRIN_SYNC_FUNCTION(hipintrin::detail::MaskResult, match_any_sync, MaskT mask, T value) {
  return hipintrin::detail::match_any(HIPINTRIN_WARP_MASK, value);
}
template <class MaskT, class T>
HIPINTRIN_SYNC_FUNCTION(hipintrin::detail::MaskResult, match_all_sync, MaskT mask, T value,
                        int* equal) {
  return hipintrin::detail::match_all(HIPINTRIN_WARP_MASK, value, equal);
}

#define HIPINTRIN_REDUCE(name, T, primitive)                                                       \
  template <class MaskT> HIPINTRIN_SYNC_FUNCTION(T, name, MaskT mask, T value) {                   \
    return (hipintrin::detail::name##_##primitive)(HIPINTRIN_WARP_MASK, value,                     \
                                                   hipintrin::detail::warp_size);                  \
  }
// Only a minimum or a maximum depends on the sign, so the rest pass `i32` as u32 and `i64` as u64.
#define HIPINTRIN_REDUCE_WIDE(name, i64)                                                           \
  HIPINTRIN_REDUCE(name, unsigned, u32)                                                            \
  HIPINTRIN_REDUCE(name, long, i64)                                                                \
  HIPINTRIN_REDUCE(name, unsigned long, u64)                                                       \
  HIPINTRIN_REDUCE(name, long long, i64)                                                           \
  HIPINTRIN_REDUCE(name, unsigned long long, u64)
#define HIPINTRIN_REDUCE_NUMBERS(name, i32, i64)                                                   \
  HIPINTRIN_REDUCE(name, int, i32)                                                                 \
  HIPINTRIN_REDUCE_WIDE(name, i64)                                                                 \
  HIPINTRIN_REDUCE(name, float, f32)                                                               \
  HIPINTRIN_REDUCE(name, double, f64)                                                              \
  template <class MaskT>                                                                           \
  HIPINTRIN_SYNC_FUNCTION(hipintrin::detail::Half<MaskT>, name, MaskT mask,                        \
                          const __half& value) {                                                   \
    return hipintrin::detail::reduce_half<hipintrin::detail::name##_f16, MaskT>(                   \
        HIPINTRIN_WARP_MASK, value);                                                               \
  }
// In CUDA, and in HIP without its extra types, an int converts to unsigned and so does the result.
#define HIPINTRIN_REDUCE_BITS(name)                                                                \
  HIPINTRIN_REDUCE_WIDE(name, u64)                                                                 \
  template <class MaskT>                                                                           \
  HIPINTRIN_SYNC_FUNCTION(hipintrin::detail::IntBitsResult, name, MaskT mask, int value) {         \
    return (hipintrin::detail::name##_u32)(HIPINTRIN_WARP_MASK, value,                             \
                                           hipintrin::detail::warp_size);                          \
  }

HIPINTRIN_REDUCE_NUMBERS(reduce_add_sync, u32, u64)
HIPINTRIN_REDUCE_NUMBERS(reduce_min_sync, i32, i64)
HIPINTRIN_REDUCE_NUMBERS(reduce_max_sync, i32, i64)
HIPINTRIN_REDUCE_BITS(reduce_and_sync)
HIPINTRIN_REDUCE_BITS(reduce_or_sync)
HIPINTRIN_REDUCE_BITS(reduce_xor_sync)

#undef HIPINTRIN_WARP_NAME
