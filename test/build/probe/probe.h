// What each front end's probe kernel takes and gives. run_probe.cpp fills it in and checks it.
#pragma once

enum { probe_floor_count = 4 };

struct Probe {
  float x, y, large_angle;
  float arc_tangent, hypotenuse, root, sine;
  float to_floor[probe_floor_count];
  short floors[probe_floor_count];
};
