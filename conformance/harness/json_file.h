// Stored JSON files. Each names its format and that format's version.
#pragma once

#include <filesystem>
#include <functional>

#include <nlohmann/json.hpp>

namespace conformance {

using Json = nlohmann::ordered_json;

struct FileFormat {
  const char* name;
  int version;
};

// Whatever is wrong with the file, or whatever `use` throws, becomes an error that names the file.
void read_json_file(const std::filesystem::path& path, FileFormat format,
                    const std::function<void(const Json&)>& use);
void write_json_file(const std::filesystem::path& path, FileFormat format, const Json& members);

// A regular file is replaced whole or not at all.
void write_text_file(const std::filesystem::path& path, const std::string& text);
// Throws what write_text_file would, and changes nothing. For use before long work.
void require_writable(const std::filesystem::path& path);

} // namespace conformance
