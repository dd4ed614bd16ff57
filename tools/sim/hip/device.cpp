// The one simulated device, and its properties.
#include "hip/runtime.h"
#include "support/diagnostics.h"
#include "support/settings.h"

#include <cstdio>
#include <cstring>

#if HIP_VERSION_MAJOR >= 6
#pragma GCC visibility push(default)
#include <hip/hip_deprecated.h>
#pragma GCC visibility pop
#endif

using namespace hipintrin::sim;

namespace {

/// Fills the fields that the layouts of ROCm 5 and of later releases have in common.
template <class Properties> Properties common_properties() {
  const Target& target = Locked()->target();
  Properties device = {};
  const std::string& posed = settings().posed_target;
  std::snprintf(device.name, sizeof device.name, "hipintrin-sim (simulated %s)", target.name);
  std::snprintf(device.gcnArchName, sizeof device.gcnArchName, "%s",
                posed.empty() ? target.name : posed.c_str());
  device.major = static_cast<int>(target.generation);
  device.minor = target.minor_version;
  device.warpSize = static_cast<int>(target.default_wave_size());
  device.multiProcessorCount = compute_units;
  device.maxThreadsPerBlock = max_threads_per_block;
  device.maxThreadsPerMultiProcessor = max_threads_per_compute_unit;
  for (unsigned axis = 0; axis < 3; ++axis) {
    device.maxThreadsDim[axis] = max_threads_per_block;
    device.maxGridSize[axis] = axis == 0 ? INT32_MAX : UINT16_MAX;
  }
  device.totalGlobalMem = total_memory();
  device.totalConstMem = device.memPitch = INT32_MAX;
  device.sharedMemPerBlock = device.maxSharedMemoryPerMultiProcessor = target.lds_bytes();
  device.regsPerBlock = 64 << 10;
  device.l2CacheSize = 4 << 20;
  device.textureAlignment = 256;
  device.memoryBusWidth = 256;
  device.clockRate = device.clockInstructionRate = device.memoryClockRate = shader_clock_khz;
  device.canMapHostMemory = device.managedMemory = device.concurrentManagedAccess = 1;
  device.cooperativeLaunch = 1;
  std::memset(&device.arch, 0xff, sizeof device.arch);
  device.arch.hasSurfaceFuncs = device.arch.hasDynamicParallelism = 0;
  return device;
}

hipDeviceProp_t properties() {
  auto device = common_properties<hipDeviceProp_t>();
#if HIP_VERSION_MAJOR >= 6
  device.sharedMemPerMultiprocessor = device.sharedMemPerBlockOptin = device.sharedMemPerBlock;
  device.regsPerMultiprocessor = device.regsPerBlock;
  device.maxBlocksPerMultiProcessor = device.maxThreadsPerMultiProcessor / device.warpSize;
  device.unifiedAddressing = device.hostRegisterSupported = 1;
#endif
  return device;
}

template <class T, class Value> hipError_t give_for(int device, T* result, const Value& value) {
  const hipError_t error = check_device(device);
  return error != hipSuccess ? error : give(result, value);
}

} // namespace

hipError_t hipInit(unsigned) { return hipSuccess; }
hipError_t hipGetDeviceCount(int* count) {
  const hipError_t error = give(count, settings().is_hidden ? 0 : 1);
  return error == hipSuccess && *count == 0 ? fail(hipErrorNoDevice) : error;
}
hipError_t hipGetDevice(int* deviceId) { return give(deviceId, 0); }
hipError_t hipSetDevice(int deviceId) { return check_device(deviceId); }
hipError_t hipDeviceGet(hipDevice_t* device, int ordinal) { return give_for(ordinal, device, 0); }
hipError_t hipDriverGetVersion(int* driverVersion) { return give(driverVersion, HIP_VERSION); }
hipError_t hipRuntimeGetVersion(int* runtimeVersion) { return give(runtimeVersion, HIP_VERSION); }
hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t device) {
  return give_for(device, bytes, total_memory());
}

// Hints about scheduling and caches.
hipError_t hipSetDeviceFlags(unsigned) { return hipSuccess; }
hipError_t hipDeviceSetCacheConfig(hipFuncCache_t) { return hipSuccess; }

hipError_t hipDeviceReset() {
  const Locked runtime;
  for (const Region& region : std::vector(runtime->machine.memory.regions()))
    if (region.kind == Region::Kind::device || region.kind == Region::Kind::pinned)
      static_cast<void>(hipFree(pointer_to(region.begin)));
  for (FatBinary& binary : runtime->fat_binaries)
    binary.object.reset();
  return hipSuccess;
}

hipError_t hipDeviceGetName(char* name, int len, hipDevice_t device) {
  if (!name || len <= 0)
    return fail(hipErrorInvalidValue);
  std::snprintf(name, len, "%s", properties().name);
  return check_device(device);
}

hipError_t hipDeviceGetLimit(size_t* pValue, hipLimit_t limit) {
  if (limit == hipLimitStackSize)
    return give(pValue, Locked()->machine.stack_bytes);
  return limit == hipLimitMallocHeapSize ? give(pValue, HostServices::heap_bytes)
                                         : fail(hipErrorUnsupportedLimit);
}

hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  if (limit != hipLimitStackSize && limit != hipLimitMallocHeapSize)
    return fail(hipErrorUnsupportedLimit);
  if (value > (limit == hipLimitStackSize ? max_scratch_bytes : HostServices::heap_bytes))
    return fail(hipErrorInvalidValue);
  if (limit == hipLimitStackSize)
    Locked()->machine.stack_bytes = value;
  return hipSuccess;
}

hipError_t hipDeviceGetAttribute(int* pi, hipDeviceAttribute_t attr, int deviceId) {
  const hipDeviceProp_t device = properties();
  const std::pair<hipDeviceAttribute_t, u64> attributes[] = {
      {hipDeviceAttributeWarpSize, device.warpSize},
      {hipDeviceAttributeComputeCapabilityMajor, device.major},
      {hipDeviceAttributeComputeCapabilityMinor, device.minor},
      {hipDeviceAttributeMultiprocessorCount, device.multiProcessorCount},
      {hipDeviceAttributePhysicalMultiProcessorCount, device.multiProcessorCount},
      {hipDeviceAttributeMaxThreadsPerBlock, device.maxThreadsPerBlock},
      {hipDeviceAttributeMaxThreadsPerMultiProcessor, device.maxThreadsPerMultiProcessor},
      {hipDeviceAttributeMaxBlockDimX, device.maxThreadsDim[0]},
      {hipDeviceAttributeMaxBlockDimY, device.maxThreadsDim[1]},
      {hipDeviceAttributeMaxBlockDimZ, device.maxThreadsDim[2]},
      {hipDeviceAttributeMaxGridDimX, device.maxGridSize[0]},
      {hipDeviceAttributeMaxGridDimY, device.maxGridSize[1]},
      {hipDeviceAttributeMaxGridDimZ, device.maxGridSize[2]},
      {hipDeviceAttributeMaxSharedMemoryPerBlock, device.sharedMemPerBlock},
      {hipDeviceAttributeSharedMemPerBlockOptin, device.sharedMemPerBlock},
      {hipDeviceAttributeMaxSharedMemoryPerMultiprocessor, device.sharedMemPerBlock},
      {hipDeviceAttributeMaxRegistersPerBlock, device.regsPerBlock},
      {hipDeviceAttributeMaxRegistersPerMultiprocessor, device.regsPerBlock},
      {hipDeviceAttributeTotalConstantMemory, device.totalConstMem},
      {hipDeviceAttributeL2CacheSize, device.l2CacheSize},
      {hipDeviceAttributeClockRate, device.clockRate},
      {hipDeviceAttributeClockInstructionRate, device.clockInstructionRate},
      {hipDeviceAttributeWallClockRate, wall_clock_khz},
      {hipDeviceAttributeMemoryClockRate, device.memoryClockRate},
      {hipDeviceAttributeMemoryBusWidth, device.memoryBusWidth},
      {hipDeviceAttributeCanMapHostMemory, device.canMapHostMemory},
      {hipDeviceAttributeManagedMemory, device.managedMemory},
      {hipDeviceAttributeConcurrentManagedAccess, device.concurrentManagedAccess},
      {hipDeviceAttributePageableMemoryAccess, device.pageableMemoryAccess},
      {hipDeviceAttributeConcurrentKernels, device.concurrentKernels},
      {hipDeviceAttributeCooperativeLaunch, device.cooperativeLaunch},
      {hipDeviceAttributeCooperativeMultiDeviceLaunch, device.cooperativeMultiDeviceLaunch},
      {hipDeviceAttributeComputeMode, device.computeMode},
      {hipDeviceAttributeIntegrated, device.integrated},
      {hipDeviceAttributeAsicRevision, device.asicRevision},
      {hipDeviceAttributeImageSupport, 0},
  };
  for (const auto& [attribute, value] : attributes)
    if (attribute == attr)
      return give_for(deviceId, pi, value);
  return fail(hipErrorInvalidValue,
              printed("hipDeviceGetAttribute: attribute %d is not simulated", attr));
}

// From ROCm 6 on, the header renames this to hipGetDevicePropertiesR0600.
hipError_t hipGetDeviceProperties(hipDeviceProp_t* prop, int deviceId) {
  return give_for(deviceId, prop, properties());
}

#if HIP_VERSION_MAJOR >= 6
hipError_t hipGetDevicePropertiesR0000(hipDeviceProp_tR0000* prop, int device) {
  return give_for(device, prop, common_properties<hipDeviceProp_tR0000>());
}

#undef hipGetDeviceProperties
HIPINTRIN_SIM_EXPORT hipError_t hipGetDeviceProperties(hipDeviceProp_tR0000* prop, int device) {
  return hipGetDevicePropertiesR0000(prop, device);
}
#endif
