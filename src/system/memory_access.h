// Loads and stores with a cache policy.
#pragma once

#include "entry.h"
#include "support/types.h"

namespace hipintrin {

// The last two are relaxed atomics, so that LLVM picks each generation's cache bits, and never
// merges or drops an access.
enum class CachePolicy {
  cached,    // an ordinary access
  streaming, // the same, but first to be evicted
  device,    // passes every cache that the device's compute units do not share
  system,    // passes every cache that the host and other devices do not share
};

#if __has_builtin(__scoped_atomic_load_n)
template <CachePolicy policy>
constexpr int scope = policy == CachePolicy::device ? __MEMORY_SCOPE_DEVICE : __MEMORY_SCOPE_SYSTEM;
#else
// Clang 17 has these under HIP's names, and with HIP's numbers.
#define __scoped_atomic_load_n __hip_atomic_load
#define __scoped_atomic_store_n __hip_atomic_store
template <CachePolicy policy> constexpr int scope = policy == CachePolicy::device ? 4 : 5;
#endif

// The caller's object has any type of this size.
template <class Bits> struct Aliasing {
  using Type __attribute__((may_alias)) = Bits;
};

// There is no 128-bit atomic. CUDA does not promise one access for a vector either.
template <CachePolicy policy, class Bits> Bits load(const void* address) {
  const auto* typed = static_cast<const typename Aliasing<Bits>::Type*>(address);
  if constexpr (policy == CachePolicy::cached)
    return *typed;
  else if constexpr (policy == CachePolicy::streaming)
    return __builtin_nontemporal_load(typed);
  else if constexpr (sizeof(Bits) <= sizeof(u64))
    return __scoped_atomic_load_n(typed, __ATOMIC_RELAXED, scope<policy>);
  else
    return bit_cast<Bits>(Vector<u64, 2>{load<policy, u64>(address),
                                         load<policy, u64>(static_cast<const u64*>(address) + 1)});
}

template <CachePolicy policy, class Bits> void store(void* address, Bits value) {
  auto* typed = static_cast<typename Aliasing<Bits>::Type*>(address);
  if constexpr (policy == CachePolicy::cached) {
    *typed = value;
  } else if constexpr (policy == CachePolicy::streaming) {
    __builtin_nontemporal_store(value, typed);
  } else if constexpr (sizeof(Bits) <= sizeof(u64)) {
    __scoped_atomic_store_n(typed, value, __ATOMIC_RELAXED, scope<policy>);
  } else {
    store<policy, u64>(address, bit_cast<Vector<u64, 2>>(value)[0]);
    store<policy, u64>(static_cast<u64*>(address) + 1, bit_cast<Vector<u64, 2>>(value)[1]);
  }
}

#define HIPINTRIN_FOR_EACH_SIZE(DEFINE, ...)                                                       \
  DEFINE(8, u8, __VA_ARGS__)                                                                       \
  DEFINE(16, u16, __VA_ARGS__)                                                                     \
  DEFINE(32, u32, __VA_ARGS__)                                                                     \
  DEFINE(64, u64, __VA_ARGS__)                                                                     \
  DEFINE(128, hipintrin_uint4, __VA_ARGS__)
#define HIPINTRIN_LOAD(bits, Bits, name, policy)                                                   \
  Bits entry::name##_##bits(const Bits* address) {                                                 \
    return load<CachePolicy::policy, Bits>(address);                                               \
  }
#define HIPINTRIN_STORE(bits, Bits, name, policy)                                                  \
  void entry::name##_##bits(Bits* address, Bits value) {                                           \
    store<CachePolicy::policy>(address, value);                                                    \
  }

HIPINTRIN_FOR_EACH_SIZE(HIPINTRIN_LOAD, __ldca, cached)
HIPINTRIN_FOR_EACH_SIZE(HIPINTRIN_LOAD, __ldcg, device)
HIPINTRIN_FOR_EACH_SIZE(HIPINTRIN_LOAD, __ldcs, streaming)
HIPINTRIN_FOR_EACH_SIZE(HIPINTRIN_LOAD, __ldlu, streaming)
HIPINTRIN_FOR_EACH_SIZE(HIPINTRIN_LOAD, __ldcv, system)
HIPINTRIN_FOR_EACH_SIZE(HIPINTRIN_STORE, __stwb, cached)
HIPINTRIN_FOR_EACH_SIZE(HIPINTRIN_STORE, __stcg, device)
HIPINTRIN_FOR_EACH_SIZE(HIPINTRIN_STORE, __stcs, streaming)
HIPINTRIN_FOR_EACH_SIZE(HIPINTRIN_STORE, __stwt, system)

} // namespace hipintrin
