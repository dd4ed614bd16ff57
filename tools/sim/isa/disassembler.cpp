#include "isa/disassembler.h"

#include "support/diagnostics.h"

#include <cstring>
#include <llvm-c/Disassembler.h>
#include <llvm-c/Target.h>

namespace hipintrin::sim {

std::string assembly_features(const Target& target, unsigned wave_size) {
  return printed("+wavefrontsize%u%s", wave_size,
                 target.generation >= Generation::gfx11 ? ",+real-true16" : "");
}

Disassembler::Disassembler(const Target& target, unsigned wave_size) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUDisassembler();
  context_ = LLVMCreateDisasmCPUFeatures("amdgcn-amd-amdhsa", target.name,
                                         assembly_features(target, wave_size).c_str(), nullptr, 0,
                                         nullptr, nullptr);
  if (!context_)
    stop(printed("this LLVM cannot disassemble %s code", target.name));
}

Disassembler::~Disassembler() { LLVMDisasmDispose(context_); }

Instruction Disassembler::decode(u64 address, u64 limit) {
  u32 first_word = 0;
  std::memcpy(&first_word, pointer_to(address), sizeof first_word);
  char text[512];
  const u32 size = LLVMDisasmInstruction(context_, pointer_to<u8>(address), limit - address, 0,
                                         text, sizeof text);
  if (size == 0)
    return {address, sizeof first_word, 0, printed(".long 0x%08x", first_word)};
  std::string trimmed = text + std::strspn(text, " \t");
  trimmed.erase(trimmed.find_last_not_of(' ') + 1);
  return {address, size, static_cast<u16>(first_word), trimmed};
}

} // namespace hipintrin::sim
