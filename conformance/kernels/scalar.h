// The three kernels of a scalar function. Nothing names an intrinsic until
// CONFORMANCE_SCALAR_KERNELS(id) is used, so a compiler that lacks one fails on that line alone.
#pragma once

#include "conformance/common/constant_cases.h"
#include "conformance/common/sweep.h"
#include "conformance/kernels/native_types.h"
#include "conformance/kernels/pair_shims.h"

#ifndef __HIP__
#include "conformance/kernels/ptx_shims.h"
#endif

namespace conformance {

// The call stands outside the namespace, where an id would hide a function of that name.
#define CATALOGUE_FUNCTION(id, name, group, provider, Signature, properties, Parameters, call,     \
                           ...)                                                                    \
  struct call_##id {                                                                               \
    CONFORMANCE_INLINE auto operator() Parameters const { return call; }                           \
  };                                                                                               \
  namespace intrinsic {                                                                            \
  struct id : scalar::id, call_##id {                                                              \
    static constexpr FunctionId function_id = FunctionId::id;                                      \
    using Shape = Caller<Signature>;                                                               \
  };                                                                                               \
  }
#include "conformance/generated/catalogue.def"

template <class Shape>
inline constexpr ConstantCases cases_of_signature = make_constant_cases(Shape::signature);

template <class Intrinsic> class ScalarKernels {
  using Shape = typename Intrinsic::Shape;
  using Bits = typename Shape::Bits;
  static constexpr unsigned input_words = Shape::signature.input_words();
  static constexpr ConstantCases table =
      with_known_answers(Intrinsic::function_id, Shape::signature.arity, cases_of_signature<Shape>);

  // Not forced inline: the optimiser then simplifies it once, rather than once for each case.
  static CONFORMANCE_SIDE Bits evaluate(Word a, Word b, Word c, Word d) {
#ifndef __HIP__
    if constexpr (!Intrinsic::properties.is_recorded)
      return 0;
    else
#endif
      return Shape::template call<NativeTypes>(Intrinsic{}, Input{{a, b, c, d}});
  }

  // Under -ffast-math, a constant infinity or NaN would make the whole kernel undefined.
  static constexpr bool is_allowed([[maybe_unused]] const ConstantCase& call) {
#if __FINITE_MATH_ONLY__
    return Shape::signature.is_finite(call.values);
#else
    return true;
#endif
  }

  template <std::size_t... Case>
  static CONFORMANCE_INLINE void each_case(Word a, Word b, Word c, Word d, Word* results,
                                           std::index_sequence<Case...>) {
#define CONFORMANCE_ARGUMENT(index, at_run_time)                                                   \
  constant<(table.cases[Case].constant_arguments >> index & 1) != 0>                               \
      ? +constant<table.cases[Case].values.words[index]>                                           \
      : at_run_time
    if constexpr (sizeof...(Case) > 0) {
      CONFORMANCE_INLINE_CALLS(
          store_result(results, Case,
                       constant<is_allowed(table.cases[Case])>
                           ? evaluate(CONFORMANCE_ARGUMENT(0, a), CONFORMANCE_ARGUMENT(1, b),
                                      CONFORMANCE_ARGUMENT(2, c), CONFORMANCE_ARGUMENT(3, d))
                           : 0),
          ...);
    }
#undef CONFORMANCE_ARGUMENT
  }

public:
  // With three words, the last is passed twice and read once.
  static CONFORMANCE_INLINE void run(const KernelInput* inputs, Word* results) {
    const Word* words = own_words<input_words>(inputs).words;
    store_result(results, thread_index(),
                 evaluate(words[0], words[1], words[2], words[input_words - 1]));
  }

  static CONFORMANCE_INLINE void constants(const KernelInput* inputs, Word* results) {
    const Word* words = own_words<input_words>(inputs).words;
    each_case(words[0], words[1], words[2], words[input_words - 1],
              results + std::size_t{thread_index()} * table.count *
                            constant<Shape::signature.result.words()>,
              std::make_index_sequence<table.count>{});
  }

  // Each thread digests the run of inputs that starts at the position it is given.
  static CONFORMANCE_INLINE void sweep([[maybe_unused]] const KernelInput* inputs,
                                       [[maybe_unused]] Word* results) {
    if constexpr (constant<sweep::applies_to(Shape::signature)>) {
      constexpr Signature signature = Shape::signature;
      constexpr bool any_nan = may_return_any_nan(Intrinsic::properties, signature);
      std::uint32_t word = sweep::word_at(inputs[thread_index()].words[0]);
      std::uint32_t digest = sweep::empty_digest;
#pragma unroll 8
      for (unsigned step = 0; step < sweep::inputs_per_thread; ++step, word += sweep::stride) {
        const Input input = signature.split(word);
        const Bits result =
            evaluate(input.words[0], input.words[1], input.words[2], input.words[3]);
        digest = sweep::absorb(digest, any_nan ? signature.result.merge_nans(result) : result);
      }
      results[thread_index()] = digest;
    }
  }
};

} // namespace conformance

#define CONFORMANCE_SCALAR_KERNEL(kind, id)                                                        \
  CONFORMANCE_KERNEL(kind##_##id, conformance::ScalarKernels<conformance::intrinsic::id>::kind)

#define CONFORMANCE_SCALAR_KERNELS(id)                                                             \
  CONFORMANCE_SCALAR_KERNEL(run, id)                                                               \
  CONFORMANCE_SCALAR_KERNEL(constants, id)                                                         \
  CONFORMANCE_SCALAR_KERNEL(sweep, id)
