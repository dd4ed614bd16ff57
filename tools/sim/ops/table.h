#pragma once

#include "ops/floats.h"
#include "translate/builder.h"

#include <algorithm>
#include <unordered_map>

namespace hipintrin::sim {

/// As a parameter: the lane's bit of a mask operand, or SCC.
struct Flag {
  bool is_set;
};

/// As a result: a value, and the lane's bit of a mask or SCC. A `bool` result is the bit alone.
template <class T> struct Flagged {
  T value;
  bool flag;
};

template <class T> constexpr Type type_of = Type::none;
template <> inline constexpr Type type_of<u16> = Type::b16;
template <> inline constexpr Type type_of<i16> = Type::b16;
template <> inline constexpr Type type_of<u32> = Type::b32;
template <> inline constexpr Type type_of<i32> = Type::b32;
template <> inline constexpr Type type_of<u64> = Type::b64;
template <> inline constexpr Type type_of<i64> = Type::i64;
template <> inline constexpr Type type_of<Half> = Type::f16;
template <> inline constexpr Type type_of<BFloat> = Type::bf16;
template <> inline constexpr Type type_of<float> = Type::f32;
template <> inline constexpr Type type_of<double> = Type::f64;
template <class T> constexpr Type type_of<Flagged<T>> = type_of<T>;

template <class T> constexpr bool has_flag = std::is_same_v<T, bool>;
template <class T> constexpr bool has_flag<Flagged<T>> = true;

template <class T>
using UnsignedOf =
    std::conditional_t<sizeof(T) == 2, u16, std::conditional_t<sizeof(T) == 4, u32, u64>>;

template <class T> constexpr unsigned width_of = 8 * sizeof(T);

/// An instruction's operands, as read off the C++ function that gives its meaning.
struct Signature {
  Type result = Type::none;
  std::array<Type, 3> sources = {};
  bool writes_flag = false;
  bool reads_flag = false;

  template <class Result, class... Parameters> static constexpr Signature of() {
    const Type types[] = {type_of<Parameters>..., Type::none, Type::none, Type::none};
    return {type_of<Result>,
            {types[0], types[1], types[2]},
            has_flag<Result>,
            (std::is_same_v<Parameters, Flag> || ...)};
  }

  unsigned source_count() const {
    return (sources[0] != Type::none) + (sources[1] != Type::none) + (sources[2] != Type::none);
  }
};

/// Mnemonics that mean the same, with spaces between. In each, '#' stands for a type such as
/// "i32", and '*' for its width alone.
struct Names {
  std::string_view patterns;
  char kind = 0;
  unsigned width = 0;

  Names(const char* list, char type_kind = 0, unsigned type_width = 0)
      : patterns(list), kind(type_kind), width(type_width) {}

  std::vector<std::string> expand() const;
};

template <class T> Names typed(const char* patterns) {
  return {patterns, is_float(type_of<T>) ? 'f' : std::is_signed_v<T> ? 'i' : 'u', width_of<T>};
}

/// Instruction meanings, by mnemonic.
template <class Meaning> class Table {
public:
  [[gnu::noinline]] void add(const Names& names, const Meaning& meaning) {
    for (std::string& name : names.expand())
      meanings_.emplace(std::move(name), meaning);
  }

  const Meaning* find(const std::string& name) const {
    const auto found = meanings_.find(name);
    return found == meanings_.end() ? nullptr : &found->second;
  }

private:
  std::unordered_map<std::string, Meaning> meanings_;
};

} // namespace hipintrin::sim
