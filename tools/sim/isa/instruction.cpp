// LLVM's printed form is its only stable description of an instruction that is the same for all
// encodings and generations, so the simulator parses that.
#include "isa/instruction.h"

#include <cstdlib>

namespace hipintrin::sim {
namespace {

using Kind = Operand::Kind;

bool strip_prefix(std::string_view& text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  text.remove_prefix(found ? prefix.size() : 0);
  return found;
}

bool strip_suffix(std::string_view& text, std::string_view suffix) {
  const bool found = text.ends_with(suffix);
  text.remove_suffix(found ? suffix.size() : 0);
  return found;
}

bool unwrap(std::string_view& text, std::string_view open, std::string_view close) {
  return text.ends_with(close) && strip_prefix(text, open) && strip_suffix(text, close);
}

bool starts_with_digit(std::string_view text) {
  return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

i64 to_integer(std::string_view text) {
  return static_cast<i64>(std::strtoull(std::string(text).c_str(), nullptr, 0));
}

/// Splits at the spaces and commas that are outside brackets.
std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    const char c = i < text.size() ? text[i] : ' ';
    depth += (c == '(' || c == '[') - (c == ')' || c == ']');
    if (depth > 0 || (c != ' ' && c != ','))
      continue;
    if (i > start)
      words.push_back(text.substr(start, i - start));
    start = i + 1;
  }
  return words;
}

bool parse_numbered_register(std::string_view text, Operand& operand) {
  static constexpr struct {
    std::string_view prefix;
    Kind kind;
    unsigned base;
  } files[] = {{"v", Kind::vgpr, 0},
               {"a", Kind::vgpr, first_agpr},
               {"s", Kind::sgpr, 0},
               {"ttmp", Kind::sgpr, static_cast<unsigned>(Sgpr::ttmp0)}};
  for (const auto& file : files) {
    std::string_view rest = text;
    if (!strip_prefix(rest, file.prefix))
      continue;
    const bool is_range = unwrap(rest, "[", "]");
    if (!starts_with_digit(rest))
      continue;
    const unsigned first = to_integer(rest);
    operand.kind = file.kind;
    operand.first = file.base + first;
    operand.count = is_range ? to_integer(rest.substr(rest.find(':') + 1)) - first + 1 : 1;
    operand.part = rest.ends_with(".h")   ? Operand::Part::high
                   : rest.ends_with(".l") ? Operand::Part::low
                                          : Operand::Part::whole;
    return true;
  }
  return false;
}

bool parse_named_register(std::string_view text, Operand& operand) {
  static constexpr struct {
    std::string_view name;
    Sgpr first;
    unsigned count;
  } registers[] = {{"vcc", Sgpr::vcc, 2},
                   {"exec", Sgpr::exec, 2},
                   {"flat_scratch", Sgpr::flat_scratch, 2},
                   {"xnack_mask", Sgpr::xnack_mask, 2},
                   {"m0", Sgpr::m0, 1},
                   {"src_scc", Sgpr::scc, 1}};
  const bool is_high = strip_suffix(text, "_hi");
  const bool is_half = is_high || strip_suffix(text, "_lo");
  for (const auto& named : registers) {
    if (text != named.name)
      continue;
    operand.kind = Kind::sgpr;
    operand.first = static_cast<unsigned>(named.first) + is_high;
    operand.count = is_half ? 1 : named.count;
    return true;
  }
  return false;
}

bool parse_constant(std::string_view text, Operand& operand) {
  unwrap(text, "lit(", ")");
  if (text == "off" || text == "null") {
    operand.kind = text == "off" ? Kind::off : Kind::null;
  } else if (text == "src_shared_base" || text == "src_private_base") {
    operand.kind = Kind::aperture;
    operand.integer = text == "src_shared_base" ? i64{shared_aperture} : i64{private_aperture};
  } else if (!starts_with_digit(text.substr(text.starts_with('-')))) {
    return false;
  } else if (text.find('.') != std::string_view::npos) {
    // Looked up rather than converted, as the program may have changed the locale.
    static constexpr struct {
      std::string_view text;
      double value;
    } reals[] = {{"0.5", 0.5}, {"1.0", 1}, {"2.0", 2}, {"4.0", 4}, {"0.159", 0x1.45f306dc9c882p-3}};
    const double sign = strip_prefix(text, "-") ? -1 : 1;
    for (const auto& real : reals)
      if (text.starts_with(real.text))
        operand.real = sign * real.value;
    operand.kind = Kind::real;
    return operand.real != 0;
  } else {
    operand.kind = text.find('x') == std::string_view::npos ? Kind::integer : Kind::literal;
    operand.integer = to_integer(text);
  }
  return true;
}

std::optional<Operand> parse_operand(std::string_view text) {
  Operand operand;
  operand.sign_extend = unwrap(text, "sext(", ")");
  operand.negate =
      unwrap(text, "neg(", ")") ||
      (text.starts_with('-') && !starts_with_digit(text.substr(1)) && strip_prefix(text, "-"));
  operand.absolute = unwrap(text, "|", "|");
  if (parse_numbered_register(text, operand) || parse_named_register(text, operand) ||
      parse_constant(text, operand))
    return operand;
  return std::nullopt;
}

Operation parse_operation(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  Operation operation;
  std::string_view name = words.at(0);
  for (const char* suffix : {"_dpp", "_sdwa", "_e32", "_e64"})
    operation.has_short_form |= strip_suffix(name, suffix);
  operation.name = name;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::size_t split = words[i].find_first_of(":(");
    if (const auto operand = parse_operand(words[i]))
      operation.operands.push_back(*operand);
    else
      operation.modifiers.add(words[i].substr(0, split),
                              split == std::string_view::npos ? "" : words[i].substr(split + 1));
  }
  return operation;
}

} // namespace

void Modifiers::add(std::string_view name, std::string_view value) {
  entries_.push_back({std::string(name), std::string(value)});
}

std::optional<std::string_view> Modifiers::text(std::string_view name) const {
  for (const Entry& entry : entries_)
    if (entry.name == name) {
      entry.used = true;
      return entry.value;
    }
  return std::nullopt;
}

i64 Modifiers::number(std::string_view name, i64 fallback) const {
  const auto value = text(name);
  return value ? to_integer(*value) : fallback;
}

std::vector<unsigned> Modifiers::list(std::string_view name) const {
  std::string_view value = text(name).value_or("");
  unwrap(value, "[", "]");
  std::vector<unsigned> elements;
  for (const std::string_view word : split_words(value))
    elements.push_back(to_integer(word));
  return elements;
}

u32 Modifiers::flags(std::string_view name, u32 fallback) const {
  const std::vector<unsigned> elements = list(name);
  u32 bits = 0;
  for (std::size_t i = 0; i < elements.size(); ++i)
    bits |= elements[i] << i;
  return elements.empty() ? fallback : bits;
}

void Modifiers::ignore_all() const {
  for (const Entry& entry : entries_)
    entry.used = true;
}

void Modifiers::require_all_used() const {
  for (const Entry& entry : entries_)
    if (!entry.used)
      throw Unsupported("'" + entry.name + "' is not simulated on this instruction");
}

const Operand& Operation::operand(std::size_t index) const {
  if (index >= operands.size())
    throw Unsupported("an operand of this instruction is not simulated");
  return operands[index];
}

std::vector<Operation> parse_assembly(std::string_view text) {
  const std::size_t split = text.find(" :: ");
  std::vector<Operation> operations;
  operations.push_back(parse_operation(text.substr(0, split)));
  if (split != std::string_view::npos)
    operations.push_back(parse_operation(text.substr(split + 4)));
  return operations;
}

} // namespace hipintrin::sim
