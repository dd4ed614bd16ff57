#pragma once

#include "isa/target.h"
#include "loader/kernel.h"
#include "machine/memory.h"

#include <list>
#include <map>

namespace hipintrin::sim {

struct Symbol {
  u64 address = 0, size = 0;
  bool is_function = false;
};

/// An ELF code object, loaded and relocated as ROCm's loader would.
class CodeObject {
public:
  /// Throws BadImage. Nothing refers to `elf` afterwards.
  CodeObject(std::string_view elf, const Target& target, MemoryMap& memory);
  ~CodeObject();

  const Target& target() const { return target_; }
  const std::vector<Kernel>& kernels() const { return kernels_; }
  /// Null if there is none of that name.
  const Kernel* find_kernel(std::string_view name) const;
  const Symbol* find_symbol(const std::string& name) const;
  /// An address as a disassembly of the file shows it, and as function+offset.
  std::string locate(u64 address) const;

private:
  class Loader;

  const Target& target_;
  Bytes image_;
  u64 base_ = 0;
  std::list<Mapping> segments_;
  std::map<std::string, Symbol> symbols_;
  std::vector<Kernel> kernels_;
  std::map<u32, std::unique_ptr<Program>> programs_; ///< By wave size.
};

} // namespace hipintrin::sim
