// How all 2^32 inputs of a function are visited and digested, on the device and on the host.
//
// A block is the work of 256 threads, each on a run of 4096 inputs. No lane talks to another, so
// the digest is the same on any wave size.
#pragma once

#include "conformance/common/signature.h"

namespace conformance::sweep {

inline constexpr std::uint32_t inputs_per_thread = 4096;
inline constexpr std::uint32_t threads_per_block = 256;
inline constexpr std::uint32_t block_length = inputs_per_thread * threads_per_block;
inline constexpr std::uint32_t block_count = (Word{1} << 32) / block_length;

// Narrower inputs fit one ordinary batch.
constexpr bool applies_to(const Signature& signature) {
  return signature.input_bits() > 16 && signature.input_bits() <= 32;
}

// An odd stride visits every word once, and spreads each block over all signs and exponents.
inline constexpr std::uint32_t stride = 0x9e3779b1;
constexpr std::uint32_t word_at(std::uint32_t position) { return position * stride; }

// Three instructions, or four for a 64-bit result. Each step is a bijection of the digest and of
// either half of the result, so one wrong half always shows. The rotation brings the top bit down,
// as a product alone would let two wrong signs cancel.
constexpr std::uint32_t absorb(std::uint32_t digest, Word result) {
  const std::uint32_t product = (digest ^ static_cast<std::uint32_t>(result)) * 0x85ebca6bU;
#ifdef __clang__ // which would fold two shifts into the product, for twice the instructions
  const std::uint32_t rotated = __builtin_rotateleft32(product, 15);
#else
  const std::uint32_t rotated = std::rotl(product, 15);
#endif
  return rotated + static_cast<std::uint32_t>(result >> 32);
}
constexpr std::uint32_t absorb(std::uint32_t digest, Wide result) {
  return absorb(absorb(digest, static_cast<Word>(result)), static_cast<Word>(result >> 64));
}
inline constexpr std::uint32_t empty_digest = 1;

} // namespace conformance::sweep
