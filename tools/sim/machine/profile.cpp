#include "machine/profile.h"

#include "isa/disassembler.h"
#include "loader/code_object.h"
#include "support/clock.h"
#include "support/diagnostics.h"
#include "translate/builder.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/JSON.h>

namespace hipintrin::sim {
namespace {

constexpr int format_version = 1;

struct Times {
  double wall = seconds_now(), cpu = seconds_now(CLOCK_PROCESS_CPUTIME_ID);
};

std::string profile_line(const Dispatch& dispatch, const Statistics& statistics, Times start) {
  const Times end;
  const Kernel& kernel = *dispatch.kernel;
  const Target& target = kernel.owner->target();
  std::string line;
  llvm::raw_string_ostream stream(line);
  llvm::json::OStream json(stream);
  json.object([&] {
    json.attribute("version", format_version);
    json.attribute("kernel", llvm::json::fixUTF8(kernel.name));
    json.attribute("target", target.name);
    json.attribute("features", assembly_features(target, kernel.wave_size));
    json.attribute("wave_size", kernel.wave_size);
    json.attribute("waves", volume(dispatch.workgroups) * dispatch.waves_in_workgroup());
    json.attribute("instructions", statistics.instructions);
    json.attribute("lane_instructions", statistics.instructions * kernel.wave_size);
    json.attribute("seconds", end.wall - start.wall);
    json.attribute("cpu_seconds", end.cpu - start.cpu);
    json.attribute("sgprs", kernel.sgprs);
    json.attribute("vgprs", kernel.vgprs);
    json.attribute("agprs", kernel.agprs);
    json.attribute("scratch_bytes", kernel.scratch_bytes);
    json.attribute("lds_bytes", dispatch.lds_bytes);
    json.attribute("path_is_whole", statistics.path_is_whole);
    json.attributeArray("path", [&] {
      for (const Block* block : statistics.path)
        for (const Instruction& instruction : block->instructions)
          json.value(llvm::StringRef(instruction.text));
    });
  });
  return line + '\n';
}

} // namespace

Statistics run_profiled(const Dispatch& dispatch, const std::string& file) {
  const Times start;
  Statistics statistics = run(dispatch);
  const std::string line = profile_line(dispatch, statistics, start);
  std::error_code error;
  llvm::raw_fd_ostream stream(file, error, llvm::sys::fs::OF_Append);
  if (!error) {
    // A single write, so that several processes can share the file.
    stream.SetUnbuffered();
    stream << line;
    error = stream.error();
  }
  if (error)
    stop("cannot write the profile '" + file + "': " + error.message());
  return statistics;
}

} // namespace hipintrin::sim
