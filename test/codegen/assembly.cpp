#include "assembly.h"

#include <algorithm>
#include <fstream>
#include <regex>
#include <stdexcept>

namespace hipintrin::codegen {

int Function::count(const std::string& pattern) const {
  const std::regex expression(pattern);
  return static_cast<int>(std::ranges::count_if(
      lines_, [&](const std::string& line) { return std::regex_search(line, expression); }));
}

Function Function::until(const std::string& pattern) const {
  const std::regex expression(pattern);
  const auto last = std::ranges::find_if(
      lines_, [&](const std::string& line) { return std::regex_search(line, expression); });
  return Function({lines_.begin(), last == lines_.end() ? last : last + 1});
}

int Function::instruction_count() const {
  return static_cast<int>(lines_.size()) - count("^s_(nop|wait|delay_alu|setpc|endpgm)");
}

std::ostream& operator<<(std::ostream& stream, const Function& function) {
  for (const std::string& line : function.lines())
    stream << "\n  " << line;
  return stream;
}

testing::AssertionResult within(const Function& function, int budget) {
  const int count = function.instruction_count();
  return testing::AssertionResult(count <= budget)
         << count << " instructions, for a budget of " << budget << ":" << function;
}

Function CodegenTest::probe(const std::string& file, const std::string& name) {
  const std::string path = HIPINTRIN_ASSEMBLY_DIR "/" + file + "." + target() + ".s";
  std::ifstream stream(path);
  std::string line;
  while (std::getline(stream, line) && !line.starts_with(name + ":")) {
  }
  if (!stream)
    throw std::runtime_error("no probe named " + name + " in " + path);
  std::vector<std::string> lines;
  while (std::getline(stream, line) && !line.starts_with(".Lfunc_end")) {
    // Instructions are indented, and neither directives nor comments.
    const size_t start = line.find_first_not_of(" \t");
    if (start != 0 && start != std::string::npos && line[start] != '.' && line[start] != ';')
      lines.push_back(line.substr(start));
  }
  return Function(std::move(lines));
}

std::vector<std::string> targets() { return {HIPINTRIN_CODEGEN_TARGETS}; }

} // namespace hipintrin::codegen
