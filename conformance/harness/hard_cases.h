#pragma once

#include "conformance/common/signature.h"

#include <vector>

namespace conformance {

// Inputs whose quotient (for two floats or doubles) or square root (for one) misses a rounding
// boundary by the least amounts possible. An almost correct algorithm fails only on these, and
// chance would never draw one of the doubles. Empty for any other signature.
std::vector<Input> hard_rounding_inputs(const Signature& signature);

} // namespace conformance
