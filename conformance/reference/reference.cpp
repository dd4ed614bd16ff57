#include "conformance/reference/reference.h"

#include <stdexcept>

namespace reference {
namespace {

Wide flush(conformance::Layout layout, Wide value) {
  using conformance::binary32;
  if (layout.element != binary32)
    return value;
  return layout.map<Wide>(value,
                          [](Word x) { return x & binary32.infinity() ? x : x & binary32.sign(); });
}

} // namespace

Wide Reference::evaluate_flushed(const Input& input) const {
  if (traits.keeps_subnormals)
    return evaluate(input);
  Input flushed = input;
  for (unsigned index = 0; index < signature.arity; ++index)
    flushed.words[index] = static_cast<Word>(flush(signature.arguments[index], input.words[index]));
  const FlushingFloats flushing;
  return flush(signature.result, evaluate(flushed));
}

void References::insert(const std::string& id, Reference reference, const Traits& traits) {
  reference.traits = traits;
  if (!by_id_.emplace(id, std::move(reference)).second)
    throw std::logic_error("two references for " + id);
}

const Reference& References::at(const std::string& id,
                                const conformance::Signature& signature) const {
  const auto found = by_id_.find(id);
  if (found == by_id_.end() || found->second.signature != signature)
    throw std::logic_error("conformance/reference has no function with the signature of " + id);
  return found->second;
}

const References& references() {
  static const References all = [] {
    References made;
#define CATALOGUE_GROUP(name) add_##name(made);
#include "conformance/generated/catalogue.def"
    return made;
  }();
  return all;
}

} // namespace reference
