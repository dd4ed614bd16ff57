#include "test/random/warp_calls.h"

namespace conformance::random_kernels {
namespace {

class WarpCall {
public:
  WarpCall(Writer& writer, const Lanes& lanes) : writer_(writer), lanes_(lanes) {}

  void write() {
    switch (random_.below(10)) {
    case 0:
      return vote();
    case 1:
      return match();
    case 2:
      return reduce();
    case 3:
      return exchange();
    case 4:
      return lanes_.are_all ? butterfly() : reduce();
    default:
      return shuffle();
    }
  }

private:
  Text operand(Kind kind) { return values_.plain(kind, values_.any_spread()).text; }
  Text call(const Text& name, const Text& arguments) const {
    return "__" + name + "_sync(lanes(" + lanes_.mask + "), " + arguments + ")";
  }
  void define(Kind kind, const Text& text) { writer_.define(kind, {text, Spread::per_lane}); }

  // `read` where the source lane is there, and otherwise `own`.
  void define_if_present(Kind kind, const Text& read, const Text& source, const Text& own) {
    if (lanes_.are_all)
      return define(kind, read);
    const Text name = values_.new_name("read");
    writer_.line("const " + type_of(kind) + " " + name + " = " + read + ";");
    define(kind, "ballot(" + lanes_.mask + ", true) >> " + source + " & 1 ? " + name + " : " + own);
  }

  void shuffle() {
    const Kind kind = random_.pick(
        {Kind::word, Kind::word, Kind::single, Kind::single, Kind::wide, Kind::real, Kind::half});
    const Text name = random_.pick({"shfl", "shfl_up", "shfl_down", "shfl_xor"});
    const Text value = operand(kind);
    const Text lane = random_.one_in(4)   ? operand(Kind::word) + " % 32"
                      : random_.one_in(2) ? std::to_string(random_.below(32))
                                          : std::to_string(1 << random_.below(5));
    const Text pattern = lane + ", " + random_.pick({"32", "32", "32", "16", "8", "4", "2"});
    define_if_present(kind, call(name, value + ", " + pattern),
                      "source_of_" + name + "(lane, " + pattern + ")", value);
  }

  void butterfly() {
    const Kind kind = random_.pick({Kind::word, Kind::single});
    const Text sum = values_.new_name("sum");
    writer_.line(type_of(kind) + " " + sum + " = " + values_.plain(kind, Spread::per_lane).text +
                 ";");
    writer_.line("for (int step = 16; step > 0; step /= 2)");
    writer_.line(join({"  ", sum, random_.pick({" += ", " += ", " -= "}),
                       call(random_.pick({"shfl_xor", "shfl_down"}), sum + ", step, 32"), ";"}));
    define(kind, sum);
  }

  void vote() {
    const Text condition = values_.condition(Spread::per_lane).text;
    define(Kind::word, random_.one_in(2)
                           ? "ballot(" + lanes_.mask + ", " + condition + ")"
                           : call(random_.pick({"any", "all", "uni"}), condition) + " != 0");
  }

  void match() {
    const Kind kind = random_.pick({Kind::word, Kind::wide, Kind::single});
    const Text value =
        kind == Kind::single ? "tame(" + operand(kind) + ")" : operand(kind) + " % 5";
    if (random_.one_in(2))
      return define(Kind::word, "own(" + call("match_any", value) + ")");
    const Text equal = values_.new_name("equal");
    writer_.line("int " + equal + " = 0;");
    writer_.line(call("match_all", value + ", &" + equal) + ";");
    define(Kind::word, equal + " != 0");
  }

  void reduce() {
    const Text name = random_.pick({"add", "min", "max", "and", "or", "xor"});
    const Text value = operand(Kind::word);
    const bool is_signed = name.starts_with('m') && random_.one_in(2);
    define(Kind::word,
           call("reduce_" + name, is_signed ? "static_cast<int>(" + value + ")" : value));
  }

  void exchange() {
    const Text value = operand(Kind::word);
    const Text flip = std::to_string(random_.below(32));
    const Text sync = "__syncwarp(lanes(" + lanes_.mask + "));";
    writer_.line("shared.cells[threadIdx.x] = " + value + ";");
    writer_.line(sync);
    define_if_present(Kind::word, "shared.cells[threadIdx.x ^ " + flip + "]",
                      "(lane ^ " + flip + ")", value);
    writer_.line(sync);
  }

  Writer& writer_;
  Random& random_ = writer_.random;
  Values& values_ = writer_.values;
  const Lanes& lanes_;
};

} // namespace

void write_warp_call(Writer& writer, const Lanes& lanes) { WarpCall(writer, lanes).write(); }

} // namespace conformance::random_kernels
