#include "tools/check/identity.h"

#include "conformance/harness/device.h"
#include "tools/common/text.h"

#include <link.h>

namespace conformance {
namespace {

Word hash_of_file(const char* path) { return std::hash<std::string>()(tools::read_file(path)); }

} // namespace

std::string runtime_identity(bool is_host) {
  // Finding the device makes the runtime load the rest of itself.
  const DeviceInfo device = is_host ? DeviceInfo{} : device_info();
  Digester digester;
  digester.add(device.name + device.target + device.runtime_version);
  dl_iterate_phdr(
      [](dl_phdr_info* object, std::size_t, void* into) {
        const char* path = *object->dlpi_name != 0 ? object->dlpi_name : "/proc/self/exe";
        static_cast<Digester*>(into)->add(hash_of_file(path));
        return 0;
      },
      &digester);
  if (!std::getenv("HIPINTRIN_SIM_ARCH"))
    for (const char* path : {"/proc/sys/kernel/osrelease", "/sys/module/amdgpu/srcversion"})
      digester.add(hash_of_file(path));
  for (const char* name : {"HIPINTRIN_SIM_SEED", "HIPINTRIN_SIM_VECTORS", "HSA_XNACK"})
    if (const char* value = std::getenv(name))
      digester.add(std::string(name) + value);
  return hex(digester.digest(), 32);
}

} // namespace conformance
