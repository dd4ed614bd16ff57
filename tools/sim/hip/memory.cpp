// Allocating, copying and filling memory.
#include "hip/runtime.h"
#include "support/diagnostics.h"

#include <cstring>

using namespace hipintrin::sim;

namespace {

using Kind = Region::Kind;

enum class Side { any, device };

/// Host memory that HIP does not know cannot be checked; everything else is.
hipError_t check_range(const Locked& runtime, const void* start, u64 size, Side side) {
  const MemoryMap& memory = runtime->machine.memory;
  const Region* region = memory.find(address_of(start));
  if (size == 0 ||
      (region ? region->contains(address_of(start), size) : start && side == Side::any))
    return hipSuccess;
  return fail(hipErrorInvalidValue, printed("out-of-bounds copy or fill of %lu bytes at %s", size,
                                            memory.explain(address_of(start)).c_str()));
}

template <class T> hipError_t fill(void* start, T value, size_t count) {
  const Locked runtime;
  const hipError_t error = check_range(runtime, start, count * sizeof(T), Side::device);
  if (error == hipSuccess)
    std::fill_n(static_cast<T*>(start), count, value);
  return error;
}

template <class Action>
hipError_t with_variable(const void* symbol, size_t offset, size_t size, Action action) {
  const Locked runtime;
  const Symbol* variable = runtime->find_variable(symbol);
  if (!variable)
    return fail(hipErrorInvalidSymbol);
  if (!Region{0, variable->size}.contains(offset, size))
    return fail(hipErrorInvalidValue,
                printed("out-of-bounds copy of %zu bytes at offset %zu of a variable of %lu bytes",
                        size, offset, variable->size));
  return action(pointer_to(variable->address + offset), variable->size);
}

template <class Action> hipError_t for_each_row(size_t height, Action action) {
  hipError_t error = hipSuccess;
  for (size_t row = 0; row < height && error == hipSuccess; ++row)
    error = action(row);
  return error;
}

} // namespace

hipError_t hipMalloc(void** ptr, size_t size) {
  return Locked()->allocate(ptr, size, Kind::device);
}
hipError_t hipMallocAsync(void** dev_ptr, size_t size, hipStream_t) {
  return hipMalloc(dev_ptr, size);
}
hipError_t hipExtMallocWithFlags(void** ptr, size_t sizeBytes, unsigned) {
  return hipMalloc(ptr, sizeBytes);
}
hipError_t hipMallocManaged(void** dev_ptr, size_t size, unsigned) {
  return Locked()->allocate(dev_ptr, size, Kind::managed);
}
hipError_t hipHostMalloc(void** ptr, size_t size, unsigned) {
  return Locked()->allocate(ptr, size, Kind::pinned);
}
hipError_t hipHostAlloc(void** ptr, size_t size, unsigned flags) {
  return hipHostMalloc(ptr, size, flags);
}
hipError_t hipMallocHost(void** ptr, size_t size) { return hipHostMalloc(ptr, size, 0); }

hipError_t hipMallocPitch(void** ptr, size_t* pitch, size_t width, size_t height) {
  const hipError_t error = give(pitch, align_up(width, 256));
  return error != hipSuccess ? error : hipMalloc(ptr, *pitch * height);
}

hipError_t hipFree(void* ptr) {
  const Locked runtime;
  if (ptr && runtime->allocations.erase(address_of(ptr)) == 0)
    return fail(hipErrorInvalidValue,
                printed("cannot free %p, which is not the start of an allocation", ptr));
  runtime->machine.memory.remove(address_of(ptr));
  return hipSuccess;
}

hipError_t hipFreeAsync(void* dev_ptr, hipStream_t) { return hipFree(dev_ptr); }
hipError_t hipHostFree(void* ptr) { return hipFree(ptr); }
hipError_t hipFreeHost(void* ptr) { return hipFree(ptr); }

hipError_t hipHostRegister(void* hostPtr, size_t sizeBytes, unsigned) {
  const Locked runtime;
  if (!hostPtr || sizeBytes == 0)
    return fail(hipErrorInvalidValue);
  if (runtime->machine.memory.find(address_of(hostPtr)))
    return fail(hipErrorHostMemoryAlreadyRegistered);
  runtime->machine.memory.add({address_of(hostPtr), sizeBytes, Kind::registered});
  return hipSuccess;
}

hipError_t hipHostUnregister(void* hostPtr) {
  const Locked runtime;
  const Region* region = runtime->machine.memory.find(address_of(hostPtr));
  if (!region || region->kind != Kind::registered)
    return fail(hipErrorHostMemoryNotRegistered);
  runtime->machine.memory.remove(region->begin);
  return hipSuccess;
}

hipError_t hipHostGetDevicePointer(void** devPtr, void* hstPtr, unsigned) {
  return Locked()->machine.memory.find(address_of(hstPtr)) ? give(devPtr, hstPtr)
                                                           : fail(hipErrorInvalidValue);
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* ptr) {
  const Locked runtime;
  hipPointerAttribute_t found = {};
  if (const Region* region = runtime->machine.memory.find(address_of(ptr))) {
    const bool is_host = region->kind == Kind::pinned || region->kind == Kind::registered;
    found.isManaged = region->kind == Kind::managed;
    found.type = found.isManaged ? hipMemoryTypeManaged
                 : is_host       ? hipMemoryTypeHost
                                 : hipMemoryTypeDevice;
    found.devicePointer = const_cast<void*>(ptr);
    found.hostPointer = is_host || found.isManaged ? found.devicePointer : nullptr;
  }
  return give(attributes, found);
}

hipError_t hipMemGetInfo(size_t* free, size_t* total) {
  const Locked runtime;
  u64 used = 0;
  for (const Region& region : runtime->machine.memory.regions())
    used += region.kind == Kind::device || region.kind == Kind::managed ? region.size : 0;
  const hipError_t error = give(total, total_memory());
  return error != hipSuccess ? error : give(free, *total - std::min(used, *total));
}

// Host and device share one memory, so there is nothing to move.
hipError_t hipMemPrefetchAsync(const void*, size_t, int, hipStream_t) { return hipSuccess; }
hipError_t hipMemAdvise(const void*, size_t, hipMemoryAdvise, int) { return hipSuccess; }

hipError_t hipMemcpy(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind) {
  const Locked runtime;
  const auto side = [&](hipMemcpyKind one_way) {
    return kind == one_way || kind == hipMemcpyDeviceToDevice ? Side::device : Side::any;
  };
  hipError_t error = check_range(runtime, dst, sizeBytes, side(hipMemcpyHostToDevice));
  if (error == hipSuccess)
    error = check_range(runtime, src, sizeBytes, side(hipMemcpyDeviceToHost));
  if (error == hipSuccess && sizeBytes != 0)
    std::memmove(dst, src, sizeBytes);
  return error;
}

hipError_t hipMemcpyAsync(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind,
                          hipStream_t) {
  return hipMemcpy(dst, src, sizeBytes, kind);
}

hipError_t hipMemcpyWithStream(void* dst, const void* src, size_t sizeBytes, hipMemcpyKind kind,
                               hipStream_t) {
  return hipMemcpy(dst, src, sizeBytes, kind);
}

// HIP's releases disagree on whether the host source is const.
#if HIP_VERSION_MAJOR >= 7
using HostSource = const void*;
#else
using HostSource = void*;
#endif

hipError_t hipMemcpyHtoD(hipDeviceptr_t dst, HostSource src, size_t sizeBytes) {
  return hipMemcpy(dst, src, sizeBytes, hipMemcpyHostToDevice);
}
hipError_t hipMemcpyDtoH(void* dst, hipDeviceptr_t src, size_t sizeBytes) {
  return hipMemcpy(dst, src, sizeBytes, hipMemcpyDeviceToHost);
}
hipError_t hipMemcpyDtoD(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes) {
  return hipMemcpy(dst, src, sizeBytes, hipMemcpyDeviceToDevice);
}
hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t dst, HostSource src, size_t sizeBytes, hipStream_t) {
  return hipMemcpyHtoD(dst, src, sizeBytes);
}
hipError_t hipMemcpyDtoHAsync(void* dst, hipDeviceptr_t src, size_t sizeBytes, hipStream_t) {
  return hipMemcpyDtoH(dst, src, sizeBytes);
}
hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t dst, hipDeviceptr_t src, size_t sizeBytes,
                              hipStream_t) {
  return hipMemcpyDtoD(dst, src, sizeBytes);
}

hipError_t hipMemcpy2D(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width,
                       size_t height, hipMemcpyKind kind) {
  if (width > dpitch || width > spitch)
    return fail(hipErrorInvalidPitchValue);
  return for_each_row(height, [&](size_t row) {
    return hipMemcpy(static_cast<char*>(dst) + row * dpitch,
                     static_cast<const char*>(src) + row * spitch, width, kind);
  });
}

hipError_t hipMemcpy2DAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width,
                            size_t height, hipMemcpyKind kind, hipStream_t) {
  return hipMemcpy2D(dst, dpitch, src, spitch, width, height, kind);
}

hipError_t hipMemset(void* dst, int value, size_t sizeBytes) {
  return fill<u8>(dst, value, sizeBytes);
}
hipError_t hipMemsetAsync(void* dst, int value, size_t sizeBytes, hipStream_t) {
  return hipMemset(dst, value, sizeBytes);
}
hipError_t hipMemsetD8(hipDeviceptr_t dest, unsigned char value, size_t count) {
  return fill(dest, value, count);
}
hipError_t hipMemsetD16(hipDeviceptr_t dest, unsigned short value, size_t count) {
  return fill(dest, value, count);
}
hipError_t hipMemsetD32(hipDeviceptr_t dest, int value, size_t count) {
  return fill(dest, value, count);
}
hipError_t hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count, hipStream_t) {
  return fill(dst, value, count);
}

hipError_t hipMemset2D(void* dst, size_t pitch, int value, size_t width, size_t height) {
  return for_each_row(height, [&](size_t row) {
    return hipMemset(static_cast<char*>(dst) + row * pitch, value, width);
  });
}

hipError_t hipGetSymbolAddress(void** devPtr, const void* symbol) {
  return with_variable(symbol, 0, 0, [&](void* address, u64) { return give(devPtr, address); });
}

hipError_t hipGetSymbolSize(size_t* size, const void* symbol) {
  return with_variable(symbol, 0, 0, [&](void*, u64 bytes) { return give(size, bytes); });
}

hipError_t hipMemcpyToSymbol(const void* symbol, const void* src, size_t sizeBytes, size_t offset,
                             hipMemcpyKind kind) {
  return with_variable(symbol, offset, sizeBytes, [&](void* address, u64) {
    return hipMemcpy(address, src, sizeBytes, kind);
  });
}

hipError_t hipMemcpyFromSymbol(void* dst, const void* symbol, size_t sizeBytes, size_t offset,
                               hipMemcpyKind kind) {
  return with_variable(symbol, offset, sizeBytes, [&](void* address, u64) {
    return hipMemcpy(dst, address, sizeBytes, kind);
  });
}

hipError_t hipMemcpyToSymbolAsync(const void* symbol, const void* src, size_t sizeBytes,
                                  size_t offset, hipMemcpyKind kind, hipStream_t) {
  return hipMemcpyToSymbol(symbol, src, sizeBytes, offset, kind);
}

hipError_t hipMemcpyFromSymbolAsync(void* dst, const void* symbol, size_t sizeBytes, size_t offset,
                                    hipMemcpyKind kind, hipStream_t) {
  return hipMemcpyFromSymbol(dst, symbol, sizeBytes, offset, kind);
}
