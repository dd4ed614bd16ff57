// The catalogue's pure functions, as the suite sees them.
#pragma once

#include "conformance/common/signature.h"

namespace conformance {

// The values of a parameter that CUDA defines.
struct Range {
  Word lowest = 0;
  Word highest = ~Word{0};

  constexpr bool is_all() const { return highest - lowest == ~Word{0}; }
  // Moves any other value among them.
  constexpr Word confine(Word x) const {
    return is_all() ? x : lowest + (x - lowest) % (highest - lowest + 1);
  }
};

// What a signature cannot say. catalogue/catalogue.td explains each.
struct Properties {
  bool keeps_bits = false;
  bool is_recorded = true;
  bool host_may_call = false;
  Range ranges[Input::capacity]{};
  // For a call whose last arguments, the enums, are written out: the function, and their values.
  const char* special_case_of = nullptr;
  Word fixed[Input::capacity]{};
};

constexpr void confine(Input& input, const Properties& properties, const Signature& signature) {
  for (unsigned index = 0; index < signature.arity; ++index)
    input.words[index] =
        properties.ranges[signature.parameter_of[index]].confine(input.words[index]);
}

// Where a computed result is NaN, any NaN will do.
constexpr bool may_return_any_nan(const Properties& properties, const Signature& signature) {
  return signature.result.element.is_float() && signature.takes_float() && !properties.keeps_bits;
}

#define CONFORMANCE_UNPACK(...) __VA_ARGS__

namespace scalar {
#define CATALOGUE_FUNCTION(id, name, group, provider, Signature, properties_, ...)                 \
  struct id : Caller<Signature> {                                                                  \
    static constexpr Properties properties{CONFORMANCE_UNPACK properties_};                        \
  };
#include "conformance/generated/catalogue.def"
} // namespace scalar

enum class FunctionId {
  none = -1, // for a function that is not the catalogue's
#define CATALOGUE_FUNCTION(id, ...) id,
#include "conformance/generated/catalogue.def"
};

} // namespace conformance
