#include "tools/common/text.h"

#include <cstdarg>
#include <fstream>
#include <memory>
#include <sstream>

namespace tools {

std::string read_file(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

std::string printed(const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  char* text = nullptr;
  const int length = vasprintf(&text, format, arguments);
  va_end(arguments);
  if (length < 0)
    throw std::bad_alloc();
  return std::unique_ptr<char, void (*)(void*)>(text, std::free).get();
}

std::string join(const std::vector<std::string>& parts, const std::string& separator) {
  std::string text;
  for (const std::string& part : parts)
    text += &part == parts.data() ? part : separator + part;
  return text;
}

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);)
    parts.push_back(part);
  return parts;
}

std::string rest_of_line(const std::string& text, const std::string& marker) {
  const std::size_t found = text.find(marker);
  if (found == std::string::npos)
    return "";
  const std::size_t start = found + marker.size();
  return text.substr(start, text.find('\n', start) - start);
}

} // namespace tools
