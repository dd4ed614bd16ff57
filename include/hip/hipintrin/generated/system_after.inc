// The other names of the functions of system.h.
// Written by tools/generate from catalogue/.

namespace hipintrin {
HIPINTRIN_BEGIN_SYMBOLS;

__device__ void(nanosleep)(unsigned nanoseconds) HIPINTRIN_SYMBOL(nanosleep, ByAll);
__device__ void(trap)() HIPINTRIN_SYMBOL(trap, ByAll);
__device__ unsigned(isGlobal)(const void* address) HIPINTRIN_SYMBOL(isGlobal, ByAll);
__device__ unsigned(isShared)(const void* address) HIPINTRIN_SYMBOL(isShared, ByAll);
__device__ unsigned(isLocal)(const void* address) HIPINTRIN_SYMBOL(isLocal, ByAll);

HIPINTRIN_END_SYMBOLS;

#if HIPINTRIN_DEVICE_PASS
template <class T> HIPINTRIN_WRAPPER T(ldca)(const T* address) HIPINTRIN_PREFERRED { return detail::copy_bits<T>((detail::ldca)(detail::bits_at(address))); }
#endif
#if !HIPINTRIN_DEVICE_PASS
template <class T, class... None> HIPINTRIN_WRAPPER T(ldca)(const T* address, None...) { return detail::copy_bits<T>((detail::ldca)(detail::bits_at(address))); }
#endif
__device__ __half(ldca)(const __half* address) HIPINTRIN_IN_BITCODE(ldca_16, ByAll) HIPINTRIN_PREFERRED;
__device__ __half2(ldca)(const __half2* address) HIPINTRIN_IN_BITCODE(ldca_32, ByAll) HIPINTRIN_PREFERRED;
#if HIPINTRIN_DEVICE_PASS
template <class T> HIPINTRIN_WRAPPER T(ldcg)(const T* address) HIPINTRIN_PREFERRED { return detail::copy_bits<T>((detail::ldcg)(detail::bits_at(address))); }
#endif
#if !HIPINTRIN_DEVICE_PASS
template <class T, class... None> HIPINTRIN_WRAPPER T(ldcg)(const T* address, None...) { return detail::copy_bits<T>((detail::ldcg)(detail::bits_at(address))); }
#endif
__device__ __half(ldcg)(const __half* address) HIPINTRIN_IN_BITCODE(ldcg_16, ByAll) HIPINTRIN_PREFERRED;
__device__ __half2(ldcg)(const __half2* address) HIPINTRIN_IN_BITCODE(ldcg_32, ByAll) HIPINTRIN_PREFERRED;
#if HIPINTRIN_DEVICE_PASS
template <class T> HIPINTRIN_WRAPPER T(ldcs)(const T* address) HIPINTRIN_PREFERRED { return detail::copy_bits<T>((detail::ldcs)(detail::bits_at(address))); }
#endif
#if !HIPINTRIN_DEVICE_PASS
template <class T, class... None> HIPINTRIN_WRAPPER T(ldcs)(const T* address, None...) { return detail::copy_bits<T>((detail::ldcs)(detail::bits_at(address))); }
#endif
__device__ __half(ldcs)(const __half* address) HIPINTRIN_IN_BITCODE(ldcs_16, ByAll) HIPINTRIN_PREFERRED;
__device__ __half2(ldcs)(const __half2* address) HIPINTRIN_IN_BITCODE(ldcs_32, ByAll) HIPINTRIN_PREFERRED;
#if HIPINTRIN_DEVICE_PASS
template <class T> HIPINTRIN_WRAPPER T(ldlu)(const T* address) HIPINTRIN_PREFERRED { return detail::copy_bits<T>((detail::ldlu)(detail::bits_at(address))); }
#endif
#if !HIPINTRIN_DEVICE_PASS
template <class T, class... None> HIPINTRIN_WRAPPER T(ldlu)(const T* address, None...) { return detail::copy_bits<T>((detail::ldlu)(detail::bits_at(address))); }
#endif
__device__ __half(ldlu)(const __half* address) HIPINTRIN_IN_BITCODE(ldlu_16, ByAll) HIPINTRIN_PREFERRED;
__device__ __half2(ldlu)(const __half2* address) HIPINTRIN_IN_BITCODE(ldlu_32, ByAll) HIPINTRIN_PREFERRED;
#if HIPINTRIN_DEVICE_PASS
template <class T> HIPINTRIN_WRAPPER T(ldcv)(const T* address) HIPINTRIN_PREFERRED { return detail::copy_bits<T>((detail::ldcv)(detail::bits_at(address))); }
#endif
#if !HIPINTRIN_DEVICE_PASS
template <class T, class... None> HIPINTRIN_WRAPPER T(ldcv)(const T* address, None...) { return detail::copy_bits<T>((detail::ldcv)(detail::bits_at(address))); }
#endif
__device__ __half(ldcv)(const __half* address) HIPINTRIN_IN_BITCODE(ldcv_16, ByAll) HIPINTRIN_PREFERRED;
__device__ __half2(ldcv)(const __half2* address) HIPINTRIN_IN_BITCODE(ldcv_32, ByAll) HIPINTRIN_PREFERRED;
#if HIPINTRIN_DEVICE_PASS
template <class T> HIPINTRIN_WRAPPER void(stwb)(T* address, typename detail::Access<T>::Value value) HIPINTRIN_PREFERRED { (detail::stwb)(detail::bits_at(address), detail::bits_of(value)); }
#endif
#if !HIPINTRIN_DEVICE_PASS
template <class T, class... None> HIPINTRIN_WRAPPER void(stwb)(T* address, typename detail::Access<T>::Value value, None...) { (detail::stwb)(detail::bits_at(address), detail::bits_of(value)); }
#endif
#if HIPINTRIN_DEVICE_PASS
template <class T> HIPINTRIN_WRAPPER void(stcg)(T* address, typename detail::Access<T>::Value value) HIPINTRIN_PREFERRED { (detail::stcg)(detail::bits_at(address), detail::bits_of(value)); }
#endif
#if !HIPINTRIN_DEVICE_PASS
template <class T, class... None> HIPINTRIN_WRAPPER void(stcg)(T* address, typename detail::Access<T>::Value value, None...) { (detail::stcg)(detail::bits_at(address), detail::bits_of(value)); }
#endif
#if HIPINTRIN_DEVICE_PASS
template <class T> HIPINTRIN_WRAPPER void(stcs)(T* address, typename detail::Access<T>::Value value) HIPINTRIN_PREFERRED { (detail::stcs)(detail::bits_at(address), detail::bits_of(value)); }
#endif
#if !HIPINTRIN_DEVICE_PASS
template <class T, class... None> HIPINTRIN_WRAPPER void(stcs)(T* address, typename detail::Access<T>::Value value, None...) { (detail::stcs)(detail::bits_at(address), detail::bits_of(value)); }
#endif
#if HIPINTRIN_DEVICE_PASS
template <class T> HIPINTRIN_WRAPPER void(stwt)(T* address, typename detail::Access<T>::Value value) HIPINTRIN_PREFERRED { (detail::stwt)(detail::bits_at(address), detail::bits_of(value)); }
#endif
#if !HIPINTRIN_DEVICE_PASS
template <class T, class... None> HIPINTRIN_WRAPPER void(stwt)(T* address, typename detail::Access<T>::Value value, None...) { (detail::stwt)(detail::bits_at(address), detail::bits_of(value)); }
#endif
} // namespace hipintrin

#if !defined(HIPINTRIN_NO_SYSTEM)
namespace hipintrin {
#if !HIPINTRIN_DEVICE_PASS
HIPINTRIN_YIELD_TO_HOST(void(__nanosleep)(detail::Reluctant<unsigned>))
HIPINTRIN_YIELDING_WITHOUT_ARGUMENTS(__trap)
HIPINTRIN_YIELD_TO_HOST(unsigned(__isGlobal)(detail::Reluctant<const void*>))
HIPINTRIN_YIELD_TO_HOST(unsigned(__isShared)(detail::Reluctant<const void*>))
HIPINTRIN_YIELD_TO_HOST(unsigned(__isLocal)(detail::Reluctant<const void*>))
#endif
} // namespace hipintrin

using hipintrin::__nanosleep;
using hipintrin::__trap;
using hipintrin::__isGlobal;
using hipintrin::__isShared;
using hipintrin::__isLocal;
using hipintrin::__ldca;
using hipintrin::__ldcg;
using hipintrin::__ldcs;
using hipintrin::__ldlu;
using hipintrin::__ldcv;
using hipintrin::__stwb;
using hipintrin::__stcg;
using hipintrin::__stcs;
using hipintrin::__stwt;
#endif
