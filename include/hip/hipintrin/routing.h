// How CUDA's names reach the library. names.inc applies one of these to each name.
//
// A name that overloads HIP's has no single address, so `auto f = __float2int_rn` would not
// compile. Nor would it beside a template. So the names that HIP has, or that need one, are macros:
//
//   __name       becomes hipintrin_name, which is the library's function alone;
//   __name(...)  goes on to hipintrin_call_name, if it is ROUTED and has the right number of
//                arguments. A shim's definition takes that name too, and so does HIP's in a header
//                that comes later. A kernel named after the intrinsic seldom has that number.
#pragma once
#pragma clang system_header

#include "hip_types.h"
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

// A project may define a macro again without a warning once it has been pushed.
#define HIPINTRIN_PUSH_MACRO(quoted) _Pragma(HIPINTRIN_QUOTE_TOKENS(push_macro(quoted)))
#define HIPINTRIN_RENAMED(name) HIPINTRIN_PUSH_MACRO(HIPINTRIN_QUOTE_TOKENS(__##name))

#define HIPINTRIN_ROUTED_WITH(more_overloads, name, Result, Parameters)                            \
  HIPINTRIN_PUSH_MACRO(HIPINTRIN_QUOTE_TOKENS(__##name))                                           \
  namespace hipintrin {                                                                            \
  __device__ Result hipintrin_call_##name                                                          \
      Parameters HIPINTRIN_IN_BITCODE(name) HIPINTRIN_PREFERRED;                                   \
  more_overloads(hipintrin_call_##name, Result, Parameters)                                        \
  }                                                                                                \
  using hipintrin::hipintrin_call_##name;

// For a name that HIP defines in a later header. Before ROCm 7 it does so in the unnamed namespace.
#define HIPINTRIN_BESIDE_HIP(name, Result, Parameters) HIPINTRIN_YIELDING(name, Result Parameters)
#if HIP_VERSION_MAJOR >= 7
#define HIPINTRIN_ROUTED(...) HIPINTRIN_ROUTED_WITH(HIPINTRIN_BESIDE_HIP, __VA_ARGS__)
#else
#define HIPINTRIN_ROUTED(name, ...)                                                                \
  HIPINTRIN_ROUTED_WITH(HIPINTRIN_BESIDE_HIP, name, __VA_ARGS__)                                   \
  namespace {                                                                                      \
  using hipintrin::hipintrin_call_##name;                                                          \
  }
#endif

// For one that a project may have a shim for, and that takes several numbers of the result's type.
#define HIPINTRIN_BESIDE_SHIMS(name, Result, Parameters)                                           \
  HIPINTRIN_SETTLE_MIXED_CALLS(name, Result)                                                       \
  HIPINTRIN_FOR_THE_HOST(HIPINTRIN_NUMBERS_TO_SHIM(__host__, name, Result))
#define HIPINTRIN_ROUTED_AND_SETTLED(...) HIPINTRIN_ROUTED_WITH(HIPINTRIN_BESIDE_SHIMS, __VA_ARGS__)

// For any other that HIP lacks.
#define HIPINTRIN_ADDED(name, ...)                                                                 \
  namespace hipintrin {                                                                            \
  HIPINTRIN_YIELDING(__##name, __VA_ARGS__)                                                        \
  }

// For one that HIP has for the host too. HIP's is to win there even if an argument is a class that
// must convert, and only an ellipsis ranks below that.
#define HIPINTRIN_SHARED(name, Result)                                                             \
  namespace hipintrin {                                                                            \
  HIPINTRIN_YIELD_TO_HOST(Result(__##name)(...))                                                   \
  }
