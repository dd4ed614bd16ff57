// Apart from isa.h, as libm.bc needs it too, and is built for no processor in particular.
#pragma once

namespace hipintrin::target {

// With XNACK, a page fault replays a whole run of memory instructions.
#if (defined(__GFX10__) && !defined(__gfx1010__)) || defined(__GFX11__) || defined(__GFX12__)
constexpr bool has_soft_clauses = false;
#else
constexpr bool has_soft_clauses = true;
#endif

} // namespace hipintrin::target
