#include "conformance/harness/json_file.h"

#include <cerrno>
#include <fstream>
#include <system_error>

#include <unistd.h>

namespace conformance {
namespace {

// Copying or printing a value recurses. No format here goes beyond 7 levels.
bool refuse_deep_nesting(int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
  constexpr int deepest = 64;
  if (depth > deepest)
    throw std::runtime_error("it is nested over " + std::to_string(deepest) + " levels deep");
  return true;
}

// A regular file is written beside its place first. Anything else, such as /dev/stdout, cannot be.
std::filesystem::path first_written(const std::filesystem::path& path) {
  std::error_code unreadable;
  const auto status = symlink_status(path, unreadable);
  return exists(status) && !is_regular_file(status) ? path.string() : path.string() + ".part";
}

std::system_error cannot_write(const std::filesystem::path& path, int error = errno) {
  return {error, std::generic_category(), "cannot write " + path.string()};
}

} // namespace

void read_json_file(const std::filesystem::path& path, FileFormat format,
                    const std::function<void(const Json&)>& use) {
  std::ifstream stream(path);
  if (!stream)
    throw std::system_error(errno, std::generic_category(), "cannot read " + path.string());
  try {
    const Json json = Json::parse(stream, refuse_deep_nesting);
    if (!json.is_object() || json.value("format", "") != format.name)
      throw std::runtime_error("it holds something else");
    if (json.at("version") != format.version)
      throw std::runtime_error("it has version " + json.at("version").dump() +
                               ", and this program reads " + std::to_string(format.version));
    use(json);
  } catch (const std::exception& error) {
    // The parser quotes the token that it stopped in, which can be a whole sweep.
    throw std::runtime_error(path.string() + " is not a sound " + format.name +
                             " file: " + std::string(error.what()).substr(0, 200));
  }
}

void write_json_file(const std::filesystem::path& path, FileFormat format, const Json& members) {
  Json json{{"format", format.name}, {"version", format.version}};
  json.update(members);
  write_text_file(path, json.dump(1, ' ', false, Json::error_handler_t::replace) + "\n");
}

void write_text_file(const std::filesystem::path& path, const std::string& text) {
  const std::filesystem::path written = first_written(path);
  std::ofstream stream(written);
  if (!(stream << text << std::flush))
    throw cannot_write(path);
  if (written != path)
    std::filesystem::rename(written, path);
}

void require_writable(const std::filesystem::path& path) {
  std::error_code unreadable;
  if (is_directory(path, unreadable))
    throw cannot_write(path, EISDIR);
  const std::filesystem::path written = first_written(path);
  const bool is_new = !exists(written, unreadable);
  // Opening a pipe would wait for its reader, and closing it would end that.
  if (is_new ? !std::ofstream(written) : access(written.c_str(), W_OK) != 0)
    throw cannot_write(path);
  if (is_new)
    remove(canonical(written));
}

} // namespace conformance
