// The extra overloads that let a project keep its own shims, and the host its own functions.
#pragma once
#pragma clang system_header

#include "declare.h"

// An argument that converts equally well to every number, and so favours no overload. It is global
// so that argument-dependent lookup finds the shims that a project declares after this header.
template <class T> struct hipintrin_neutral {
  T value;
  template <class To, class = char[__is_arithmetic(To) ? 1 : -1]>
  __host__ __device__ operator To() const {
    return value;
  }
};

namespace hipintrin {
namespace detail {

template <class T> __host__ __device__ hipintrin_neutral<T> neutral(T value) { return {value}; }

// Whether an Argument is an Operand, as it stands or once promoted.
template <class Operand, class Argument, class = Operand> constexpr bool fits = false;
template <class Operand, class Argument>
constexpr bool fits<Operand, Argument, decltype(+Argument())> = true;

template <bool is_neutral, class T> struct Passed {
  using Type = T;
};
template <class T> struct Passed<true, T> {
  using Type = hipintrin_neutral<T>;
};

// Valid if all are scalars, and one of them fits.
template <class Operand, class... Arguments>
using IfOneFits = char[(__is_scalar(Arguments) && ...) && (fits<Operand, Arguments> || ...) ? 1 : -1];

// A parameter that takes what converts to a T, but less well than any number would.
template <class T> struct Reluctant {
  template <class From, class = char[__is_convertible_to(From, T) ? 1 : -1]>
  __host__ __device__ Reluctant(const From& /*unused*/) {}
};

template <class Function> struct Yielding;
template <class Result, class... Parameters> struct Yielding<Result(Parameters...)> {
  using Function = Result(Reluctant<Parameters>...);
};

} // namespace detail
} // namespace hipintrin

// A call is ambiguous if one argument suits the library better and another a shim. This overload
// beats both, and asks again with the first kind made neutral: a shim that is closer for any
// argument is then called, and otherwise the library.
#define HIPINTRIN_SETTLE_MIXED_CALLS(name, Operand)                                                \
  template <class... Arguments, class = detail::IfOneFits<Operand, Arguments...>>                  \
  HIPINTRIN_FORWARDER auto(name)(Arguments... arguments) {                                         \
    return name(                                                                                   \
        typename detail::Passed<detail::fits<Operand, Arguments>, Arguments>::Type{arguments}...); \
  }

// In the host pass, a __host__ __device__ caller sets device functions aside only if a __host__
// function is viable. This declares one that loses to any real one, so that the host gets HIP's or
// the project's own. As its condition holds only in a call, it has no address.
#if HIPINTRIN_DEVICE_PASS
#define HIPINTRIN_YIELD_TO_HOST(...)
#define HIPINTRIN_YIELDING_WITHOUT_ARGUMENTS(name)
#else
#define HIPINTRIN_NOT_FOR_THE_HOST __attribute__((error("the host cannot call a device function")))
#define HIPINTRIN_YIELD_TO_HOST(...)                                                               \
  __VA_ARGS__ __attribute__((enable_if(__builtin_is_constant_evaluated(), "")))                    \
  HIPINTRIN_NOT_FOR_THE_HOST;
// With no argument to convert badly, it loses by being a template.
#define HIPINTRIN_YIELDING_WITHOUT_ARGUMENTS(name)                                                 \
  template <class = void> HIPINTRIN_NOT_FOR_THE_HOST void(name)();
#endif
#define HIPINTRIN_YIELDING(name, ...)                                                              \
  HIPINTRIN_YIELD_TO_HOST(hipintrin::detail::Yielding<__VA_ARGS__>::Function(name))

// Where the library's own overloads are several or templates, one more passes each call that fits
// none of them exactly to a shim, if there is one. `arguments` must be of no use to the others.
#define HIPINTRIN_TO_SHIM_FROM(target, name, Types, Parameters, arguments)                         \
  template <HIPINTRIN_UNPACK Types>                                                                \
  target static inline auto(name) Parameters->decltype(name arguments) { \
    return name arguments;                                                                         \
  }
#define HIPINTRIN_UNPACK(...) __VA_ARGS__
#if HIPINTRIN_DEVICE_PASS
#define HIPINTRIN_TO_SHIM(...) HIPINTRIN_TO_SHIM_FROM(__device__, __VA_ARGS__)
#else
#define HIPINTRIN_TO_SHIM(...)                                                                     \
  HIPINTRIN_TO_SHIM_FROM(__device__, __VA_ARGS__) HIPINTRIN_TO_SHIM_FROM(__host__, __VA_ARGS__)
#endif
