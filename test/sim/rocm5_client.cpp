// As a library, stands for ROCm 5's libamdhip64. As a program, has been linked to that.
#include <cstdio>

struct Rocm5Properties {
  char name[256];
  unsigned long total_memory, shared_memory;
  int registers, warp_size;
  char rest[512];
};

extern "C" int hipGetDeviceProperties(Rocm5Properties* properties, int device);

#ifdef AS_LIBRARY
int hipGetDeviceProperties(Rocm5Properties*, int) { return 1; }
#else
int main() {
  Rocm5Properties properties = {};
  const int error = hipGetDeviceProperties(&properties, 0);
  std::fprintf(stderr, "%s has %d lanes\n", properties.name, properties.warp_size);
  return error;
}
#endif
