#include "isa/target.h"

namespace hipintrin::sim {
namespace {

constexpr Target targets[] = {
#include "generated/targets.inc"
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
