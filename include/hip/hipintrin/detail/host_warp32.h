// The host's side of CUDA's model: the device reports warps of 32.
#pragma once
#pragma clang system_header

#include <hip/hip_runtime_api.h>

static inline hipError_t hipintrin_device_properties(hipDeviceProp_t* properties, int device) {
  const hipError_t status = hipGetDeviceProperties(properties, device);
  if (status == hipSuccess)
    properties->warpSize = 32;
  return status;
}

// rocPRIM works on whole waves. Before ROCm 7 it asks for their size this way, and gets the truth.
#if HIP_VERSION_MAJOR < 7 && defined(__HIP__)
namespace rocprim {
static inline hipError_t hipintrin_device_properties(hipDeviceProp_t* properties,
                                                     int device) HIPINTRIN_PREFERRED {
  return hipGetDeviceProperties(properties, device);
}
} // namespace rocprim
#endif

#undef hipGetDeviceProperties
#define hipGetDeviceProperties hipintrin_device_properties

// rocPRIM 7 asks by attribute instead, so that answer stays the wave's size, and others are warned.
[[deprecated("this gives the wave's size, which under HIPINTRIN_WARP32 may not be the warp's: use "
             "warpSize, or hipGetDeviceProperties")]]
constexpr hipDeviceAttribute_t hipintrin_wave_size_attribute = hipDeviceAttributeWarpSize;
#define hipDeviceAttributeWarpSize hipintrin_wave_size_attribute
