// Values as reports show them.
#pragma once

#include "conformance/common/values.h"

#include <string>

namespace conformance {

// Zero-padded to `bits`, with its 0x.
std::string hex(Wide value, unsigned bits);

// In hex, with the value beside it where it is one float.
std::string show(Layout layout, Wide value);

} // namespace conformance
