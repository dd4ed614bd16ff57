// How CUDA's names reach the library. tools/generator/names.py chooses a way for each.
//
// A name that overloads HIP's has no single address, so `auto f = __float2int_rn` would not
// compile. Nor would it beside a template. So the names that HIP has, or that need one, are macros:
//
//   __name       becomes hipintrin_name, which is the library's function alone;
//   __name(...)  goes on to hipintrin_call_name, if it is routed and has the right number of
//                arguments. A shim's definition takes that name too, and so does HIP's in a header
//                that comes later. A kernel named after the intrinsic seldom has that number.
//
// Each macro is pushed, after which a project may define it again without a warning. Only calls are
// routed, so hipintrin_name keeps its address beside the overloads of overloads.h.
#pragma once
#pragma clang system_header

#include "runtime.h"

#include "../abi_types.h"
#include "../generated/classes.inc"
#include "copy_bits.h"
#include "overloads.h"

#define HIPINTRIN_PICK(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, picked, ...) picked
// clang-format off
#define HIPINTRIN_IF_1(yes, no, ...) HIPINTRIN_PICK(__VA_ARGS__, no, no, no, no, no, no, no, no, no, no, no, yes, )
#define HIPINTRIN_IF_2(yes, no, ...) HIPINTRIN_PICK(__VA_ARGS__, no, no, no, no, no, no, no, no, no, no, yes, no, )
#define HIPINTRIN_IF_3(yes, no, ...) HIPINTRIN_PICK(__VA_ARGS__, no, no, no, no, no, no, no, no, no, yes, no, no, )
#define HIPINTRIN_IF_4(yes, no, ...) HIPINTRIN_PICK(__VA_ARGS__, no, no, no, no, no, no, no, no, yes, no, no, no, )
// clang-format on
#define HIPINTRIN_CALL(count, name, ...)                                                           \
  HIPINTRIN_IF_##count(hipintrin_call_##name, hipintrin_##name, __VA_ARGS__)(__VA_ARGS__)

// Whether HIP has already overloaded an integer name for half or bfloat16, which a macro would
// hide.
#if defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H) ||                                              \
    defined(_HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_)
#define HIPINTRIN_HAS_READ_HALVES 1
#else
#define HIPINTRIN_HAS_READ_HALVES 0
#endif

#define HIPINTRIN_FORWARD(name, to)                                                                \
  template <class... Arguments>                                                                    \
  HIPINTRIN_WRAPPER auto(name)(HIPINTRIN_MAYBE_UNDEF Arguments... arguments) {                     \
    return (hipintrin::to)(arguments...);                                                          \
  }
#define HIPINTRIN_MAYBE_UNDEF __attribute__((maybe_undef))
