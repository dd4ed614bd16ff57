#pragma once

#include "isa/registers.h"

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace hipintrin::sim {

/// Thrown for an instruction, or a form of one, that is not simulated.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Operand {
  enum class Kind : u8 { off, vgpr, sgpr, null, integer, literal, real, aperture };
  enum class Part : u8 { whole, low, high };

  Kind kind = Kind::off;
  Part part = Part::whole;
  bool negate = false;
  bool absolute = false;
  bool sign_extend = false;
  unsigned first = 0; ///< Register number.
  unsigned count = 1; ///< Number of registers.
  i64 integer = 0;
  double real = 0;

  static Operand scalar(Sgpr first, unsigned count) {
    return {.kind = Kind::sgpr, .first = static_cast<unsigned>(first), .count = count};
  }
  static Operand constant(i64 value) { return {.kind = Kind::integer, .integer = value}; }

  bool is_register() const { return kind == Kind::vgpr || kind == Kind::sgpr; }
};

/// An instruction's `name`, `name:value` and `name(value)` suffixes. Each remembers whether it was
/// looked up, so that none is silently ignored.
class Modifiers {
public:
  void add(std::string_view name, std::string_view value);

  std::optional<std::string_view> text(std::string_view name) const;
  bool has(std::string_view name) const { return text(name).has_value(); }
  i64 number(std::string_view name, i64 fallback = 0) const;
  /// The elements of `name:[a,b,...]`; empty if it is absent.
  std::vector<unsigned> list(std::string_view name) const;
  /// A list of flags as a number, with the first in bit 0.
  u32 flags(std::string_view name, u32 fallback = 0) const;

  void ignore(std::string_view name) const { text(name); }
  void ignore_all() const;
  /// Throws Unsupported for a modifier that nothing has looked up.
  void require_all_used() const;

private:
  struct Entry {
    std::string name, value;
    mutable bool used = false;
  };
  std::vector<Entry> entries_;
};

/// One operation as the assembler spells it. A dual-issue instruction has two.
struct Operation {
  std::string name;            ///< The mnemonic, less _e32, _e64, _dpp and _sdwa.
  bool has_short_form = false; ///< Whether it had such a suffix, as VOP1 and VOP2 opcodes do.
  std::vector<Operand> operands;
  Modifiers modifiers;

  /// Throws Unsupported if there is no such operand.
  const Operand& operand(std::size_t index) const;
  bool name_has(std::string_view part) const { return name.find(part) != std::string::npos; }
};

std::vector<Operation> parse_assembly(std::string_view text);

struct Instruction {
  u64 address = 0;
  u32 size = 0;
  u16 immediate = 0; ///< The low 16 bits of the encoding: SOPP's and SOPK's constant, DS's offset.
  std::string text;

  u64 end() const { return address + size; }
};

} // namespace hipintrin::sim
