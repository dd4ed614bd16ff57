// Turns any catalogue signature into one shape: an Input in, and up to 128 bits out.
//
// An argument takes a word of the input, or several if it is wider. Pointer parameters are outputs,
// and come last. They are packed above the returned value.
#pragma once

#include "conformance/common/values.h"

#include <utility>

// Unoptimised, inlining hundreds of calls would only overflow the stack frame.
#if defined(CONFORMANCE_ON_HOST) || !(defined(__HIP__) || defined(__CUDACC__))
#define CONFORMANCE_SIDE
#define CONFORMANCE_INLINE inline
#elif defined(__HIP__) && !defined(__OPTIMIZE__)
#define CONFORMANCE_SIDE __device__
#define CONFORMANCE_INLINE __device__ inline
#else
#define CONFORMANCE_SIDE __device__
#define CONFORMANCE_INLINE __device__ inline __attribute__((always_inline))
#endif

namespace conformance {

struct Signature {
  Layout result;
  Layout arguments[Input::capacity];        // one for each word
  unsigned arity = 0;                       // in words
  unsigned parameter_of[Input::capacity]{}; // each word

  // How many words each thread is sent.
  constexpr unsigned input_words() const {
    return arity > KernelInput::capacity ? arity : KernelInput::capacity;
  }
  constexpr unsigned input_bits() const {
    unsigned bits = 0;
    for (const Layout& argument : arguments)
      bits += argument.bits();
    return bits;
  }
  constexpr bool takes_float() const {
    bool found = false;
    for (const Layout& argument : arguments)
      found |= argument.element.is_float();
    return found;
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
    unsigned parameter = 0;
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
        return add_result(part);
      for (unsigned word = 0; word < part.words(); ++word) {
        made.parameter_of[made.arity] = parameter;
        made.arguments[made.arity++] = {part.element, part.lanes / part.words()};
      }
      ++parameter;
    };
    if constexpr (!std::is_void_v<Result>)
      add_result(layout_of<Result>);
    (add(std::is_pointer_v<Parameters>, layout_of<std::remove_pointer_t<Parameters>>), ...);
    return made;
  }();
  static_assert(signature.result.bits() <= 128, "the results of a function must fit 128 bits");
  static_assert(signature.result.element.bits <= 64, "unlike results must fit 64 bits");

  using Bits = std::conditional_t<signature.result.words() == 1, Word, Wide>;

  // `input` is a Words of any size that is enough.
  template <class Types, class Function, class AnyInput>
  static CONFORMANCE_INLINE Bits call(const Function& function, const AnyInput& input) {
    return load<Types>(function, input.words, std::index_sequence_for<Parameters...>{});
  }

private:
  template <std::size_t Parameter>
  static constexpr unsigned first_word = [] {
    unsigned word = 0;
    while (word < signature.arity && signature.parameter_of[word] != Parameter)
      ++word;
    return word;
  }();

  template <class Parameter> static CONFORMANCE_INLINE auto argument(const Word* words) {
    if constexpr (std::is_pointer_v<Parameter>) {
      return std::remove_pointer_t<Parameter>{};
    } else if constexpr (sizeof(Parameter) <= sizeof(Word)) {
      return from_word<Parameter>(*words);
    } else {
      Parameter value;
      __builtin_memcpy(&value, words, sizeof value);
      return value;
    }
  }

  template <class Types, class Function, std::size_t... Index>
  static CONFORMANCE_INLINE Bits load(const Function& function, const Word* words,
                                      std::index_sequence<Index...>) {
    return run<Types>(function, argument<Parameters>(words + first_word<Index>)...);
  }

  template <class Types, class Parameter, class T> static CONFORMANCE_INLINE auto pass(T& value) {
    if constexpr (std::is_pointer_v<Parameter>)
      return &value;
    else
      return Types::pass(value);
  }

  template <class Parameter, class T>
  static CONFORMANCE_INLINE void pack_output([[maybe_unused]] T value,
                                             [[maybe_unused]] Bits& packed,
                                             [[maybe_unused]] unsigned& used) {
    if constexpr (std::is_pointer_v<Parameter>) {
      packed |= Bits{to_word(value)} << used;
      used += 8 * sizeof value;
    }
  }

  template <class Types, class Function>
  static CONFORMANCE_INLINE Bits run(const Function& function,
                                     std::remove_pointer_t<Parameters>... values) {
    Bits packed = 0;
    unsigned used = 0;
    if constexpr (std::is_void_v<Result>) {
      function(pass<Types, Parameters>(values)...);
    } else {
      packed =
          to_word(Types::template receive<Result>(function(pass<Types, Parameters>(values)...)));
      used = 8 * sizeof(Result);
    }
    (pack_output<Parameters>(values, packed, used), ...);
    return packed;
  }
};

} // namespace conformance
