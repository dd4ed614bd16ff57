// Counts down from its argument in steps of two, which never ends if that is odd.
#include <hip/hip_runtime.h>

#include "device_array.h"

__global__ void count_down(unsigned* count) {
  unsigned left = *count;
  for (*count = 0; left != 0; left -= 2)
    atomicAdd(count, 1);
}

int main(int argc, char** argv) {
  using namespace hipintrin::test;
  const unsigned start = argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 0;
  const DeviceArray<unsigned> count(std::vector{start});
  count_down<<<1, 1>>>(count.data());
  std::fprintf(stderr, "%u steps on %s\n", count.read()[0], device_properties().gcnArchName);
}
