#include "tools/check/code_object.h"

#include "tools/common/text.h"

#include <elf.h>

namespace conformance {
namespace {

// The id in the name of a function's kernel, or nothing.
std::string function_of(const std::string& symbol) {
  for (const std::string kind : {"run_", "constants_", "sweep_", "contended_"})
    if (symbol.starts_with(kind))
      return symbol.substr(kind.size());
  return "";
}

// These throw std::out_of_range for a file that is cut short.
std::string_view bytes_at(std::string_view file, std::size_t offset, std::size_t size) {
  const std::string_view bytes = file.substr(offset, size);
  if (bytes.size() != size)
    throw std::out_of_range("it is cut short");
  return bytes;
}

template <class T>
std::vector<T> table_at(std::string_view file, std::size_t offset, std::size_t size) {
  const std::string_view bytes = bytes_at(file, offset, size);
  std::vector<T> table(size / sizeof(T));
  bytes.copy(reinterpret_cast<char*>(table.data()), table.size() * sizeof(T));
  return table;
}

// Calls visit(name, is_function, bytes) for each symbol that has bytes in the file.
template <class Visit> void for_each_symbol(std::string_view file, const Visit& visit) {
  const Elf64_Ehdr header = table_at<Elf64_Ehdr>(file, 0, sizeof(Elf64_Ehdr)).front();
  const auto sections =
      table_at<Elf64_Shdr>(file, header.e_shoff, header.e_shnum * sizeof(Elf64_Shdr));
  for (const Elf64_Shdr& table : sections) {
    if (table.sh_type != SHT_SYMTAB)
      continue;
    const std::string_view names = file.substr(sections.at(table.sh_link).sh_offset);
    for (const Elf64_Sym& symbol : table_at<Elf64_Sym>(file, table.sh_offset, table.sh_size)) {
      if (symbol.st_shndx >= sections.size() || sections[symbol.st_shndx].sh_type != SHT_PROGBITS)
        continue;
      const Elf64_Shdr& section = sections[symbol.st_shndx];
      const std::string_view name = names.substr(symbol.st_name);
      visit(std::string(name.substr(0, name.find('\0'))), ELF64_ST_TYPE(symbol.st_info) == STT_FUNC,
            bytes_at(file, section.sh_offset + symbol.st_value - section.sh_addr, symbol.st_size));
    }
  }
}

} // namespace

CodeObject::CodeObject(std::filesystem::path path) : path_(std::move(path)) {
  try {
    for_each_symbol(tools::read_file(path_), [&](const std::string& name, bool is_function,
                                                 std::string_view bytes) {
      if (is_function)
        hash_by_function_[function_of(name)] += std::hash<std::string_view>()(bytes);
      else if (name == "conformance_toolchain")
        toolchain_ = bytes.substr(0, bytes.find('\0'));
    });
  } catch (const std::out_of_range&) {
    throw std::runtime_error(path_.string() + " is not a sound code object");
  }
  if (toolchain_.empty())
    throw std::runtime_error(path_.string() + " does not hold this suite's kernels");
}

std::string CodeObject::fingerprint(const Function& function) const {
  const auto hash_of = [&](const std::string& id) {
    const auto found = hash_by_function_.find(id);
    return found == hash_by_function_.end() ? 0 : found->second;
  };
  return hex(hash_of(function.id) + hash_of(""), 64);
}

} // namespace conformance
