// The signatures of samples.hip: shapes that the harness must take.
#pragma once

#include "conformance/common/catalogue.h"

namespace conformance::samples {

using Floats = Vector<float, 4>;
using Doubles = Vector<double, 4>;
using Sign = Enum<struct sign_tag>;

using NarrowFour = Caller<Floats(Doubles)>;
using Widen = Caller<float(Narrow<e4m3>, Sign)>;
using WidenNegated = Caller<float(Narrow<e4m3>)>;
using Add = unsigned(unsigned, unsigned);
using StoreByte = unsigned char(unsigned char, unsigned char);

} // namespace conformance::samples
