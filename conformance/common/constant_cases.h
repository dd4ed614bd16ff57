// The calls of each function that have compile-time constants among their arguments.
#pragma once

#include "conformance/common/catalogue.h"
#include "conformance/common/edges.h"

namespace conformance {

struct KnownAnswer {
  FunctionId function;
  Word result;
  Input input;
};

template <class Result, class... Parameters, class... Arguments>
constexpr Input known_input(Caller<Result(Parameters...)>, Arguments... arguments) {
  Input input{};
  unsigned index = 0;
  if constexpr (sizeof...(Arguments) == sizeof...(Parameters))
    ((input.words[index++] = to_word(static_cast<Parameters>(arguments))), ...);
  else // The function has output parameters, so the arguments must have the right types already.
    ((input.words[index++] = to_word(arguments)), ...);
  return input;
}

inline constexpr double not_a_number = __builtin_nan("");

inline constexpr KnownAnswer known_answers[] = {
#define KNOWN_ANSWER(id, result, ...)                                                              \
  {FunctionId::id, result, known_input(scalar::id{}, __VA_ARGS__)},
#include "conformance/common/known_answers.def"
#undef KNOWN_ANSWER
};

struct ConstantCase {
  unsigned constant_arguments; // a bit for each; the others are read at run time
  Input values;                // zero where they are
};

struct ConstantCases {
  ConstantCase cases[64]{};
  unsigned count = 0;

  constexpr void add(ConstantCase added) { cases[count++] = added; }
};

// Each case is compiled for every target, so their number sets the suite's build time.
constexpr ConstantCases make_constant_cases(const Signature& signature) {
  ConstantCases made;
  const auto add = [&](unsigned constant_arguments, unsigned first_edge) {
    ConstantCase added{constant_arguments, {}};
    for (unsigned index = 0, place = 0; index < signature.arity; ++index)
      if (constant_arguments >> index & 1)
        added.values.words[index] =
            edge(signature.arguments[index], first_edge * (1 + 4 * place) + place),
        ++place;
    made.add(added);
  };
  const auto all = static_cast<unsigned>(low_bits(signature.arity));
  if (signature.arity == 1) {
    for (unsigned index = 0; index < edge_count; ++index)
      add(all, index);
    return made;
  }
  for (unsigned index = 0; index < edge_count; index += 2)
    add(all, index + index / 2 % 2);
  // The last argument is the one that selects, shifts or divides, so it gets the most.
  for (unsigned argument = 0; argument < signature.arity; ++argument)
    for (unsigned index = 0; index < (argument + 1 == signature.arity ? 12U : 4U); ++index)
      add(1U << argument, index);
  if (signature.arity >= 3)
    for (unsigned index = 0; index < 4; ++index)
      add(0b110, index);
  return made;
}

// The function's known answers come first, so that a report quotes them.
constexpr ConstantCases with_known_answers(FunctionId function, unsigned arity,
                                           const ConstantCases& others) {
  ConstantCases made;
  for (const KnownAnswer& known : known_answers)
    if (known.function == function)
      made.add({static_cast<unsigned>(low_bits(arity)), known.input});
  for (unsigned index = 0; index < others.count; ++index)
    made.add(others.cases[index]);
  return made;
}

} // namespace conformance
