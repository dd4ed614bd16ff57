// The half and bfloat16 groups.
#include "conformance/reference/reference.h"

namespace reference {
namespace {

using conformance::from_word;
using conformance::to_word;
using Float2 = conformance::hipintrin_float2;

template <class To, class From> To nearest(From x) {
  return to_float<To>(Rounding::nearest_even, x);
}

template <class Narrow> class Conversions {
public:
  Conversions(References& references, std::string name)
      : references_(references), name_(std::move(name)) {}

  void add_all() const {
    add("double2" + name_, nearest<Narrow, double>);
    add("float2" + name_, nearest<Narrow, float>);
    add(name_ + "2float", nearest<float, Narrow>);
    references_.add_directed("float2" + name_, to_float<Narrow, float>, {.keeps_subnormals = true});
    add_integer<short>("short");
    add_integer<unsigned short>("ushort");
    add_integer<int>("int");
    add_integer<unsigned>("uint");
    add_integer<long long>("ll");
    add_integer<unsigned long long>("ull");
    add(name_ + "2char_rz", truncate<signed char>);
    add(name_ + "2uchar_rz", truncate<unsigned char>);
    add_casts<short>("short");
    add_casts<unsigned short>("ushort");
    add_pairs();
  }

private:
  using Pair = conformance::Vector<Narrow, 2>;

  template <class Function> void add(const std::string& id, Function function) const {
    references_.add(id, function, {.keeps_subnormals = true});
  }

  template <class Integer> static Integer truncate(Narrow x) {
    return to_integer<Integer>(Rounding::toward_zero, x);
  }

  template <class Integer> void add_integer(const std::string& integer) const {
    references_.add_directed(name_ + "2" + integer,
                             [](Rounding mode, Narrow x) { return to_integer<Integer>(mode, x); });
    references_.add_directed(integer + "2" + name_, to_float<Narrow, Integer>);
  }

  template <class Integer> void add_casts(const std::string& integer) const {
    add(name_ + "_as_" + integer, [](Narrow x) { return from_word<Integer>(to_word(x)); });
    add(integer + "_as_" + name_, [](Integer x) { return from_word<Narrow>(to_word(x)); });
  }

  static Pair narrow_both(float low, float high) {
    return {{nearest<Narrow>(low), nearest<Narrow>(high)}};
  }
  static float low(Pair x) { return nearest<float>(x.lanes[0]); }
  static float high(Pair x) { return nearest<float>(x.lanes[1]); }

  void add_pairs() const {
    const std::string pair = name_ + "2";
    add("floats2" + pair + "_rn", narrow_both);
    add("float2" + pair + "_rn", [](float x) { return narrow_both(x, x); });
    add("float22" + pair + "_rn", [](Float2 x) { return narrow_both(x.lanes[0], x.lanes[1]); });
    add("low2float_" + pair, low);
    add("high2float_" + pair, high);
    add(pair + "2float2", [](Pair x) { return Float2{{low(x), high(x)}}; });
  }

  References& references_;
  std::string name_;
};

} // namespace

void add_half(References& references) {
  Conversions<conformance::Half>(references, "half").add_all();
}

void add_bfloat16(References& references) {
  Conversions<conformance::Bfloat16>(references, "bfloat16").add_all();
}

} // namespace reference
