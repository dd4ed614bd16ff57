#include "support/diagnostics.h"

#include <atomic>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <unistd.h>

namespace hipintrin::sim {

std::string printed(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char* text = nullptr;
  const int length = vasprintf(&text, format, arguments);
  va_end(arguments);
  if (length < 0)
    return format;
  std::string result(text, length);
  std::free(text);
  return result;
}

void report(const std::string& message) {
  std::fprintf(stderr, "hipintrin-sim: %s\n", message.c_str());
}

void stop(const std::string& message, ExitStatus status) {
  static std::atomic_flag stopping;
  while (stopping.test_and_set())
    pause();
  std::fflush(stdout);
  report("error: " + message);
  std::fflush(nullptr);
  _exit(static_cast<int>(status));
}

} // namespace hipintrin::sim
