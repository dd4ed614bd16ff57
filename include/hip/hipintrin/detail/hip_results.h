// HIP's result types where they are not CUDA's. They differ between releases too.
#pragma once
#pragma clang system_header

namespace hipintrin {
namespace detail {
using FfsResult = decltype((::__ffs)(0));
#if HIP_VERSION_MAJOR >= 6
using FnsResult = int;
#else
using FnsResult = unsigned;
#endif
} // namespace detail
} // namespace hipintrin
