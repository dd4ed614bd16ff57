// Kernels that check themselves, for a GoogleTest runner that no device pass has to parse.
#pragma once

#include <vector>

namespace hipintrin::warp_test {

struct Shape {
  unsigned x = 1;
  unsigned y = 1;
  unsigned z = 1;
};

// What the threads of one block report.
struct Outcome {
  unsigned checks = 0;
  unsigned failures = 0;
  int line = 0;
  int thread = 0;
  unsigned long long expected = 0;
  unsigned long long actual = 0;
};

struct Case {
  const char* suite;
  const char* name;
  const char* file;
  Outcome (*run)();
};

std::vector<Case>& cases();

} // namespace hipintrin::warp_test
