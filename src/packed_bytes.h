// Wrapping arithmetic on the four bytes of a word.
#pragma once

#include "entry.h"
#include "support/types.h"

namespace hipintrin {

constexpr u32 byte_signs = 0x80'80'80'80;

// The low seven bits of each byte cannot carry out of it; the top bit is then a plain xor.
inline u32 add_bytes(u32 a, u32 b) {
  return ((a & ~byte_signs) + (b & ~byte_signs)) ^ ((a ^ b) & byte_signs);
}

// With its top bit set, no byte of the minuend borrows from the next.
inline u32 subtract_bytes(u32 a, u32 b) {
  return ((a | byte_signs) - (b & ~byte_signs)) ^ (~(a ^ b) & byte_signs);
}

// The low byte of a 16-bit product depends on the low bytes alone.
inline u32 multiply_bytes(u32 a, u32 b) {
  using Halves = Vector<u16, 2>;
  constexpr u32 odd_bytes = 0xff'00'ff'00;
  const Halves even = bit_cast<Halves>(a) * bit_cast<Halves>(b);
  const Halves odd = (bit_cast<Halves>(a) >> 8) * bit_cast<Halves>(b & odd_bytes);
  return (bit_cast<u32>(even) & ~odd_bytes) | bit_cast<u32>(odd);
}

u32 entry::__hip_hc_add8pk(u32 a, u32 b) { return add_bytes(a, b); }
u32 entry::__hip_hc_sub8pk(u32 a, u32 b) { return subtract_bytes(a, b); }
u32 entry::__hip_hc_mul8pk(u32 a, u32 b) { return multiply_bytes(a, b); }

} // namespace hipintrin
