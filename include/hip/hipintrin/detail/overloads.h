// The extra overloads that let a project keep its own shims, and the host its own functions.
#pragma once
#pragma clang system_header

#include "declare.h"

// An argument that converts equally well to every number, and so favours no overload. It is global
// so that argument-dependent lookup finds the shims that a project declares after this header.
template <class T> struct hipintrin_neutral {
  T value;
  template <class To, class = char[!__is_class(To) && __is_convertible_to(T, To) ? 1 : -1]>
  __host__ __device__ operator To() const {
    return value;
  }
};

namespace hipintrin {
namespace detail {

template <bool condition> struct Choice {
  template <class IfTrue, class IfFalse> using Type = IfTrue;
};
template <> struct Choice<false> {
  template <class IfTrue, class IfFalse> using Type = IfFalse;
};
template <bool condition, class IfTrue, class IfFalse>
using Choose = typename Choice<condition>::template Type<IfTrue, IfFalse>;

template <class T> __host__ __device__ hipintrin_neutral<T> neutral(T value) { return {value}; }

// Whether an Argument is an Operand, as it stands or once promoted.
template <class Operand, class Argument, class = Operand> constexpr bool fits = false;
template <class Operand, class Argument>
constexpr bool fits<Operand, Argument, decltype(+Choose<__is_class(Argument), void*, Argument>())> =
    true;

template <class Operand, class Argument>
using Passed = Choose<fits<Operand, Argument>, hipintrin_neutral<Argument>, Argument>;

template <class Operand, class Argument>
__host__ HIPINTRIN_WRAPPER Passed<Operand, Argument> pass(Argument argument) {
  return {argument};
}

// It has a member Yes if none is a class, and one of them fits.
template <bool> struct If {};
template <> struct If<true> {
  using Yes = void;
};
template <class Operand, class... Arguments>
struct OneFits : If<(!__is_class(Arguments) && ...) && (fits<Operand, Arguments> || ...)> {};

// A parameter that takes what converts to a T, but less well than any number would.
template <class T> struct Reluctant {
  Reluctant() = default;
  template <class From, class = char[__is_convertible_to(From, T) ? 1 : -1]>
  __host__ __device__ Reluctant(const From& /*unused*/) {}
};

} // namespace detail
} // namespace hipintrin

// A call is ambiguous if one argument suits the library better and another a shim. This overload
// beats both, and asks again with the first kind made neutral: a shim that is closer for any
// argument is then called, and otherwise the library.
#define HIPINTRIN_SETTLE_MIXED_CALLS(host, name, Operand)                                          \
  template <class... Arguments, class = typename detail::OneFits<Operand, Arguments...>::Yes>      \
  host HIPINTRIN_WRAPPER auto name(Arguments... arguments) {                                       \
    return name(detail::pass<Operand>(arguments)...);                                              \
  }

// Passes a call on to a shim, and is viable only if `target` code has one that takes it.
// `arguments` must be of no use to the library's overloads.
#define HIPINTRIN_TO_SHIM(target, name, Types, Parameters, arguments)                              \
  template <HIPINTRIN_UNPACK Types>                                                                \
  target static inline auto(name) Parameters->decltype(name arguments) {                           \
    return name arguments;                                                                         \
  }
#define HIPINTRIN_UNPACK(...) __VA_ARGS__

// For a name with a signed and an unsigned overload. A call that mixes signs is ambiguous, as in
// CUDA, unless the project has a shim to take it. The empty declaration hides the library's
// overloads, and argument-dependent lookup ignores a using-directive, so the template finds a shim
// or nothing.
#define HIPINTRIN_BEHIND_SHIMS(name)                                                               \
  namespace to_shims {                                                                             \
  void(name)();                                                                                    \
  HIPINTRIN_BOTH_TO_SHIM(name,                                                                     \
                         (class First, class... Rest, class = char[__is_class(First) ? -1 : 1]),   \
                         (First first, Rest... rest), (detail::neutral(first), rest...))           \
  }                                                                                                \
  namespace behind_shims {                                                                         \
  using hipintrin::name;                                                                           \
  using to_shims::name;                                                                            \
  }
#define HIPINTRIN_BOTH_TO_SHIM(...)                                                                \
  HIPINTRIN_TO_SHIM(__device__, __VA_ARGS__)                                                       \
  HIPINTRIN_FOR_THE_HOST(HIPINTRIN_TO_SHIM(__host__, __VA_ARGS__))

// In the host pass, a __host__ __device__ caller sets device functions aside only if a __host__
// function is viable. Else the library's would hide HIP's and the project's functions for both
// sides.
#if HIPINTRIN_DEVICE_PASS
#define HIPINTRIN_FOR_THE_HOST(...)
#else
#define HIPINTRIN_FOR_THE_HOST(...) __VA_ARGS__
#endif

// Where a template would leave a name without an address, such a function is declared to lose to
// any real one. As its condition holds only in a call, it has no address itself.
#define HIPINTRIN_DEVICE_ONLY __attribute__((error("the host cannot call a device function")))
#define HIPINTRIN_YIELD_TO_HOST(...)                                                               \
  HIPINTRIN_FOR_THE_HOST(__VA_ARGS__ __attribute__((                                               \
      enable_if(__builtin_is_constant_evaluated(), ""))) HIPINTRIN_DEVICE_ONLY;)
// With no argument to convert badly, it loses by being a template.
#define HIPINTRIN_YIELDING_WITHOUT_ARGUMENTS(name)                                                 \
  HIPINTRIN_FOR_THE_HOST(template <class = void> HIPINTRIN_DEVICE_ONLY void(name)();)

// All that a routed name needs in the host pass, which compiles no call of the library: any shim is
// chosen before it, as stock HIP would choose that.
#define HIPINTRIN_LAST_RESORT(...)                                                                 \
  template <class = void> __host__ __device__ HIPINTRIN_DEVICE_ONLY __VA_ARGS__;
