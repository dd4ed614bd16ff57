#include "test/random/scalar_calls.h"

#include "conformance/common/catalogue.h"
#include "conformance/reference/reference.h"

#include <algorithm>
#include <map>
#include <regex>

namespace conformance::random_kernels {
namespace {

struct Function {
  Text group, id, name, result;
  Properties properties;
  std::vector<Text> parameters;
};
using Shape = std::vector<Function>;

Text result_in(const Text& signature) { return signature.substr(0, signature.find('(')); }

std::vector<Text> parameters_in(const Text& signature) {
  const Text parameters = signature.substr(signature.find('('));
  const std::regex type(R"(\w[^,)]*)");
  return {std::sregex_token_iterator(parameters.begin(), parameters.end(), type), {}};
}

struct Catalogue {
  std::vector<Shape> exact;
  Shape approximate;

  Catalogue() {
    const Function functions[] = {
#define CATALOGUE_FUNCTION(id, name, group, provider, Signature, ...)                              \
  {#group, #id, #name, result_in(#Signature), scalar::id::properties, parameters_in(#Signature)},
#include "conformance/generated/catalogue.def"
    };
    std::map<Text, Shape> shapes;
    for (const Function& each : functions)
      if (reference::references().by_id().at(each.id).traits.accepts)
        approximate.push_back(each);
      else if (each.properties.is_recorded)
        // Functions of one shape share their faults, so shapes are drawn rather than functions.
        shapes[each.group == "half" || each.group == "arithmetic" ? each.group + each.result
                                                                  : each.group]
            .push_back(each);
    for (const auto& [name, shape] : shapes)
      exact.push_back(shape);
    // The rounding mode's assembly and the narrowing to half have the most to go wrong.
    for (const char* again : {"arithmeticfloat", "arithmeticfloat", "arithmeticfloat", "conversion",
                              "conversion", "halfhipintrin_half", "integer", "bfloat16"})
      exact.push_back(shapes.at(again));
  }
};

const Catalogue& catalogue() {
  static const Catalogue all;
  return all;
}

template <class T> const T& one_of(Random& random, const std::vector<T>& choices) {
  return choices[random.below(choices.size())];
}

Kind kind_of(const Text& type) {
  if (type.ends_with("long long"))
    return Kind::wide;
  if (type == "float" || type == "hipintrin_float2")
    return Kind::single;
  if (type == "double")
    return Kind::real;
  if (type.starts_with("hipintrin_half"))
    return Kind::half;
  return type.starts_with("hipintrin_bfloat16") ? Kind::bfloat16 : Kind::word;
}

bool is_float_pair(const Text& type) {
  return type == "hipintrin_float2" || type == "hipintrin_half2" || type == "hipintrin_bfloat162";
}

class Call {
public:
  Call(Writer& writer, const Function& function) : writer_(writer), function_(function) {}

  void write() {
    Text call = function_.name + "(";
    for (std::size_t index = 0; index < function_.parameters.size(); ++index)
      call += (index ? ", " : "") + argument(index);
    take_result(call + ")");
    for (const Text& output : outputs_)
      writer_.absorb(output);
  }

private:
  Text scalar(Kind kind) {
    const Spread spread = std::min(widest_, writer_.values.any_spread());
    const bool keeps_bits = function_.properties.keeps_bits;
    const Expression operand =
        keeps_bits ? writer_.values.plain(kind, spread) : writer_.values.computed(kind, spread);
    spread_ = std::max(spread_, operand.spread);
    return keeps_bits ? "tame(" + operand.text + ")" : operand.text;
  }

  Text pair(Kind kind, const Text& low, const Text& high) {
    const char* make = kind == Kind::single ? "make_float2("
                       : kind == Kind::half ? "__halves2half2("
                                            : "NativeBfloat162(";
    return make + low + ", " + high + ")";
  }

  Text argument(std::size_t index) {
    const Text& type = function_.parameters[index];
    if (type == "bool*") {
      outputs_.push_back(writer_.values.new_name("flag"));
      writer_.line("bool " + outputs_.back() + " = false;");
      return "&" + outputs_.back();
    }
    const Kind kind = kind_of(type);
    Text value = scalar(kind);
    if (is_float_pair(type))
      return pair(kind, value, scalar(kind));
    if (format_of(kind).is_float())
      return value;
    if (type.starts_with("hipintrin_"))
      return "from_bits<" + type.substr(type.find('_') + 1) + ">(" + value + ")";
    const Range range = function_.properties.ranges[index];
    const Text confined = range.is_all()
                              ? ""
                              : " % " + std::to_string(range.highest - range.lowest + 1) +
                                    (range.lowest ? " + " + std::to_string(range.lowest) : "");
    return "static_cast<" + type + ">(" + value + confined + ")";
  }

  void absorb_pair(Kind kind, const Text& value) {
    writer_.line(join({"absorb_pair<", type_of(kind), ">(", writer_.some_digest(), ", ", value,
                       ", &shared.cells[threadIdx.x]);"}));
  }

  void take_result(const Text& call) {
    const Kind kind = kind_of(function_.result);
    const bool is_narrow = format_of(kind).bits == 16;
    if (!is_float_pair(function_.result)) {
      const Text name = writer_.define(kind, {call, spread_});
      if (is_narrow && writer_.random.one_in(2)) {
        const Text other = writer_.values.plain(kind, writer_.values.any_spread()).text;
        absorb_pair(kind,
                    writer_.random.one_in(4) ? pair(kind, other, name) : pair(kind, name, other));
      }
      return;
    }
    const Text name = writer_.values.new_name("pair");
    writer_.line("const auto " + name + " = " + call + ";");
    if (is_narrow && writer_.random.one_in(2))
      return absorb_pair(kind, name);
    for (const char* member : {".x", ".y"})
      writer_.define(kind, {kind == Kind::half
                                ? (member[1] == 'x' ? "__low2half(" : "__high2half(") + name + ")"
                                : name + member,
                            spread_});
  }

  Writer& writer_;
  const Function& function_;
  // Without a cap, a call would seldom have only uniform operands.
  const Spread widest_ = writer_.random.one_in(4) ? Spread::uniform : Spread::per_lane;
  Spread spread_ = Spread::constant;
  std::vector<Text> outputs_;
};

} // namespace

void write_exact_call(Writer& writer, std::optional<Kind> result) {
  const auto operand = writer.random.one_in(4) ? std::nullopt : writer.values.loose_end();
  const auto suits = [&](const Function& function) {
    return result ? kind_of(function.result) == result && !is_float_pair(function.result)
                  : !operand || kind_of(function.parameters.front()) == operand;
  };
  const Function* function = nullptr;
  do
    function = &one_of(writer.random, one_of(writer.random, catalogue().exact));
  while (!suits(*function));
  Call(writer, *function).write();
}

Text write_approximation(Writer& writer) {
  const Function& function = one_of(writer.random, catalogue().approximate);
  const auto operand = [&] {
    return writer.values.computed(Kind::single, writer.values.any_spread()).text;
  };
  const bool has_outputs = function.result == "void";
  const bool is_binary = !has_outputs && function.parameters.size() == 2;
  writer.line(
      join({"const float2 x = make_float2(", operand(), ", ", is_binary ? operand() : "0", ");"}));
  writer.line("float2 y = make_float2(0, 0);");
  writer.line(has_outputs ? function.name + "(x.x, &y.x, &y.y);"
                          : "y.x = " + function.name + (is_binary ? "(x.x, x.y);" : "(x.x);"));
  writer.line("mine[approximated_arguments] = to_bits(x);");
  writer.line("mine[approximated_result] = to_bits(y);");
  return function.id;
}

} // namespace conformance::random_kernels
