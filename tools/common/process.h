// Other programs, and the folders that they work in.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace tools {

// The folder that holds bin/, lib/ and share/, in a build tree or an installation.
inline std::filesystem::path prefix() {
  return std::filesystem::canonical("/proc/self/exe").parent_path().parent_path();
}

// A private folder that is removed with its contents.
class ScratchFolder {
public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

private:
  std::filesystem::path path_;
};

struct Finished {
  int status;         // negative after a signal
  std::string output; // stdout and stderr together
};

struct Interrupted : std::runtime_error {
  Interrupted() : std::runtime_error("interrupted") {}
};

// Makes Ctrl-C end only the running child, and run_program throw, so that folders are removed.
void unwind_on_interrupt();

// The program is looked for on PATH. Throws if it cannot be started.
Finished run_program(const std::vector<std::string>& command, const ScratchFolder& scratch);

// Its output. Throws unless it succeeds.
std::string run_or_throw(const std::vector<std::string>& command, const ScratchFolder& scratch);

} // namespace tools
