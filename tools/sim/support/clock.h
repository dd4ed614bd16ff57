#pragma once

#include <ctime>

namespace hipintrin::sim {

inline double seconds_now(clockid_t clock = CLOCK_MONOTONIC) {
  timespec now;
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

} // namespace hipintrin::sim
