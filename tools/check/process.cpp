#include "tools/check/process.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Program.h>

#include <csignal>

namespace conformance {
namespace {
volatile std::sig_atomic_t interrupted = 0;
} // namespace

void unwind_on_interrupt() {
  std::signal(SIGINT, [](int) { interrupted = 1; });
}

ScratchFolder::ScratchFolder() {
  llvm::SmallString<128> made;
  if (const std::error_code error = llvm::sys::fs::createUniqueDirectory("hipintrin-check", made))
    throw std::system_error(error, "cannot make a temporary folder");
  path_ = made.c_str();
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

Finished run_program(const std::vector<std::string>& command, const ScratchFolder& scratch) {
  const std::string log = scratch / "output";
  std::filesystem::remove(log);
  const std::vector<llvm::StringRef> arguments(command.begin(), command.end());
  std::string error;
  bool not_started = false;
  const int status =
      llvm::sys::ExecuteAndWait(command.front(), arguments, std::nullopt,
                                {llvm::StringRef(""), log, log}, 0, 0, &error, &not_started);
  if (interrupted)
    throw std::runtime_error("interrupted");
  if (not_started)
    throw std::runtime_error("cannot run " + command.front() + ": " + error);
  const auto output = llvm::MemoryBuffer::getFile(log);
  return {status, (output ? (*output)->getBuffer().str() : "") + error};
}

} // namespace conformance
