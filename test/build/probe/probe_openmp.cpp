// lint-flags: -Iinclude
#include "probe.h"

#include <cmath>
#include <hip/hipintrin_c.h>

// A bare region needs no OpenMP device runtime, so the module API can launch it.
void probe(Probe* p) {
#pragma omp target teams ompx_bare num_teams(1) thread_limit(1) is_device_ptr(p)
  {
    p->arc_tangent = std::atan2(p->y, p->x);
    p->hypotenuse = std::hypot(p->x, p->y);
    p->root = sqrtf(p->x);
    p->sine = std::sin(p->large_angle);
    for (int i = 0; i < probe_floor_count; ++i)
      p->floors[i] = __hipintrin_float2short_rd(p->to_floor[i]);
  }
}

// The host's calls must still reach the host's library.
float on_host(float y, float x) { return std::atan2(y, x); }
