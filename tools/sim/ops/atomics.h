#pragma once

#include "support/integers.h"

#include <string>

namespace hipintrin::sim {

/// A read-modify-write operation, in any address space.
struct Atomic {
  /// Returns the old value.
  u64 (*apply)(std::byte* target, u64 data, u64 second);
  u32 bytes;
  bool takes_second; ///< A comparand, or mskor's bits.
};

/// `name` is the part of a mnemonic that gives the operation and the type, such as "smin_x2" or
/// "add_f32". Null if it is no atomic.
const Atomic* find_atomic(const std::string& name);

} // namespace hipintrin::sim
