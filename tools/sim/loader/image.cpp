#include "loader/image.h"

#include "support/diagnostics.h"

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Object/OffloadBundle.h>
#include <llvm/Support/DataExtractor.h>

namespace hipintrin::sim {
namespace {

constexpr std::string_view bundle_magic = "__CLANG_OFFLOAD_BUNDLE__", compressed_magic = "CCOB";

std::string processor_of_elf(std::string_view bytes) {
  llvm::ELF::Elf64_Ehdr header;
  if (bytes.size() < sizeof header)
    throw BadImage("the code object is truncated");
  std::memcpy(&header, bytes.data(), sizeof header);
  if (header.getFileClass() != llvm::ELF::ELFCLASS64 || header.e_machine != llvm::ELF::EM_AMDGPU)
    throw BadImage("this is an ELF file for another machine, not an AMD GPU code object");
  const u32 machine = header.e_flags & llvm::ELF::EF_AMDGPU_MACH;
  const std::string_view processor = processor_of_elf_machine(machine);
  return processor.empty() ? printed("AMD GPU model 0x%x", machine) : std::string(processor);
}

std::string decompress(std::string_view bytes) {
  // From version 2 on, the header gives the bundle's size.
  const llvm::DataExtractor header(bytes, true, 8);
  u64 position = compressed_magic.size();
  const u16 version = header.getU16(&position);
  position += sizeof(u16);
  const u64 size = version < 2 ? bytes.size() : header.getUnsigned(&position, version == 2 ? 4 : 8);
  constexpr u64 largest = u64{1} << 32;
  const u64 full_size = header.getUnsigned(&position, version <= 2 ? 4 : 8);
  if (size > bytes.size() || full_size > largest)
    throw BadImage("the compressed offload bundle is truncated or damaged");
  auto buffer = llvm::object::CompressedOffloadBundle::decompress(
      *llvm::MemoryBuffer::getMemBuffer(bytes.substr(0, size), "", false));
  if (!buffer)
    throw BadImage("the compressed offload bundle is damaged: " + toString(buffer.takeError()));
  return (*buffer)->getBuffer().str();
}

} // namespace

Image::Image(std::string_view bytes) {
  if (bytes.starts_with(compressed_magic))
    bytes = decompressed_ = decompress(bytes);
  if (bytes.starts_with(bundle_magic))
    read_bundle(bytes);
  else if (bytes.starts_with(llvm::ELF::ElfMagic))
    entries_.push_back({processor_of_elf(bytes), bytes});
  else
    throw BadImage("this is neither an ELF code object nor an offload bundle");
}

void Image::read_bundle(std::string_view bytes) {
  llvm::DataExtractor data(bytes, true, 8);
  llvm::DataExtractor::Cursor cursor(bundle_magic.size());
  bool is_whole = true;
  for (u64 left = data.getU64(cursor); cursor && is_whole && left > 0; --left) {
    const u64 offset = data.getU64(cursor), size = data.getU64(cursor);
    // Such as hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-
    const llvm::StringRef id = data.getBytes(cursor, data.getU64(cursor));
    is_whole = !id.empty() && offset <= bytes.size() && size <= bytes.size() - offset;
    if (is_whole && id.contains("-amdgcn-"))
      entries_.push_back(
          {id.substr(id.find("gfx")).split(':').first.str(), bytes.substr(offset, size)});
  }
  if (llvm::errorToBool(cursor.takeError()) || !is_whole)
    throw BadImage("the offload bundle is truncated or damaged");
}

std::string Image::processors() const {
  std::string list;
  for (const Entry& entry : entries_)
    list += (list.empty() ? "" : ", ") + entry.processor;
  return list.empty() ? "no AMD GPU" : list;
}

const Target& Image::first_target() const {
  for (const Entry& entry : entries_)
    if (const Target* target = find_target_running(entry.processor))
      return *target;
  throw WrongTarget("it was built for " + processors() + ", and the simulator runs " +
                    target_names());
}

std::string_view Image::code_for(const Target& target) const {
  for (const std::string_view processor : {target.name, target.generic_name})
    for (const Entry& entry : entries_)
      if (!processor.empty() && entry.processor == processor) {
        if (!entry.code.starts_with(llvm::ELF::ElfMagic) ||
            processor_of_elf(entry.code) != processor)
          throw BadImage("the offload bundle's entry for " + entry.processor +
                         " is no code object for it");
        return entry.code;
      }
  throw WrongTarget(printed("it was not built for %s, only for %s; add --offload-arch=%s",
                            target.name, processors().c_str(), target.name));
}

std::string_view readable_bytes_at(const void* start) {
  const auto maps = llvm::MemoryBuffer::getFileAsStream("/proc/self/maps");
  u64 limit = address_of(start);
  for (llvm::StringRef rest = maps ? (*maps)->getBuffer() : ""; !rest.empty();) {
    u64 begin = 0, end = 0;
    if (!rest.consumeInteger(16, begin) && rest.consume_front("-") &&
        !rest.consumeInteger(16, end) && rest.starts_with(" r") && begin <= limit && limit < end)
      limit = end;
    rest = rest.split('\n').second;
  }
  return {static_cast<const char*>(start), limit - address_of(start)};
}

} // namespace hipintrin::sim
