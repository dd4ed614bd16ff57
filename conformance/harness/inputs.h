// The run-time inputs of scalar functions. They depend on the signature alone. The records hold
// results for them, so a change here needs a new recording.
#pragma once

#include "conformance/common/signature.h"

#include <vector>

namespace conformance {

// Every input if they have 16 bits or fewer. Otherwise the edge values in every combination and,
// for a lone argument, simple patterns at every exponent or bit position.
std::vector<Input> edge_inputs(const Signature& signature);

// Weighted towards ties, boundaries, subnormals, cancellation and overflow.
std::vector<Input> seeded_inputs(const Signature& signature, Word seed, unsigned count);

} // namespace conformance
