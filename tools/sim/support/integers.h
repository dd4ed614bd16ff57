#pragma once

#include <cstddef>
#include <cstdint>

namespace hipintrin::sim {

// The ISA manuals' names for the integer types.
using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using u128 = unsigned __int128;
using i8 = std::int8_t;
using i16 = std::int16_t;
using i32 = std::int32_t;
using i64 = std::int64_t;

constexpr u64 low_bits(unsigned count) { return count >= 64 ? ~u64{0} : (u64{1} << count) - 1; }

constexpr u32 bit_field(u32 word, unsigned offset, unsigned width) {
  return word >> offset & low_bits(width);
}

constexpr u64 align_up(u64 value, u64 alignment) {
  return (value + alignment - 1) / alignment * alignment;
}

inline u64 address_of(const void* pointer) { return reinterpret_cast<u64>(pointer); }

template <class T = std::byte> T* pointer_to(u64 address) { return reinterpret_cast<T*>(address); }

} // namespace hipintrin::sim
