// A call of each catalogue row: the library's through the header or the C ABI, or its rival's.
#pragma once

#include "test/conformance/common/rows.h"
#include "test/conformance/kernels/native_types.h"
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
#define BENCH_FUNCTION(id, name) __hipintrin_##id
#else
using Types = conformance::NativeTypes;
#define BENCH_FUNCTION(id, name) __##name
#endif

template <class Row, class Function> struct ScalarCall {
  static constexpr conformance::Signature signature = Row::signature;
  static constexpr unsigned result_bits = signature.result.bits();
  using Bits = std::conditional_t<result_bits <= 16, std::uint16_t,
                                  std::conditional_t<result_bits <= 32, unsigned, Word>>;

  static CONFORMANCE_INLINE Bits call(const Input& input) {
    return static_cast<Bits>(
        Row::template call<Types>(Function{}, input.words[0], input.words[1], input.words[2]));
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

#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters)                              \
  struct Function_##id {                                                                           \
    template <class... Arguments>                                                                  \
    CONFORMANCE_INLINE auto operator()(Arguments... arguments) const {                             \
      return BENCH_FUNCTION(id, name)(arguments...);                                               \
    }                                                                                              \
  };
#include <hip/hipintrin/catalogue.def>

} // namespace bench

#define BENCH_SCALAR(form, id)                                                                     \
  BENCH_KERNEL(form, id, bench::ScalarCall<conformance::row::id, bench::Function_##id>)
