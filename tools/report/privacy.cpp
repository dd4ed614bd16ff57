#include "tools/report/privacy.h"

#include <regex>

namespace report {

void remove_folders(tools::Json& json, const std::vector<std::string>& known_folders) {
  if (json.is_structured())
    for (tools::Json& member : json)
      remove_folders(member, known_folders);
  if (!json.is_string())
    return;
  std::string text = json;
  for (const std::string& folder : known_folders)
    for (std::size_t found = 0;
         folder.size() > 1 && (found = text.find(folder, found)) != std::string::npos;)
      text.replace(found++, folder.size(), "/-");
  static const std::regex folders(R"((/[^/\s'"]+)+/)");
  json = std::regex_replace(text, folders, ".../");
}

} // namespace report
