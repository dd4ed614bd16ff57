#include "hip/runtime.h"

#include "support/diagnostics.h"
#include "support/settings.h"

#include <cerrno>
#include <cstring>
#include <unistd.h>

namespace hipintrin::sim {
namespace {

thread_local hipError_t last_error = hipSuccess;

// Neither is ever destroyed: a program's own static destructors may still call HIP.
std::recursive_mutex& runtime_mutex() {
  static auto* const mutex = new std::recursive_mutex;
  return *mutex;
}

Runtime& runtime() {
  static auto* const instance = new Runtime;
  return *instance;
}

[[noreturn]] void reject_program(const BadImage& error) {
  stop(
      printed("cannot run the device code of %s: %s", program_invocation_short_name, error.what()));
}

const Target& target_of(const FatBinary& binary) {
  try {
    return Image(readable_bytes_at(binary.bundle)).first_target();
  } catch (const BadImage& error) {
    reject_program(error);
  }
}

} // namespace

Locked::Locked() : lock_(runtime_mutex()) {}

Runtime* Locked::operator->() const { return &runtime(); }

const Target& Runtime::target(const Image* image) {
  if (target_)
    return *target_;
  target_ = settings().target       ? settings().target
            : !fat_binaries.empty() ? &target_of(fat_binaries.front())
            : image                 ? &image->first_target()
                                    : find_target("gfx942");
  if (!settings().quiet)
    report(printed("simulating %s; no GPU is used", target_->name));
  return *target_;
}

std::unique_ptr<CodeObject> Runtime::load(const Image& image) {
  const Target& chosen = target(&image);
  auto object = std::make_unique<CodeObject>(image.code_for(chosen), chosen, machine.memory);
  for (const Kernel& kernel : object->kernels())
    if (kernel.kind == "init" && kernel.scratch_bytes <= max_scratch_bytes)
      machine.launch({.kernel = &kernel});
  return object;
}

const CodeObject& Runtime::loaded(FatBinary& binary) {
  if (binary.object)
    return *binary.object;
  try {
    binary.object = load(Image(readable_bytes_at(binary.bundle)));
  } catch (const BadImage& error) {
    reject_program(error);
  }
  // Device code reaches a managed variable through a pointer of the variable's name.
  for (const auto& [name, storage] : binary.managed_variables)
    if (const Symbol* pointer = binary.object->find_symbol(name))
      *pointer_to<void*>(pointer->address) = storage;
  return *binary.object;
}

const Kernel* Runtime::find_kernel(const void* stub) {
  const auto found = registrations.find(stub);
  return found == registrations.end()
             ? nullptr
             : loaded(*found->second.binary).find_kernel(found->second.name);
}

const Symbol* Runtime::find_variable(const void* shadow) {
  const auto found = registrations.find(shadow);
  return found == registrations.end()
             ? nullptr
             : loaded(*found->second.binary).find_symbol(found->second.name);
}

hipError_t Runtime::allocate(void** result, u64 size, Region::Kind kind) {
  if (const hipError_t error = give(result, nullptr); error != hipSuccess || size == 0)
    return error;
  Bytes bytes = size <= total_memory() ? allocate_bytes(size) : nullptr;
  if (!bytes)
    return fail(hipErrorOutOfMemory);
  // Filling all of a huge allocation would commit memory that the program may never touch.
  constexpr u64 most_filled = 1 << 20;
  std::memset(bytes.get(), garbage_byte, std::min(size, most_filled));
  *result = bytes.get();
  machine.memory.add({address_of(*result), size, kind});
  allocations[address_of(*result)] = std::move(bytes);
  return hipSuccess;
}

hipError_t fail(hipError_t error) { return last_error = error; }

hipError_t fail(hipError_t error, const std::string& reason) {
  report("error: " + reason);
  return fail(error);
}

u64 total_memory() { return static_cast<u64>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE); }

} // namespace hipintrin::sim

using namespace hipintrin::sim;

hipError_t hipPeekAtLastError() { return last_error; }

hipError_t hipGetLastError() { return std::exchange(last_error, hipSuccess); }

const char* hipGetErrorName(hipError_t hip_error) {
  static constexpr std::pair<hipError_t, const char*> names[] = {
#define HIP_ERROR(name) {name, #name},
#include "hip_errors.def"
#undef HIP_ERROR
  };
  for (const auto& [error, name] : names)
    if (error == hip_error)
      return name;
  return "hipErrorUnknown";
}

const char* hipGetErrorString(hipError_t hipError) {
  return hipError == hipSuccess ? "no error" : hipGetErrorName(hipError);
}
