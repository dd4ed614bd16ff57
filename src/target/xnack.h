// Apart from isa.h, as libm.bc needs it too, and is built for no processor in particular.
#pragma once

#include <hip/hipintrin/detail/target.h>

namespace hipintrin::target {

// With XNACK, a page fault replays a whole run of memory instructions.
constexpr bool has_soft_clauses = HIPINTRIN_ISA < 0x1030;

} // namespace hipintrin::target
