// Device code: what the compiler embeds in a program, and modules that are loaded later.
#include "hip/runtime.h"
#include "support/diagnostics.h"

#include <cstring>
#include <llvm/Support/MemoryBuffer.h>

using namespace hipintrin::sim;

namespace {

auto find_module(const Locked& runtime, hipModule_t module) {
  return std::ranges::find(runtime->modules, reinterpret_cast<CodeObject*>(module),
                           &std::unique_ptr<CodeObject>::get);
}

hipError_t load_module(hipModule_t* module, std::string_view bytes, const std::string& origin) {
  if (!module)
    return fail(hipErrorInvalidValue);
  const Locked runtime;
  try {
    runtime->modules.push_back(runtime->load(Image(bytes)));
    return give(module, reinterpret_cast<hipModule_t>(runtime->modules.back().get()));
  } catch (const BadImage& error) {
    return fail(dynamic_cast<const WrongTarget*>(&error) ? hipErrorNoBinaryForGpu
                                                         : hipErrorInvalidImage,
                "cannot load " + origin + ": " + error.what());
  }
}

} // namespace

HIPINTRIN_SIM_EXPORT FatBinary* __hipRegisterFatBinary(const void* wrapper) {
  struct Wrapper {
    u32 magic, version;
    const void* bundle;
  };
  const Locked runtime;
  return &runtime->fat_binaries.emplace_back(static_cast<const Wrapper*>(wrapper)->bundle);
}

HIPINTRIN_SIM_EXPORT void __hipUnregisterFatBinary(FatBinary* binary) {
  const Locked runtime;
  std::erase_if(runtime->registrations,
                [&](const auto& entry) { return entry.second.binary == binary; });
  runtime->fat_binaries.remove_if([&](const FatBinary& candidate) { return &candidate == binary; });
}

// The arguments after the name say nothing that the code object does not.
HIPINTRIN_SIM_EXPORT void __hipRegisterFunction(FatBinary* binary, const void* stub,
                                                const char* name) {
  Locked()->registrations.try_emplace(stub, binary, name);
}

HIPINTRIN_SIM_EXPORT void __hipRegisterVar(FatBinary* binary, const void* shadow,
                                           const char* name) {
  Locked()->registrations.try_emplace(shadow, binary, name);
}

HIPINTRIN_SIM_EXPORT void __hipRegisterManagedVar(FatBinary* binary, void** pointer,
                                                  const void* initial, const char* name,
                                                  size_t size) {
  const Locked runtime;
  if (runtime->allocate(pointer, size, Region::Kind::managed) != hipSuccess)
    stop(printed("there is no memory for the managed variable %s", name));
  std::memcpy(*pointer, initial, size);
  binary->managed_variables.push_back({name, *pointer});
}

hipError_t hipModuleLoad(hipModule_t* module, const char* fname) {
  if (!fname)
    return fail(hipErrorInvalidValue);
  const std::string origin = printed("'%s'", fname);
  const auto file = llvm::MemoryBuffer::getFile(fname);
  if (!file)
    return fail(hipErrorFileNotFound, "cannot load " + origin + ": " + file.getError().message());
  return load_module(module, (*file)->getBuffer(), origin);
}

hipError_t hipModuleLoadData(hipModule_t* module, const void* image) {
  return load_module(module, readable_bytes_at(image), "a module from memory");
}

hipError_t hipModuleLoadDataEx(hipModule_t* module, const void* image, unsigned, hipJitOption*,
                               void**) {
  return hipModuleLoadData(module, image);
}

hipError_t hipModuleUnload(hipModule_t module) {
  const Locked runtime;
  const auto found = find_module(runtime, module);
  if (found == runtime->modules.end())
    return fail(hipErrorInvalidHandle);
  runtime->modules.erase(found);
  return hipSuccess;
}

hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* kname) {
  const Locked runtime;
  const auto found = find_module(runtime, module);
  if (found == runtime->modules.end() || !kname)
    return fail(hipErrorInvalidValue);
  const Kernel* kernel = (*found)->find_kernel(kname);
  return kernel ? give(function, handle_of(kernel)) : fail(hipErrorNotFound);
}

hipError_t hipModuleGetGlobal(hipDeviceptr_t* dptr, size_t* bytes, hipModule_t hmod,
                              const char* name) {
  const Locked runtime;
  const auto found = find_module(runtime, hmod);
  if (found == runtime->modules.end() || !name)
    return fail(hipErrorInvalidValue);
  const Symbol* symbol = (*found)->find_symbol(name);
  if (!symbol)
    return fail(hipErrorNotFound);
  if (dptr)
    *dptr = pointer_to(symbol->address);
  if (bytes)
    *bytes = symbol->size;
  return hipSuccess;
}
