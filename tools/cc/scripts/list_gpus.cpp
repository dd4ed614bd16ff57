// Prints the runtime's file, then "TARGET NAME" for each GPU; or else why there is none. gpu.sh
// builds it with the user's ROCm each time, so it keeps to headers that are quick to compile.
// lint-flags: -x hip
#include <hip/hip_runtime_api.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <dlfcn.h>
#include <unistd.h>

namespace {

enum ExitStatus { found = 0, no_device = 2, unusable = 3 };

ExitStatus explain_absence(hipError_t error) {
  if (access("/dev/kfd", R_OK | W_OK) != 0 && errno == EACCES) {
    std::puts("you may not open /dev/kfd: join the group that owns it, usually render, and log in "
              "again");
    return unusable;
  }
  std::printf("HIP finds no device (%s)", hipGetErrorName(error));
  const char* const variables[] = {"HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES",
                                   "CUDA_VISIBLE_DEVICES", "HSA_OVERRIDE_GFX_VERSION"};
  for (const char* variable : variables)
    if (const char* value = std::getenv(variable))
      std::printf("; %s is '%s'", variable, value);
  std::puts("");
  return no_device;
}

// Filling memory runs one of the runtime's own kernels.
hipError_t try_device() {
  constexpr std::size_t size = 4096;
  void* memory = nullptr;
  hipError_t error = hipMalloc(&memory, size);
  if (error == hipSuccess)
    error = hipMemset(memory, 1, size);
  return error == hipSuccess ? hipDeviceSynchronize() : error;
}

// LD_LIBRARY_PATH may have chosen another than the one that was linked.
void print_runtime() {
  Dl_info library = {};
  dladdr(dlsym(RTLD_NEXT, "hipInit"), &library);
  std::puts(library.dli_fname);
}

} // namespace

int main() {
  int count = 0;
  const hipError_t counting = hipGetDeviceCount(&count);
  if (counting != hipSuccess || count == 0)
    return explain_absence(counting);
  for (int index = 0; index < count; ++index) {
    hipDeviceProp_t device = {};
    hipError_t error = hipGetDeviceProperties(&device, index);
    if (error == hipSuccess && index == 0)
      error = try_device();
    // Features follow the target, as in gfx90a:xnack-.
    device.gcnArchName[std::strcspn(device.gcnArchName, ":")] = 0;
    if (error == hipSuccess) {
      if (index == 0)
        print_runtime();
      std::printf("%s %s\n", device.gcnArchName, device.name);
    } else if (index == 0) {
      std::printf("%s (%s) cannot run a kernel: %s\n", device.name, device.gcnArchName,
                  hipGetErrorName(error));
      return unusable;
    }
  }
  return found;
}
