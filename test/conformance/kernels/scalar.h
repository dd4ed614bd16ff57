// The three kernels of a scalar row. Nothing names an intrinsic until CONFORMANCE_ROW(id) is used,
// so a compiler that lacks one fails on that line alone.
#pragma once

#include "test/conformance/common/constant_cases.h"
#include "test/conformance/common/sweep.h"
#include "test/conformance/kernels/native_types.h"
#include "test/conformance/kernels/pair_shims.h"

#ifndef __HIP__
#include "test/conformance/kernels/ptx_shims.h"
#endif

namespace conformance {

namespace intrinsic {
#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters)                              \
  struct id {                                                                                      \
    using Row = row::id;                                                                           \
    static constexpr RowId row_id = RowId::id;                                                     \
    static constexpr bool any_nan = may_return_any_nan(#family, Row::signature);                   \
    static constexpr bool recorded = is_recorded(#family);                                         \
    template <class... Arguments>                                                                  \
    CONFORMANCE_INLINE auto operator()(const Arguments&... arguments) const {                      \
      return __##name(arguments...);                                                               \
    }                                                                                              \
  };
#include <hip/hipintrin/catalogue.def>
} // namespace intrinsic

template <class Row>
inline constexpr ConstantCases cases_of_signature = make_constant_cases(Row::signature);

template <class Intrinsic> class ScalarKernels {
  using Row = typename Intrinsic::Row;
  static constexpr ConstantCases table =
      with_known_answers(Intrinsic::row_id, Row::signature.arity, cases_of_signature<Row>);

  // Not forced inline: the optimiser then simplifies it once, rather than once for each case.
  static __device__ Word evaluate(Word a, Word b, Word c) {
#ifndef __HIP__
    if constexpr (!Intrinsic::recorded)
      return 0;
    else
#endif
      return Row::template call<NativeTypes>(Intrinsic{}, a, b, c);
  }

  // Under -ffast-math, a constant infinity or NaN would make the whole kernel undefined.
  static constexpr bool is_allowed([[maybe_unused]] const ConstantCase& call) {
#if __FINITE_MATH_ONLY__
    return Row::signature.is_finite(call.values);
#else
    return true;
#endif
  }

  template <std::size_t... Case>
  static CONFORMANCE_INLINE void each_case(Word a, Word b, Word c, Word* results,
                                           std::index_sequence<Case...>) {
#define CONFORMANCE_ARGUMENT(index, at_run_time)                                                   \
  constant<(table.cases[Case].constant_arguments >> index & 1) != 0>                               \
      ? +constant<table.cases[Case].values.words[index]>                                           \
      : at_run_time
    if constexpr (sizeof...(Case) > 0) {
      CONFORMANCE_INLINE_CALLS(
          (results[Case] = constant<is_allowed(table.cases[Case])>
                               ? evaluate(CONFORMANCE_ARGUMENT(0, a), CONFORMANCE_ARGUMENT(1, b),
                                          CONFORMANCE_ARGUMENT(2, c))
                               : 0),
          ...);
    }
#undef CONFORMANCE_ARGUMENT
  }

public:
  static CONFORMANCE_INLINE void run(const Input* inputs, Word* results) {
    const Word* words = inputs[thread_index()].words;
    results[thread_index()] = evaluate(words[0], words[1], words[2]);
  }

  static CONFORMANCE_INLINE void constants(const Input* inputs, Word* results) {
    const Word* words = inputs[thread_index()].words;
    each_case(words[0], words[1], words[2], results + std::size_t{thread_index()} * table.count,
              std::make_index_sequence<table.count>{});
  }

  // Each thread digests the strand that starts at the position it is given.
  static CONFORMANCE_INLINE void sweep([[maybe_unused]] const Input* inputs,
                                       [[maybe_unused]] Word* results) {
    if constexpr (constant<sweep::applies_to(Row::signature)>) {
      constexpr Signature signature = Row::signature;
      std::uint32_t word = sweep::word_at(inputs[thread_index()].words[0]);
      std::uint32_t digest = sweep::empty_digest;
#pragma unroll 8
      for (unsigned step = 0; step < sweep::strand_length; ++step, word += sweep::stride) {
        const Input input = signature.split(word);
        const Word result = evaluate(input.words[0], input.words[1], input.words[2]);
        digest = sweep::absorb(digest,
                               Intrinsic::any_nan ? signature.result.merge_nans(result) : result);
      }
      results[thread_index()] = digest;
    }
  }
};

} // namespace conformance

#define CONFORMANCE_SCALAR_KERNEL(kind, id)                                                        \
  CONFORMANCE_KERNEL(kind##_##id, conformance::ScalarKernels<conformance::intrinsic::id>::kind)

#define CONFORMANCE_ROW(id)                                                                        \
  CONFORMANCE_SCALAR_KERNEL(run, id)                                                               \
  CONFORMANCE_SCALAR_KERNEL(constants, id)                                                         \
  CONFORMANCE_SCALAR_KERNEL(sweep, id)
