#include "tools/check/code_object.h"

#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Support/xxhash.h>

namespace conformance {
namespace {

// The id in the name of a row's kernel, or nothing.
std::string row_of(llvm::StringRef symbol) {
  const auto [kind, id] = symbol.split('_');
  return kind == "run" || kind == "constants" || kind == "sweep" ? id.str() : "";
}

} // namespace

CodeObject::CodeObject(std::filesystem::path path) : path_(std::move(path)) {
  const auto take = [&]<class T>(llvm::Expected<T> value) -> T {
    if (!value)
      throw std::runtime_error(path_.string() +
                               " is not a sound code object: " + toString(value.takeError()));
    return std::move(*value);
  };
  const auto file = take(llvm::object::ObjectFile::createObjectFile(path_.string()));
  const llvm::object::ObjectFile& object = *file.getBinary();
  if (object.isELF())
    for (const llvm::object::ELFSymbolRef symbol : object.symbols()) {
      const llvm::StringRef name = take(symbol.getName());
      const bool is_function = symbol.getELFType() == llvm::ELF::STT_FUNC;
      const auto section = take(symbol.getSection());
      if (section == object.section_end() || (!is_function && name != "conformance_toolchain"))
        continue;
      const llvm::StringRef bytes =
          take(section->getContents())
              .substr(take(symbol.getAddress()) - section->getAddress(), symbol.getSize());
      if (is_function)
        hash_by_row_[row_of(name)] += llvm::xxh3_64bits(bytes);
      else
        toolchain_ = bytes.rtrim('\0');
    }
  if (toolchain_.empty())
    throw std::runtime_error(path_.string() + " does not hold this suite's kernels");
}

std::string CodeObject::fingerprint(const Row& row) const {
  const auto hash_of = [&](const std::string& id) {
    const auto found = hash_by_row_.find(id);
    return found == hash_by_row_.end() ? 0 : found->second;
  };
  return hex(hash_of(row.id) + hash_of(""), 64);
}

} // namespace conformance
