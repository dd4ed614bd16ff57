// Small operations on text.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tools {

// Empty for a file that cannot be read.
std::string read_file(const std::filesystem::path& path);

[[gnu::format(printf, 1, 2)]] std::string printed(const char* format, ...);

std::string join(const std::vector<std::string>& parts, const std::string& separator);
std::vector<std::string> split(const std::string& text, char separator);

// What follows the first `marker`, to the end of its line. Empty if there is none.
std::string rest_of_line(const std::string& text, const std::string& marker);

} // namespace tools
