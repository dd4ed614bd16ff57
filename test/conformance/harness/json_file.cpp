#include "test/conformance/harness/json_file.h"

#include <cerrno>
#include <fstream>
#include <system_error>

namespace conformance {

void read_json_file(const std::filesystem::path& path, FileFormat format,
                    const std::function<void(const Json&)>& use) {
  std::ifstream stream(path);
  if (!stream)
    throw std::system_error(errno, std::generic_category(), "cannot read " + path.string());
  try {
    const Json json = Json::parse(stream);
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
  const auto status = std::filesystem::symlink_status(path);
  const bool in_place = exists(status) && !is_regular_file(status);
  const std::filesystem::path written = in_place ? path.string() : path.string() + ".part";
  std::ofstream stream(written);
  if (!(stream << text << std::flush))
    throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
  if (!in_place)
    std::filesystem::rename(written, path);
}

} // namespace conformance
