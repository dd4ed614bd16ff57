#pragma once

#include "loader/code_object.h"
#include "loader/image.h"
#include "machine/launch.h"

#pragma GCC visibility push(default)
#include <hip/hip_runtime_api.h>
#pragma GCC visibility pop

/// For the entry points that HIP's public headers do not declare.
#define HIPINTRIN_SIM_EXPORT extern "C" [[gnu::visibility("default")]]

namespace hipintrin::sim {

constexpr int compute_units = 4;
constexpr u32 max_threads_per_block = 1024;
constexpr u32 max_threads_per_compute_unit = 2048;
constexpr u64 max_scratch_bytes = 256 << 10;

/// The device code that the compiler embedded in one file. It is loaded when it is first needed.
struct FatBinary {
  struct ManagedVariable {
    std::string name;
    void* storage;
  };

  const void* bundle = nullptr;
  std::unique_ptr<CodeObject> object = nullptr;
  std::vector<ManagedVariable> managed_variables = {};
};

/// What a host address stands for: a kernel's stub, or the shadow of a device variable.
struct Registration {
  FatBinary* binary;
  std::string name;
};

/// The state behind the HIP API. All work is done before the call that asks for it returns, which
/// is one of the orders that streams allow.
class Runtime {
public:
  Machine machine;
  std::list<FatBinary> fat_binaries;
  std::map<const void*, Registration> registrations;
  std::list<std::unique_ptr<CodeObject>> modules;
  std::map<u64, Bytes> allocations;

  /// Fixed by the first call: from the settings, the program's own code, or else `image`.
  const Target& target(const Image* image = nullptr);
  /// Throws BadImage.
  std::unique_ptr<CodeObject> load(const Image& image);

  // Null for an address that was not registered. An error in loading ends the process.
  const Kernel* find_kernel(const void* stub);
  const Symbol* find_variable(const void* shadow);

  hipError_t allocate(void** result, u64 size, Region::Kind kind);

private:
  const CodeObject& loaded(FatBinary& binary);

  const Target* target_ = nullptr;
};

/// Exclusive access to the process's runtime, for as long as this lives.
class Locked {
public:
  Locked();
  Runtime* operator->() const;

private:
  std::unique_lock<std::recursive_mutex> lock_;
};

/// Keeps an error for hipGetLastError, and returns it.
hipError_t fail(hipError_t error);
/// Also says why on stderr, as an error code cannot.
hipError_t fail(hipError_t error, const std::string& reason);

template <class T, class Value> hipError_t give(T* result, const Value& value) {
  if (!result)
    return fail(hipErrorInvalidValue);
  *result = static_cast<T>(value);
  return hipSuccess;
}

inline hipError_t check_device(int device) {
  return device == 0 ? hipSuccess : fail(hipErrorInvalidDevice);
}

inline const Kernel* kernel_of(hipFunction_t function) {
  return reinterpret_cast<const Kernel*>(function);
}

inline hipFunction_t handle_of(const Kernel* kernel) {
  return reinterpret_cast<hipFunction_t>(const_cast<Kernel*>(kernel));
}

u64 total_memory();

} // namespace hipintrin::sim
