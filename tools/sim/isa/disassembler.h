#pragma once

#include "isa/instruction.h"
#include "isa/target.h"

namespace hipintrin::sim {

/// The LLVM subtarget features with which instructions are printed, and can be assembled again.
std::string assembly_features(const Target& target, unsigned wave_size);

class Disassembler {
public:
  Disassembler(const Target& target, unsigned wave_size);
  ~Disassembler();
  Disassembler(const Disassembler&) = delete;
  Disassembler& operator=(const Disassembler&) = delete;

  /// Reads no further than `limit`. Bytes that are no instruction come back as a `.long`.
  Instruction decode(u64 address, u64 limit);

private:
  void* context_;
};

} // namespace hipintrin::sim
