// The host's own answer for each scalar function: slow, obvious, and sharing no code with the
// library.
#pragma once

#include "conformance/common/signature.h"
#include "conformance/reference/rounding.h"

#include <functional>
#include <map>
#include <string>

namespace reference {

using conformance::Input;
using conformance::Wide;
using conformance::Word;

// What a function's signature cannot say.
struct Traits {
  // For a function that promises an error bound and not bits, and so has no record. The reference's
  // own result then serves only to be shown.
  std::function<bool(const Input&, Word actual, bool flushes)> accepts = nullptr;
  // For a function that nvcc -ftz=true does not affect. In the others it flushes subnormal floats
  // (not doubles or halves) on the way in and on the way out; see FlushingFloats.
  bool keeps_subnormals = false;
};

struct Reference {
  conformance::Signature signature;
  std::function<Wide(const Input&)> evaluate;
  Traits traits;

  Wide evaluate_flushed(const Input& input) const;
};

// `function`, which has a function's signature, as a function of raw bits.
template <class Function, class Result, class... Parameters>
Reference make_reference(Function function,
                         std::type_identity<std::function<Result(Parameters...)>>) {
  using Caller = conformance::Caller<Result(Parameters...)>;
  return {Caller::signature,
          [function](const Input& input) {
            return Wide{Caller::template call<conformance::StandInTypes>(function, input)};
          },
          {}};
}
template <class Function> Reference make_reference(Function function) {
  return make_reference(function, std::type_identity<decltype(std::function(function))>{});
}

class References {
public:
  // `function` has the function's signature, with the class types of values.h.
  template <class Function>
  void add(const std::string& id, Function function, const Traits& traits = {}) {
    insert(id, make_reference(function), traits);
  }

  // Adds <stem>_rn, _rz, _ru and _rd. `function` takes a Rounding before the function's parameters.
  template <class Function>
  void add_directed(const std::string& stem, Function function, const Traits& traits = {}) {
    [&]<class Result, class... Parameters>(
        std::type_identity<std::function<Result(Rounding, Parameters...)>>) {
      for (const auto& [suffix, mode] : rounding_suffixes)
        add(
            stem + suffix,
            [function, mode](Parameters... arguments) { return function(mode, arguments...); },
            traits);
    }(std::type_identity<decltype(std::function(function))>{});
  }

  const std::map<std::string, Reference>& by_id() const { return by_id_; }
  // Throws unless there is one, and it has that signature.
  const Reference& at(const std::string& id, const conformance::Signature& signature) const;

private:
  void insert(const std::string& id, Reference reference, const Traits& traits);

  std::map<std::string, Reference> by_id_;
};

const References& references();

// A file in this folder defines each of these. references() calls them all.
#define CATALOGUE_GROUP(name) void add_##name(References& references);
#include "conformance/generated/catalogue.def"

} // namespace reference
