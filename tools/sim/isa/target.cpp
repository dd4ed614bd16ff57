#include "isa/target.h"

namespace hipintrin::sim {
namespace {

// The numbers are the EF_AMDGPU_MACH values of the AMDGPU ELF ABI.
constexpr Target targets[] = {
    {"gfx90a", 0x3f, "", 0, Generation::gfx9, 0},
    {"gfx942", 0x4c, "gfx9-4-generic", 0x5f, Generation::gfx9, 4},
    {"gfx950", 0x4f, "gfx9-4-generic", 0x5f, Generation::gfx9, 5},
    {"gfx1030", 0x36, "gfx10-3-generic", 0x53, Generation::gfx10, 3},
    {"gfx1100", 0x41, "gfx11-generic", 0x54, Generation::gfx11, 0},
    {"gfx1201", 0x4e, "gfx12-generic", 0x59, Generation::gfx12, 0},
};

} // namespace

const Target* find_target(std::string_view name) {
  for (const Target& target : targets)
    if (name == target.name)
      return &target;
  return nullptr;
}

const Target* find_target_running(std::string_view processor) {
  for (const Target& target : targets)
    if (!processor.empty() && (processor == target.name || processor == target.generic_name))
      return &target;
  return nullptr;
}

std::string_view processor_of_elf_machine(u32 machine) {
  for (const Target& target : targets) {
    if (machine == target.elf_machine)
      return target.name;
    if (machine == target.generic_elf_machine)
      return target.generic_name;
  }
  return "";
}

std::string target_names() {
  std::string names;
  for (const Target& target : targets)
    names += (names.empty() ? "" : ", ") + std::string(target.name);
  return names;
}

} // namespace hipintrin::sim
