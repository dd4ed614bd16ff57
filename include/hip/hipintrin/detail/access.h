// Maps the type of a cache-hinted load or store onto an integer of its size.
#pragma once
#pragma clang system_header

#include "copy_bits.h"
#include "overloads.h"

namespace hipintrin {
namespace detail {

template <class T, unsigned size = sizeof(T)> struct Access {
  static_assert(size <= 16 && (size & (size - 1)) == 0,
                "a cache-hinted load or store moves 1, 2, 4, 8 or 16 bytes");
  static_assert(alignof(T) == size || size == 4,
                "a cache-hinted load or store needs a type that is aligned to its size");
  using Value = T;
  using Bits =
      Choose<size <= 2, Choose<size == 1, unsigned char, unsigned short>,
             Choose<size == 4, unsigned, Choose<size == 8, unsigned long long, hipintrin_uint4>>>;
};

template <class T> HIPINTRIN_WRAPPER typename Access<T>::Bits* bits_at(const T* address) {
  return (typename Access<T>::Bits*)address;
}
template <class T> HIPINTRIN_WRAPPER typename Access<T>::Bits bits_of(const T& value) {
  return copy_bits<typename Access<T>::Bits>(value);
}

} // namespace detail
} // namespace hipintrin
