// Turns any catalogue signature into one shape: an Input in, a Word out.
//
// Pointer parameters are outputs, and come last. They are packed above the returned value.
#pragma once

#include "test/conformance/common/values.h"

#include <utility>

// Unoptimised, inlining hundreds of calls would only overflow the stack frame.
#if defined(__HIP__) && !defined(__OPTIMIZE__)
#define CONFORMANCE_INLINE __device__ inline
#elif defined(__HIP__) || defined(__CUDACC__)
#define CONFORMANCE_INLINE __device__ inline __attribute__((always_inline))
#else
#define CONFORMANCE_INLINE inline
#endif

namespace conformance {

struct Signature {
  Layout result;
  Layout arguments[Input::capacity];
  unsigned arity = 0;

  constexpr unsigned input_bits() const {
    return arguments[0].bits() + arguments[1].bits() + arguments[2].bits();
  }
  constexpr bool takes_float() const {
    return arguments[0].element.is_float() || arguments[1].element.is_float() ||
           arguments[2].element.is_float();
  }
  constexpr bool is_finite(const Input& input) const {
    for (unsigned index = 0; index < arity; ++index)
      if (!arguments[index].is_finite(input.words[index]))
        return false;
    return true;
  }
  // Shares the bits of one word out among the arguments.
  constexpr Input split(Word word) const {
    Input input{};
    for (unsigned index = 0; index < arity; ++index) {
      input.words[index] = word & low_bits(arguments[index].bits());
      word >>= arguments[index].bits() % 64;
    }
    return input;
  }
  friend bool operator==(const Signature&, const Signature&) = default;
};

// Passes the stand-in types of values.h as they are. Kernels pass the real ones instead.
struct StandInTypes {
  template <class T> static T pass(T value) { return value; }
  template <class T> static T receive(T value) { return value; }
};

template <class Function> struct Caller;

template <class Result, class... Parameters> struct Caller<Result(Parameters...)> {
  static constexpr Signature signature = [] {
    Signature made;
    const auto add_result = [&](Layout part) {
      if (made.result.bits() == 0)
        made.result = part;
      else if (made.result.element == part.element)
        made.result.lanes += part.lanes;
      else
        made.result = {{made.result.bits() + part.bits()}};
    };
    const auto add = [&](bool is_output, Layout part) {
      if (is_output)
        add_result(part);
      else
        made.arguments[made.arity++] = part;
    };
    if constexpr (!std::is_void_v<Result>)
      add_result(layout_of<Result>);
    (add(std::is_pointer_v<Parameters>, layout_of<std::remove_pointer_t<Parameters>>), ...);
    return made;
  }();
  static_assert(signature.result.bits() <= 64, "the results of a row must fit one word");

  template <class Types, class Function>
  static CONFORMANCE_INLINE Word call(const Function& function, Word a, Word b, Word c) {
    return load<Types>(function, a, b, c, std::index_sequence_for<Parameters...>{});
  }

private:
  template <class Types, class Function, std::size_t... Index>
  static CONFORMANCE_INLINE Word load(const Function& function, [[maybe_unused]] Word a,
                                      [[maybe_unused]] Word b, [[maybe_unused]] Word c,
                                      std::index_sequence<Index...>) {
    return run<Types>(
        function,
        from_word<std::remove_pointer_t<Parameters>>(
            std::is_pointer_v<Parameters> ? 0 : (Index == 0 ? a : (Index == 1 ? b : c)))...);
  }

  template <class Types, class Parameter, class T> static CONFORMANCE_INLINE auto pass(T& value) {
    if constexpr (std::is_pointer_v<Parameter>)
      return &value;
    else
      return Types::pass(value);
  }

  template <class Types, class Function>
  static CONFORMANCE_INLINE Word run(const Function& function,
                                     std::remove_pointer_t<Parameters>... values) {
    Word packed = 0;
    unsigned used = 0;
    if constexpr (std::is_void_v<Result>) {
      function(pass<Types, Parameters>(values)...);
    } else {
      packed =
          to_word(Types::template receive<Result>(function(pass<Types, Parameters>(values)...)));
      used = 8 * sizeof(Result);
    }
    if constexpr ((std::is_pointer_v<Parameters> || ...))
      ((std::is_pointer_v<Parameters>
            ? (packed |= to_word(values) << used, used += 8 * sizeof(values))
            : used),
       ...);
    return packed;
  }
};

} // namespace conformance
