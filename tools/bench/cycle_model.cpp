#include "tools/bench/cycle_model.h"

#include "conformance/harness/json_file.h"

#include <map>
#include <sstream>

namespace bench {
namespace {

// llvm-mca reads a comment twice unless a statement stands on each side of it.
std::string directive(const std::string& text) { return ".text\n; LLVM-MCA-" + text + "\n.text\n"; }

std::string idle_slots(int count) {
  std::string text;
  while (count-- > 0)
    text += "s_nop 0\n";
  return text;
}

bool starts_with_any(const std::string& text, std::initializer_list<const char*> prefixes) {
  return std::ranges::any_of(prefixes,
                             [&](const char* prefix) { return text.starts_with(prefix); });
}

std::string charge(const std::string& instruction, const Charges& charges) {
  if (starts_with_any(instruction, {"ds_bpermute", "ds_permute", "ds_swizzle"}))
    return directive("LATENCY " + std::to_string(charges.permute_latency)) + instruction + "\n" +
           directive("LATENCY");
  if (starts_with_any(instruction, {"s_setreg", "s_round_mode", "s_denorm_mode"}))
    return idle_slots(charges.mode_write_slots);
  // The model gives every s_nop one slot, whatever its count.
  if (instruction.starts_with("s_nop "))
    return idle_slots(std::stoi(instruction.substr(6), nullptr, 0) + 1);
  // The path is already laid out. A jump takes its slot, and no more.
  if (starts_with_any(instruction, {"s_swappc", "s_setpc", "s_endpgm", "s_branch"}))
    return idle_slots(1);
  return instruction + "\n";
}

} // namespace

std::vector<Cycles> model_cycles(const std::vector<const Path*>& paths, const Processor& processor,
                                 const tools::ScratchFolder& scratch) {
  // Most paths come out alike in every scenario, and many in every interface.
  std::map<std::string, std::size_t> regions;
  std::vector<std::size_t> region_of;
  std::string source;
  for (const Path* path : paths) {
    for (const Charges& charges : scenarios) {
      std::string body;
      for (const std::string& instruction : *path)
        body += charge(instruction, charges);
      const auto [region, is_new] = regions.emplace(body, regions.size());
      if (is_new)
        source += directive("BEGIN") + body + directive("END");
      region_of.push_back(region->second);
    }
  }
  conformance::write_text_file(scratch / "paths.s", source);

  const tools::Finished mca = tools::run_program(
      {HIPINTRIN_LLVM_MCA, "-mtriple=amdgcn-amd-amdhsa", "-mcpu=" + processor.name,
       "-mattr=" + processor.features, "-iterations=1", "-all-views=false", "-summary-view",
       scratch / "paths.s"},
      scratch);
  std::vector<double> totals;
  std::istringstream lines(mca.output);
  constexpr std::string_view label = "Total Cycles:";
  for (std::string line; std::getline(lines, line);)
    if (line.starts_with(label))
      totals.push_back(std::stod(line.substr(label.size())));
  if (mca.status != 0 || totals.size() != regions.size())
    throw std::runtime_error("llvm-mca failed:\n" + mca.output.substr(0, 2000));

  std::vector<Cycles> cycles(paths.size());
  for (std::size_t index = 0; index < region_of.size(); ++index)
    cycles[index / scenarios.size()][index % scenarios.size()] = totals[region_of[index]];
  return cycles;
}

} // namespace bench
