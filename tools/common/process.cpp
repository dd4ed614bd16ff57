#include "tools/common/process.h"

#include "tools/common/text.h"

#include <csignal>
#include <cstring>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tools {
namespace {

volatile std::sig_atomic_t interrupted = 0;

pid_t spawn(std::vector<std::string> command, const std::filesystem::path& log) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command)
    words.push_back(word.data());
  words.push_back(nullptr);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                   S_IRUSR | S_IWUSR);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  pid_t child = 0;
  const int error = posix_spawnp(&child, words.front(), &files, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0)
    throw std::system_error(error, std::generic_category(), "cannot run " + command.front());
  return child;
}

} // namespace

void unwind_on_interrupt() {
  std::signal(SIGINT, [](int) { interrupted = 1; });
}

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "hipintrin-XXXXXX";
  if (!mkdtemp(name.data()))
    throw std::system_error(errno, std::generic_category(), "cannot make a temporary folder");
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

Finished run_program(const std::vector<std::string>& command, const ScratchFolder& scratch) {
  int status = 0;
  waitpid(spawn(command, scratch / "output"), &status, 0);
  if (interrupted)
    throw Interrupted();
  const std::string output = read_file(scratch / "output");
  if (WIFSIGNALED(status))
    return {-WTERMSIG(status), output + strsignal(WTERMSIG(status))};
  return {WEXITSTATUS(status), output};
}

std::string run_or_throw(const std::vector<std::string>& command, const ScratchFolder& scratch) {
  const Finished finished = run_program(command, scratch);
  if (finished.status != 0)
    throw std::runtime_error(command.front() + " failed:\n" + finished.output);
  return finished.output;
}

} // namespace tools
