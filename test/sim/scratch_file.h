#pragma once

#include <fstream>
#include <gtest/gtest.h>
#include <iterator>
#include <unistd.h>

namespace hipintrin::test {

inline std::string read_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

class ScratchFile {
public:
  explicit ScratchFile(const std::string& contents = "") {
    std::ofstream(path_, std::ios::binary) << contents;
  }
  ~ScratchFile() { unlink(path_.c_str()); }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;

  const std::string& path() const { return path_; }

private:
  std::string path_ = testing::TempDir() + "hipintrin sim " + std::to_string(getpid());
};

} // namespace hipintrin::test
