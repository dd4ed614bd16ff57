#pragma once

#include "isa/target.h"
#include "loader/kernel.h"

namespace hipintrin::sim {

constexpr u64 kernel_descriptor_bytes = 64;

struct KernelMetadata {
  Kernel kernel;
  std::string descriptor_symbol;
};

// Both throw BadImage.
/// Reads the MessagePack note of a code object.
std::vector<KernelMetadata> read_metadata(std::string_view note);
/// Completes `kernel` from its loaded descriptor.
void read_descriptor(Kernel& kernel, u64 address, const Target& target);

} // namespace hipintrin::sim
