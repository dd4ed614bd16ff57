// A call of each pure function: the library's through the header or the C ABI, or its
// alternative's.
#pragma once

#include "conformance/common/catalogue.h"
#include "conformance/kernels/native_types.h"
#include "tools/bench/kernels/forms.h"

#ifdef BENCH_C_ABI
#include <hip/hipintrin_c.h>
#endif

namespace bench {

#ifdef BENCH_C_ABI
// Each stand-in goes to whatever plain type the function takes in its place.
struct Types {
  template <class T> struct Bits {
    T value;
    template <class Plain> __device__ operator Plain() const {
      return conformance::from_word<Plain>(conformance::to_word(value));
    }
  };
  template <class T> static CONFORMANCE_INLINE auto pass(T value) { return Bits<T>{value}; }
  template <class T, class Plain> static CONFORMANCE_INLINE T receive(Plain value) {
    return Bits<Plain>{value};
  }
};
#define BENCH_CALL(call, c_call) c_call
#else
using Types = conformance::NativeTypes;
#define BENCH_CALL(call, c_call) call
#endif

template <class Shape, class Function> struct ScalarCall {
  static constexpr conformance::Signature signature = Shape::signature;
  static constexpr unsigned result_bits = signature.result.bits();
  using Bits = conformance::BitsOfSize<result_bits <= 16 ? 2 : std::bit_ceil(result_bits / 8)>;

  static CONFORMANCE_INLINE Bits call(const Input& input) {
    return static_cast<Bits>(Shape::template call<Types>(Function{}, input));
  }

  // The last argument becomes a constant of no special kind.
  static CONFORMANCE_INLINE Input with_constant(Input input) {
    constexpr conformance::Layout last = signature.arguments[signature.arity - 1];
    constexpr Word value =
        last.map(0, [=](Word) { return last.element.is_float() ? encode(last.element, 2.7) : 5; });
    input.words[signature.arity - 1] = value;
    return input;
  }
};

// Stands for a function that HIP lacks, and that alternatives.h has nothing for.
struct Missing {
  static CONFORMANCE_INLINE Word call(const Input& /*input*/) { return conformance::unwritten; }
  static CONFORMANCE_INLINE Input with_constant(Input input) { return input; }
};

template <class Function, class Result, class... Parameters>
__device__ auto call_of(conformance::Caller<Result(Parameters...)> shape) {
#ifdef BENCH_ALTERNATIVE
  if constexpr (!requires(Types::Native<Parameters>... arguments) { Function{}(arguments...); })
    return Missing{};
  else
#endif
    return ScalarCall<decltype(shape), Function>{};
}

#define CATALOGUE_FUNCTION(id, name, group, provider, Signature, properties, Parameters, ...)      \
  struct Function_##id {                                                                           \
    CONFORMANCE_INLINE auto operator() Parameters const -> decltype(BENCH_CALL(__VA_ARGS__)) {     \
      return BENCH_CALL(__VA_ARGS__);                                                              \
    }                                                                                              \
  };
#include "conformance/generated/catalogue.def"

} // namespace bench

#define BENCH_SCALAR(form, id)                                                                     \
  BENCH_KERNEL(form, id, decltype(bench::call_of<bench::Function_##id>(conformance::scalar::id{})))
