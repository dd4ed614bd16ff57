// The unit that is compiled to bitcode, once for each ISA. Each group of functions has a folder
// here, but for the bodies that the host needs too, which are in include/hip/hipintrin/portable/.

// Only the caller knows which arguments are constant, so everything is inlined into it. Nor may a
// helper outlive inlining: it has no suffix, and one ISA's copy would serve them all.
#pragma clang attribute push(__attribute__((always_inline)), apply_to = function)

#include "generated/groups.inc"

#pragma clang attribute pop
