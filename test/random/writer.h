// A kernel's text as it grows.
#pragma once

#include "test/random/layout.h"
#include "test/random/values.h"

namespace conformance::random_kernels {

class Writer {
public:
  explicit Writer(Word seed) : random(seed), values(random) {}

  Random random;
  Values values;
  // Where values are absorbed; empty for one of the kernel's own digests.
  Text digest;

  void line(const Text& statement) { text_ += Text(2 * depth_, ' ') + statement + '\n'; }
  const Text& text() const { return text_; }

  // Returns its name.
  Text define(Kind kind, const Expression& expression) {
    const Text name = values.new_name("v");
    line("const " + type_of(kind) + " " + name + " = " + expression.text + ";");
    values.add({name, kind, expression.spread});
    return name;
  }

  Text some_digest() {
    return digest.empty() ? "digest" + std::to_string(random.below(digest_count)) : digest;
  }
  void absorb(const Text& value) { line("absorb(" + some_digest() + ", " + value + ");"); }

  // Most values that feed another are not absorbed themselves, as a second use stops many folds.
  void absorb_all_but(std::size_t first_few) {
    for (const Values::Value& value : values.leave(first_few))
      if (!value.is_used || random.one_in(4))
        absorb(value.name);
  }

  template <class Body> void block(const Text& head, Body body) {
    const std::size_t outer = values.count();
    line(head + " {");
    ++depth_;
    body();
    absorb_all_but(outer);
    --depth_;
    line("}");
  }

private:
  Text text_;
  std::size_t depth_ = 0;
};

} // namespace conformance::random_kernels
