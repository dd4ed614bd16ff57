// The values of a random kernel as it is being written: which are in scope, and expressions over
// them.
#pragma once

#include "conformance/harness/random.h"

#include <optional>
#include <string>
#include <vector>

namespace conformance::random_kernels {

using Text = std::string;

// Braces are evaluated in order, where the operands of + are not, and many of these draw numbers.
Text join(std::initializer_list<Text> parts);

enum class Kind { word, wide, single, real, half, bfloat16 };
inline constexpr Kind kinds[] = {Kind::word, Kind::wide, Kind::single,
                                 Kind::real, Kind::half, Kind::bfloat16};
Text type_of(Kind kind);
Format format_of(Kind kind);

// How much of a value the compiler can know. A result has the spread of its widest operand.
enum class Spread { constant, uniform, per_lane };

struct Expression {
  Text text;
  Spread spread = Spread::constant;
};

class Values {
public:
  explicit Values(Random& random) : random_(random) {}

  struct Value {
    Text name;
    Kind kind;
    Spread spread;
    bool is_used = false;
  };

  Text new_name(const Text& stem) { return stem + std::to_string(next_number_++); }
  void add(const Value& value) { in_scope_.push_back(value); }
  std::size_t count() const { return in_scope_.size(); }
  // Ends the scope of all but the first `count`, and returns the rest.
  std::vector<Value> leave(std::size_t count);

  Spread any_spread();
  // The kind of the latest value that nothing has used.
  std::optional<Kind> loose_end() const;
  // A recent value, a constant or a load. A value that nothing has used may have a narrower spread.
  Expression plain(Kind kind, Spread spread, Spread narrowest = Spread::constant);
  // The same, or ordinary arithmetic on some. A float product must go straight into an intrinsic
  // that rounds it: a compiler may fuse it with any ordinary sum that it reaches.
  Expression computed(Kind kind, Spread spread);
  Expression condition(Spread spread);

private:
  Expression constant(Kind kind);
  Expression load(Kind kind, Spread spread);
  Expression integer_arithmetic(Kind kind, Spread spread);
  Expression float_arithmetic(Kind kind, Spread spread);

  Random& random_;
  std::vector<Value> in_scope_;
  unsigned next_number_ = 0;
};

// The same for every kernel.
std::vector<Input> inputs();

} // namespace conformance::random_kernels
