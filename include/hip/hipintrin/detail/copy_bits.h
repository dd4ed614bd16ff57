#pragma once
#pragma clang system_header

#include "declare.h"

namespace hipintrin {
namespace detail {

// A bit cast that also takes HIP's class types, which are not all trivially copyable. A template
// passes a parameter of its own as Later, to put this off until a class is complete.
template <class To, class Later = void, class From>
__host__ HIPINTRIN_WRAPPER To copy_bits(const From& from) {
  static_assert(sizeof(To) == sizeof(From), "the two types must have one size");
  To to;
  __builtin_memcpy(static_cast<void*>(&to), &from, sizeof to);
  return to;
}

} // namespace detail
} // namespace hipintrin
