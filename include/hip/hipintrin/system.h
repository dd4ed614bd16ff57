// Declares the functions of system_catalogue.def.
#pragma once
#pragma clang system_header

#include "access_sizes.h"
#include "copy_bits.h"
#include "hip_types.h"
#include "overloads.h"

namespace hipintrin {
namespace detail {

template <unsigned size> struct BitsOfSize {
  static_assert(size == 0, "a cache-hinted load or store moves 1, 2, 4, 8 or 16 bytes");
};
#define HIPINTRIN_BITS_OF_SIZE(bits, Bits, unused)                                                 \
  template <> struct BitsOfSize<bits / 8> {                                                        \
    using Type = Bits;                                                                             \
  };
HIPINTRIN_FOR_EACH_ACCESS_SIZE(HIPINTRIN_BITS_OF_SIZE, )
#undef HIPINTRIN_BITS_OF_SIZE

template <class T> struct Access {
  static_assert(alignof(T) == sizeof(T) || sizeof(T) == 4,
                "a cache-hinted load or store needs a type that is aligned to its size");
  using Value = T;
  using Bits = typename BitsOfSize<sizeof(T)>::Type;
};

#define HIPINTRIN_SIZED_LOAD(bits, Bits, name)                                                     \
  __device__ Bits(name)(const Bits*) HIPINTRIN_IN_BITCODE(name##_##bits);
#define HIPINTRIN_SIZED_STORE(bits, Bits, name)                                                    \
  __device__ void(name)(Bits*, Bits) HIPINTRIN_IN_BITCODE(name##_##bits);
#define HIPINTRIN_SYSTEM_ROW(...)
#define HIPINTRIN_LOAD_ROW(name, policy) HIPINTRIN_FOR_EACH_ACCESS_SIZE(HIPINTRIN_SIZED_LOAD, name)
#define HIPINTRIN_STORE_ROW(name, policy)                                                          \
  HIPINTRIN_FOR_EACH_ACCESS_SIZE(HIPINTRIN_SIZED_STORE, name)
#include "system_catalogue.def"
#undef HIPINTRIN_SIZED_LOAD
#undef HIPINTRIN_SIZED_STORE

} // namespace detail
} // namespace hipintrin

#define HIPINTRIN_PLAIN(declared, name, Result, Parameters)                                        \
  __device__ Result(declared)                                                                      \
  Parameters HIPINTRIN_IN_BITCODE(name) HIPINTRIN_PREFERRED;

// In the host pass, an empty pack makes these templates lose to any shim, which may be the host's.
#if HIPINTRIN_DEVICE_PASS
#define HIPINTRIN_ACCESS(Result, declared, ...)                                                    \
  template <class T> HIPINTRIN_WRAPPER Result(declared)(__VA_ARGS__) HIPINTRIN_PREFERRED
#else
#define HIPINTRIN_ACCESS(Result, declared, ...)                                                    \
  template <class T, class... None> HIPINTRIN_WRAPPER Result(declared)(__VA_ARGS__, None...)
#endif

// A template would lose to HIP's own overloads for half, which are plain loads.
#define HIPINTRIN_LOAD(declared, name)                                                             \
  HIPINTRIN_ACCESS(T, declared, const T* address) {                                                \
    using Bits = typename hipintrin::detail::Access<T>::Bits;                                      \
    return hipintrin::detail::copy_bits<T>(                                                        \
        (hipintrin::detail::name)(reinterpret_cast<const Bits*>(address)));                        \
  }                                                                                                \
  HIPINTRIN_PLAIN(declared, name##_16, __half, (const __half*))                                    \
  HIPINTRIN_PLAIN(declared, name##_32, __half2, (const __half2*))

#define HIPINTRIN_STORE(declared, name)                                                            \
  HIPINTRIN_ACCESS(void, declared, T* address,                                                     \
                   typename hipintrin::detail::Access<T>::Value value) {                           \
    using Bits = typename hipintrin::detail::Access<T>::Bits;                                      \
    (hipintrin::detail::name)(reinterpret_cast<Bits*>(address),                                    \
                              hipintrin::detail::copy_bits<Bits>(value));                          \
  }

namespace hipintrin {
#define HIPINTRIN_SYSTEM_ROW(name, ...)                                                            \
  HIPINTRIN_PLAIN(name, name, __VA_ARGS__) HIPINTRIN_PLAIN(__##name, name, __VA_ARGS__)
#define HIPINTRIN_LOAD_ROW(name, policy) HIPINTRIN_LOAD(name, name) HIPINTRIN_LOAD(__##name, name)
#define HIPINTRIN_STORE_ROW(name, policy)                                                          \
  HIPINTRIN_STORE(name, name) HIPINTRIN_STORE(__##name, name)
#include "system_catalogue.def"

HIPINTRIN_YIELDING_WITHOUT_ARGUMENTS(__trap)
HIPINTRIN_YIELDING(__nanosleep, void(unsigned))
HIPINTRIN_YIELDING(__isGlobal, unsigned(const void*))
HIPINTRIN_YIELDING(__isShared, unsigned(const void*))
HIPINTRIN_YIELDING(__isLocal, unsigned(const void*))
} // namespace hipintrin

#ifndef HIPINTRIN_NO_SYSTEM
#define HIPINTRIN_SYSTEM_ROW(name, ...) using hipintrin::__##name;
#define HIPINTRIN_LOAD_ROW(name, policy) using hipintrin::__##name;
#define HIPINTRIN_STORE_ROW(name, policy) using hipintrin::__##name;
#include "system_catalogue.def"
#endif

#undef HIPINTRIN_ACCESS
#undef HIPINTRIN_LOAD
#undef HIPINTRIN_PLAIN
#undef HIPINTRIN_STORE
