// Calls of the catalogue's scalar functions.
#pragma once

#include "test/random/writer.h"

namespace conformance::random_kernels {

// Most take the latest value further, unless they must give a kind of result.
void write_exact_call(Writer& writer, std::optional<Kind> result = {});

// Stores its arguments and its result for the host to judge. Returns the function's id.
Text write_approximation(Writer& writer);

} // namespace conformance::random_kernels
