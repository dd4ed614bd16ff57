#include "conformance/reference/reference.h"

namespace reference {
namespace {

using conformance::from_word;
using conformance::to_word;

template <class To, class From> To same_bits(From value) { return from_word<To>(to_word(value)); }

} // namespace

void add_cast(References& references) {
  references.add("float_as_int", same_bits<int, float>);
  references.add("float_as_uint", same_bits<unsigned, float>);
  references.add("int_as_float", same_bits<float, int>);
  references.add("uint_as_float", same_bits<float, unsigned>);
  references.add("double_as_longlong", same_bits<long long, double>);
  references.add("longlong_as_double", same_bits<double, long long>);
  references.add("double2hiint", [](double x) { return from_word<int>(to_word(x) >> 32); });
  references.add("double2loint", [](double x) { return from_word<int>(to_word(x)); });
  references.add("hiloint2double", [](int high, int low) {
    return from_word<double>(to_word(high) << 32 | to_word(low));
  });
}

} // namespace reference
