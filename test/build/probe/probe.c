// lint-flags: -Iinclude/hip/hipintrin/libm
#include "probe.h"

#include <hip/hipintrin_c.h>
#include <math.h>

__attribute__((amdgpu_kernel, visibility("protected"))) void probe(struct Probe* p) {
  p->arc_tangent = atan2f(p->y, p->x);
  p->hypotenuse = hypotf(p->x, p->y);
  p->root = sqrtf(p->x);
  p->sine = sinf(p->large_angle);
  for (int i = 0; i < probe_floor_count; ++i)
    p->floors[i] = __hipintrin_float2short_rd(p->to_floor[i]);
}
