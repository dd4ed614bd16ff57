// The probe for hipRTC, which brings HIP's own math.
#include "probe.h"

#include <hip/hipintrin.h>

extern "C" __global__ void probe(Probe* p) {
  p->arc_tangent = atan2f(p->y, p->x);
  p->hypotenuse = hypotf(p->x, p->y);
  p->root = __shfl_sync(1, sqrtf(p->x), 0, 32);
  p->sine = sinf(p->large_angle);
  for (int i = 0; i < probe_floor_count; ++i)
    p->floors[i] = __float2short_rd(p->to_floor[i]);
}
