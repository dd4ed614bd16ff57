// lint-flags: -std=c++14
#include <cstdio>

bool check(const char* what, long long actual, long long expected) {
  if (actual != expected)
    std::printf("%s: %lld, not %lld\n", what, actual, expected);
  return actual == expected;
}
