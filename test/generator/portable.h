#pragma once

namespace hipintrin::portable {
inline unsigned swap_members(unsigned x) { return x >> 16 | x << 16; }
} // namespace hipintrin::portable
