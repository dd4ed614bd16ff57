#include "test/reference/reference.h"

#include <stdexcept>

namespace reference {
namespace {

Word flush(conformance::Layout layout, Word value) {
  using conformance::binary32;
  if (layout.element != binary32)
    return value;
  return layout.map(value,
                    [](Word x) { return x & binary32.infinity() ? x : x & binary32.sign(); });
}

} // namespace

Word Reference::evaluate_flushed(const Input& input) const {
  if (traits.keeps_subnormals)
    return evaluate(input);
  Input flushed = input;
  for (unsigned index = 0; index < signature.arity; ++index)
    flushed.words[index] = flush(signature.arguments[index], input.words[index]);
  const FlushingFloats flushing;
  return flush(signature.result, evaluate(flushed));
}

void References::insert(const std::string& id, Reference reference, const Traits& traits) {
  reference.traits = traits;
  if (!by_id_.emplace(id, std::move(reference)).second)
    throw std::logic_error("two references for " + id);
}

const References& references() {
  static const References all = [] {
    References made;
    add_arithmetic(made);
    add_casts(made);
    add_conversions(made);
    add_fast_math(made);
    add_halves(made);
    add_integers(made);
    add_simd(made);
    return made;
  }();
  return all;
}

} // namespace reference
