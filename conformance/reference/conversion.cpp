#include "conformance/reference/reference.h"

namespace reference {
namespace {

template <class Integer, class Float>
void add_both_ways(References& references, const std::string& integer, const std::string& real) {
  references.add_directed(real + "2" + integer,
                          [](Rounding mode, Float x) { return to_integer<Integer>(mode, x); });
  if constexpr (sizeof(Integer) < sizeof(Float))
    references.add(integer + "2" + real + "_rn",
                   [](Integer x) { return to_float<Float>(Rounding::nearest_even, x); });
  else
    references.add_directed(integer + "2" + real, to_float<Float, Integer>);
}

template <class Float> void add_format(References& references, const std::string& real) {
  add_both_ways<int, Float>(references, "int", real);
  add_both_ways<unsigned, Float>(references, "uint", real);
  add_both_ways<long long, Float>(references, "ll", real);
  add_both_ways<unsigned long long, Float>(references, "ull", real);
}

template <class Integer> void add_narrow(References& references, const std::string& integer) {
  references.add_directed("float2" + integer, to_integer<Integer, float>);
  references.add_directed("double2" + integer, to_integer<Integer, double>);
}

} // namespace

void add_conversion(References& references) {
  add_format<float>(references, "float");
  add_format<double>(references, "double");
  references.add_directed("double2float", to_float<float, double>);
  add_narrow<signed char>(references, "char");
  add_narrow<unsigned char>(references, "uchar");
  add_narrow<short>(references, "short");
  add_narrow<unsigned short>(references, "ushort");
}

} // namespace reference
