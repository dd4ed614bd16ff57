// Memory and control. docs/reference.md has more.
// Written by tools/generate from catalogue/.

#pragma once
#pragma clang system_header

#include "generated/system_before.inc"

namespace hipintrin {

#if HIPINTRIN_DEVICE_PASS
/// An ordinary load.
template <class T> HIPINTRIN_WRAPPER T(__ldca)(const T* address) HIPINTRIN_PREFERRED {
  return detail::copy_bits<T>((detail::ldca)(detail::bits_at(address)));
}
#endif

#if !HIPINTRIN_DEVICE_PASS
/// An ordinary load.
template <class T, class... None> HIPINTRIN_WRAPPER T(__ldca)(const T* address, None...) {
  return detail::copy_bits<T>((detail::ldca)(detail::bits_at(address)));
}
#endif

/// An ordinary load.
__device__ __half(__ldca)(const __half* address)
    HIPINTRIN_IN_BITCODE(ldca_16, ByAll) HIPINTRIN_PREFERRED;

/// An ordinary load.
__device__ __half2(__ldca)(const __half2* address)
    HIPINTRIN_IN_BITCODE(ldca_32, ByAll) HIPINTRIN_PREFERRED;

#if HIPINTRIN_DEVICE_PASS
/// A load that is coherent across the device: a loop on it sees another block's store.
template <class T> HIPINTRIN_WRAPPER T(__ldcg)(const T* address) HIPINTRIN_PREFERRED {
  return detail::copy_bits<T>((detail::ldcg)(detail::bits_at(address)));
}
#endif

#if !HIPINTRIN_DEVICE_PASS
/// A load that is coherent across the device: a loop on it sees another block's store.
template <class T, class... None> HIPINTRIN_WRAPPER T(__ldcg)(const T* address, None...) {
  return detail::copy_bits<T>((detail::ldcg)(detail::bits_at(address)));
}
#endif

/// A load that is coherent across the device: a loop on it sees another block's store.
__device__ __half(__ldcg)(const __half* address)
    HIPINTRIN_IN_BITCODE(ldcg_16, ByAll) HIPINTRIN_PREFERRED;

/// A load that is coherent across the device: a loop on it sees another block's store.
__device__ __half2(__ldcg)(const __half2* address)
    HIPINTRIN_IN_BITCODE(ldcg_32, ByAll) HIPINTRIN_PREFERRED;

#if HIPINTRIN_DEVICE_PASS
/// A non-temporal load: the data is first to be evicted.
template <class T> HIPINTRIN_WRAPPER T(__ldcs)(const T* address) HIPINTRIN_PREFERRED {
  return detail::copy_bits<T>((detail::ldcs)(detail::bits_at(address)));
}
#endif

#if !HIPINTRIN_DEVICE_PASS
/// A non-temporal load: the data is first to be evicted.
template <class T, class... None> HIPINTRIN_WRAPPER T(__ldcs)(const T* address, None...) {
  return detail::copy_bits<T>((detail::ldcs)(detail::bits_at(address)));
}
#endif

/// A non-temporal load: the data is first to be evicted.
__device__ __half(__ldcs)(const __half* address)
    HIPINTRIN_IN_BITCODE(ldcs_16, ByAll) HIPINTRIN_PREFERRED;

/// A non-temporal load: the data is first to be evicted.
__device__ __half2(__ldcs)(const __half2* address)
    HIPINTRIN_IN_BITCODE(ldcs_32, ByAll) HIPINTRIN_PREFERRED;

#if HIPINTRIN_DEVICE_PASS
/// A non-temporal load: the data is first to be evicted.
template <class T> HIPINTRIN_WRAPPER T(__ldlu)(const T* address) HIPINTRIN_PREFERRED {
  return detail::copy_bits<T>((detail::ldlu)(detail::bits_at(address)));
}
#endif

#if !HIPINTRIN_DEVICE_PASS
/// A non-temporal load: the data is first to be evicted.
template <class T, class... None> HIPINTRIN_WRAPPER T(__ldlu)(const T* address, None...) {
  return detail::copy_bits<T>((detail::ldlu)(detail::bits_at(address)));
}
#endif

/// A non-temporal load: the data is first to be evicted.
__device__ __half(__ldlu)(const __half* address)
    HIPINTRIN_IN_BITCODE(ldlu_16, ByAll) HIPINTRIN_PREFERRED;

/// A non-temporal load: the data is first to be evicted.
__device__ __half2(__ldlu)(const __half2* address)
    HIPINTRIN_IN_BITCODE(ldlu_32, ByAll) HIPINTRIN_PREFERRED;

#if HIPINTRIN_DEVICE_PASS
/// A load that is coherent across the system.
template <class T> HIPINTRIN_WRAPPER T(__ldcv)(const T* address) HIPINTRIN_PREFERRED {
  return detail::copy_bits<T>((detail::ldcv)(detail::bits_at(address)));
}
#endif

#if !HIPINTRIN_DEVICE_PASS
/// A load that is coherent across the system.
template <class T, class... None> HIPINTRIN_WRAPPER T(__ldcv)(const T* address, None...) {
  return detail::copy_bits<T>((detail::ldcv)(detail::bits_at(address)));
}
#endif

/// A load that is coherent across the system.
__device__ __half(__ldcv)(const __half* address)
    HIPINTRIN_IN_BITCODE(ldcv_16, ByAll) HIPINTRIN_PREFERRED;

/// A load that is coherent across the system.
__device__ __half2(__ldcv)(const __half2* address)
    HIPINTRIN_IN_BITCODE(ldcv_32, ByAll) HIPINTRIN_PREFERRED;

#if HIPINTRIN_DEVICE_PASS
/// An ordinary store.
template <class T>
HIPINTRIN_WRAPPER void(__stwb)(T* address,
                               typename detail::Access<T>::Value value) HIPINTRIN_PREFERRED {
  (detail::stwb)(detail::bits_at(address), detail::bits_of(value));
}
#endif

#if !HIPINTRIN_DEVICE_PASS
/// An ordinary store.
template <class T, class... None>
HIPINTRIN_WRAPPER void(__stwb)(T* address, typename detail::Access<T>::Value value, None...) {
  (detail::stwb)(detail::bits_at(address), detail::bits_of(value));
}
#endif

#if HIPINTRIN_DEVICE_PASS
/// A store that is coherent across the device.
template <class T>
HIPINTRIN_WRAPPER void(__stcg)(T* address,
                               typename detail::Access<T>::Value value) HIPINTRIN_PREFERRED {
  (detail::stcg)(detail::bits_at(address), detail::bits_of(value));
}
#endif

#if !HIPINTRIN_DEVICE_PASS
/// A store that is coherent across the device.
template <class T, class... None>
HIPINTRIN_WRAPPER void(__stcg)(T* address, typename detail::Access<T>::Value value, None...) {
  (detail::stcg)(detail::bits_at(address), detail::bits_of(value));
}
#endif

#if HIPINTRIN_DEVICE_PASS
/// A non-temporal store: the data is first to be evicted.
template <class T>
HIPINTRIN_WRAPPER void(__stcs)(T* address,
                               typename detail::Access<T>::Value value) HIPINTRIN_PREFERRED {
  (detail::stcs)(detail::bits_at(address), detail::bits_of(value));
}
#endif

#if !HIPINTRIN_DEVICE_PASS
/// A non-temporal store: the data is first to be evicted.
template <class T, class... None>
HIPINTRIN_WRAPPER void(__stcs)(T* address, typename detail::Access<T>::Value value, None...) {
  (detail::stcs)(detail::bits_at(address), detail::bits_of(value));
}
#endif

#if HIPINTRIN_DEVICE_PASS
/// A store that is coherent across the system.
template <class T>
HIPINTRIN_WRAPPER void(__stwt)(T* address,
                               typename detail::Access<T>::Value value) HIPINTRIN_PREFERRED {
  (detail::stwt)(detail::bits_at(address), detail::bits_of(value));
}
#endif

#if !HIPINTRIN_DEVICE_PASS
/// A store that is coherent across the system.
template <class T, class... None>
HIPINTRIN_WRAPPER void(__stwt)(T* address, typename detail::Access<T>::Value value, None...) {
  (detail::stwt)(detail::bits_at(address), detail::bits_of(value));
}
#endif

HIPINTRIN_BEGIN_PREFERRED_SYMBOLS;

/// The whole wave sleeps for about that many clocks, at most a million.
__device__ void(__nanosleep)(unsigned nanoseconds) HIPINTRIN_SYMBOL(nanosleep, ByAll);

/// Ends the kernel with an error.
__device__ void(__trap)() HIPINTRIN_SYMBOL(trap, ByAll);

/// Whether it is in global memory, which holds __constant__ data too.
__device__ unsigned(__isGlobal)(const void* address) HIPINTRIN_SYMBOL(isGlobal, ByAll);

/// Whether it is in shared memory.
__device__ unsigned(__isShared)(const void* address) HIPINTRIN_SYMBOL(isShared, ByAll);

/// Whether it is in a thread's own memory.
__device__ unsigned(__isLocal)(const void* address) HIPINTRIN_SYMBOL(isLocal, ByAll);

HIPINTRIN_END_SYMBOLS;

} // namespace hipintrin

#include "generated/system_after.inc"
