#include "loader/code_object.h"

#include "loader/image.h"
#include "loader/metadata.h"
#include "support/diagnostics.h"
#include "support/settings.h"
#include "translate/program.h"

#include <llvm/Object/ELF.h>

namespace hipintrin::sim {
namespace {

namespace elf = llvm::ELF;
using ElfFile = llvm::object::ELF64LEFile;

[[noreturn]] void reject(const std::string& reason) {
  throw BadImage("the code object is truncated or damaged: " + reason);
}

template <class T> T checked(llvm::Expected<T> value) {
  if (!value)
    reject(toString(value.takeError()));
  return std::move(*value);
}

/// The section headers come last. Copying no further also aligns the file, as LLVM requires.
std::string whole_file(std::string_view bytes) {
  elf::Elf64_Ehdr header;
  std::memcpy(&header, bytes.data(), sizeof header);
  constexpr u64 largest = u64{1} << 32;
  const u64 size = header.e_shoff + u64{header.e_shnum} * header.e_shentsize;
  if (header.e_shoff > largest || size > bytes.size())
    reject(printed("it should have %lu bytes, and has %zu", size, bytes.size()));
  if (header.e_type != elf::ET_DYN)
    throw BadImage("the code object is not linked; link it with ld.lld -shared");
  if (header.e_ident[elf::EI_OSABI] != elf::ELFOSABI_AMDGPU_HSA ||
      header.e_ident[elf::EI_ABIVERSION] < elf::ELFABIVERSION_AMDGPU_HSA_V4)
    throw BadImage("the code object is not for amdhsa, version 4 or later");
  return std::string(bytes.substr(0, size));
}

} // namespace

class CodeObject::Loader {
public:
  Loader(CodeObject& object, std::string_view bytes)
      : object_(object), bytes_(whole_file(bytes)), file_(checked(ElfFile::create(bytes_))) {}

  void load(MemoryMap& memory) {
    load_segments(memory);
    for (const auto& section : checked(file_.sections())) {
      if (section.sh_type == elf::SHT_SYMTAB || section.sh_type == elf::SHT_DYNSYM)
        read_symbols(section);
      else if (section.sh_type == elf::SHT_RELA && section.sh_flags & elf::SHF_ALLOC)
        relocate(section);
    }
    for (const auto& section : checked(file_.sections()))
      if (section.sh_type == elf::SHT_NOTE)
        read_notes(section);
  }

private:
  u64 base() const { return object_.base_; }

  u64 loaded(u64 offset, u64 size) const {
    if (!Region{0, size_}.contains(offset, size))
      reject(printed("address 0x%lx lies outside it", offset));
    return base() + offset;
  }

  void load_segments(MemoryMap& memory) {
    constexpr u64 largest = u64{1} << 34, page = 4096;
    std::vector<ElfFile::Elf_Phdr> segments;
    for (const auto& segment : checked(file_.program_headers())) {
      if (segment.p_type != elf::PT_LOAD || segment.p_memsz == 0)
        continue;
      if (segment.p_vaddr < size_ ||
          !Region{0, largest}.contains(segment.p_vaddr, segment.p_memsz) ||
          segment.p_filesz > segment.p_memsz)
        reject("a segment is out of place");
      size_ = segment.p_vaddr + segment.p_memsz;
      segments.push_back(segment);
    }
    // calloc leaves the pages of a large variable untouched until it is used.
    object_.image_.reset(static_cast<std::byte*>(std::calloc(size_ + page, 1)));
    object_.base_ = align_up(address_of(object_.image_.get()), page);
    if (!object_.image_)
      throw BadImage("the code object is too large for this machine's memory");
    for (const auto& segment : segments) {
      const u64 begin = base() + segment.p_vaddr;
      const auto contents = checked(file_.getSegmentContents(segment));
      llvm::copy(contents, pointer_to<u8>(begin));
      const Region region{begin, segment.p_memsz,
                          segment.p_flags & elf::PF_W ? Region::Kind::variables
                                                      : Region::Kind::constants};
      object_.segments_.emplace_back(memory, region);
      if (segment.p_flags & elf::PF_X)
        code_ = region;
    }
  }

  void read_symbols(const ElfFile::Elf_Shdr& section) {
    const llvm::StringRef names = checked(file_.getStringTableForSymtab(section));
    for (const auto& symbol : checked(file_.symbols(&section)))
      if (symbol.isDefined() && !symbol.isAbsolute() &&
          (symbol.getType() == elf::STT_FUNC || symbol.getType() == elf::STT_OBJECT))
        object_.symbols_.try_emplace(checked(symbol.getName(names)).str(),
                                     Symbol{loaded(symbol.st_value, symbol.st_size), symbol.st_size,
                                            symbol.getType() == elf::STT_FUNC});
  }

  void relocate(const ElfFile::Elf_Shdr& section) {
    const auto* table = checked(file_.getSection(section.sh_link));
    for (const auto& relocation : checked(file_.relas(section))) {
      const u32 type = relocation.getType(false);
      if (type != elf::R_AMDGPU_RELATIVE64 && type != elf::R_AMDGPU_ABS64)
        throw BadImage(printed("relocation type %u is not simulated", type));
      u64 value = base() + relocation.r_addend;
      if (const auto* symbol = checked(file_.getRelocationSymbol(relocation, table))) {
        if (symbol->isUndefined() && symbol->getBinding() != elf::STB_WEAK)
          throw BadImage(
              "the code object has the undefined symbol " +
              checked(symbol->getName(checked(file_.getStringTableForSymtab(*table)))).str());
        value = symbol->isUndefined() ? 0 : value + symbol->st_value;
      }
      std::memcpy(pointer_to(loaded(relocation.r_offset, sizeof value)), &value, sizeof value);
    }
  }

  void read_notes(const ElfFile::Elf_Shdr& section) {
    constexpr std::size_t alignment = 4;
    if (section.sh_offset % alignment != 0 || section.sh_addralign != alignment)
      reject("a note is misaligned");
    std::vector<llvm::StringRef> found;
    llvm::Error error = llvm::Error::success();
    for (const auto& note : file_.notes(section, error))
      if (note.getName() == "AMDGPU" && note.getType() == elf::NT_AMDGPU_METADATA)
        found.push_back(note.getDescAsStringRef(alignment));
    if (error)
      reject(toString(std::move(error)));
    for (const llvm::StringRef note : found)
      for (KernelMetadata& metadata : read_metadata(note))
        add_kernel(metadata.kernel, metadata.descriptor_symbol);
  }

  /// Code for any XNACK setting nearly always runs with it off.
  bool may_replay() const {
    const u32 xnack = file_.getHeader().e_flags & elf::EF_AMDGPU_FEATURE_XNACK_V4;
    return xnack == elf::EF_AMDGPU_FEATURE_XNACK_ON_V4 ||
           (xnack == elf::EF_AMDGPU_FEATURE_XNACK_ANY_V4 &&
            settings().hazards != HazardPolicy::lenient);
  }

  void add_kernel(Kernel& kernel, const std::string& descriptor_symbol) {
    const Symbol* descriptor = object_.find_symbol(descriptor_symbol);
    if (!descriptor || descriptor->size != kernel_descriptor_bytes)
      reject("kernel " + kernel.name + " has no descriptor");
    read_descriptor(kernel, descriptor->address, object_.target_);
    if (!code_.contains(kernel.entry, sizeof(u32)))
      reject("kernel " + kernel.name + " has no code");
    auto& program = object_.programs_[kernel.wave_size];
    if (!program)
      program = std::make_unique<Program>(object_.target_, kernel.wave_size, may_replay(),
                                          code_.begin, code_.begin + code_.size);
    kernel.owner = &object_;
    kernel.program = program.get();
    object_.kernels_.push_back(std::move(kernel));
  }

  CodeObject& object_;
  const std::string bytes_;
  const ElfFile file_;
  u64 size_ = 0;
  Region code_;
};

CodeObject::CodeObject(std::string_view elf, const Target& target, MemoryMap& memory)
    : target_(target) {
  Loader(*this, elf).load(memory);
}

CodeObject::~CodeObject() = default;

const Kernel* CodeObject::find_kernel(std::string_view name) const {
  const auto found = std::ranges::find(kernels_, name, &Kernel::name);
  return found == kernels_.end() ? nullptr : &*found;
}

const Symbol* CodeObject::find_symbol(const std::string& name) const {
  const auto found = symbols_.find(name);
  return found == symbols_.end() ? nullptr : &found->second;
}

std::string CodeObject::locate(u64 address) const {
  std::string place = printed("0x%lx", address - base_);
  for (const auto& [name, symbol] : symbols_)
    if (symbol.is_function && address - symbol.address < symbol.size)
      return place + printed(" <%s+0x%lx>", name.c_str(), address - symbol.address);
  return place;
}

} // namespace hipintrin::sim
