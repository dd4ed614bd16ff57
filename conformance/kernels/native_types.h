// Turns the stand-ins of values.h into HIP's and CUDA's own class types, and back.
#pragma once

#include "conformance/kernels/kernel.h"

#ifdef __HIP__
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#define CONFORMANCE_NATIVE(hip, cuda) ::hip
#else
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#define CONFORMANCE_NATIVE(hip, cuda) ::cuda
#endif

namespace conformance {

template <class T> struct NativeOf {
  using Type = T;
};
#define CATALOGUE_CLASS(neutral, hip, cuda, ...)                                                   \
  template <> struct NativeOf<neutral> {                                                           \
    using Type = CONFORMANCE_NATIVE(hip, cuda);                                                    \
  };
#include "conformance/generated/catalogue.def"

struct NativeTypes {
  template <class T> using Native = typename NativeOf<T>::Type;

  template <class T> static CONFORMANCE_INLINE Native<T> pass(T value) {
    return copy_bits<Native<T>>(value);
  }
  // Takes any type that converts, since HIP's return types are not always CUDA's.
  template <class T> static CONFORMANCE_INLINE T receive(const Native<T>& value) {
    return copy_bits<T>(value);
  }

private:
  // Not every class type is trivially copyable, as a bit cast would need.
  template <class To, class From> static CONFORMANCE_INLINE To copy_bits(const From& from) {
    static_assert(sizeof(To) == sizeof(From));
    if constexpr (std::is_same_v<To, From>) {
      return from;
    } else {
      To to;
      __builtin_memcpy(static_cast<void*>(&to), &from, sizeof to);
      return to;
    }
  }
};

} // namespace conformance
