#include "support/settings.h"

#include "support/diagnostics.h"

#include <charconv>
#include <cstdlib>
#include <sched.h>
#include <sstream>

namespace hipintrin::sim {
namespace {

constexpr u64 default_max_steps = 1'000'000'000;
constexpr u64 most_threads = 1024;

class Variable {
public:
  Variable(const char* suffix, const char* flag)
      : name_(std::string("HIPINTRIN_SIM_") + suffix), flag_(flag) {
    if (const char* text = std::getenv(name_.c_str()))
      text_ = text;
  }

  const std::string& text() const { return text_; }

  [[noreturn]] void reject(const std::string& expected) const {
    stop(flag_ + " (" + name_ + ") must be " + expected + ", not '" + text_ + "'",
         ExitStatus::usage);
  }

  u64 number(u64 fallback, u64 least, u64 most) const {
    if (text_.empty())
      return fallback;
    u64 value = 0;
    const char* end = text_.data() + text_.size();
    const auto parsed = std::from_chars(text_.data(), end, value);
    if (parsed.ec != std::errc{} || parsed.ptr != end || value < least || value > most)
      reject(printed("a whole number from %lu to %lu", least, most));
    return value;
  }

private:
  std::string name_, flag_, text_;
};

const Target* read_target() {
  const Variable arch("ARCH", "--arch");
  const Target* target = find_target(arch.text());
  if (!target && !arch.text().empty())
    arch.reject("one of " + target_names());
  return target;
}

// A posing simulator heeds the variables that ROCm's own runtime does.
void read_pose(Settings& read) {
  read.posed_target = Variable("POSE", "The target to pose as").text();
  if (read.posed_target.empty())
    return;
  const char* visible = std::getenv("HIP_VISIBLE_DEVICES");
  read.is_hidden = visible && *visible != '0';
  std::istringstream version(std::getenv("HSA_OVERRIDE_GFX_VERSION") ?: "");
  unsigned major = 0, minor = 0, stepping = 0;
  char dot = 0;
  if (version >> major >> dot >> minor >> dot >> stepping)
    read.posed_target = printed("gfx%u%x%x", major, minor, stepping);
  read.target = find_target(read.posed_target.substr(0, read.posed_target.find(':')));
}

HazardPolicy read_hazard_policy() {
  const Variable hazards("HAZARDS", "--hazards");
  if (hazards.text() == "report")
    return HazardPolicy::report;
  if (hazards.text() == "stop")
    return HazardPolicy::stop;
  if (hazards.text() != "lenient" && !hazards.text().empty())
    hazards.reject("lenient, stop or report");
  return HazardPolicy::lenient;
}

VectorLevel read_vector_level() {
  const Variable limit("VECTORS", "--vectors");
  const std::string& name = limit.text();
  if (!name.empty() && name != "baseline" && name != "avx2" && name != "avx512")
    limit.reject("baseline, avx2 or avx512");
  __builtin_cpu_init();
  // These mark out x86-64-v3 and -v4, which clang 17 cannot ask for by name.
  const bool has_v3 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                      __builtin_cpu_supports("bmi2");
  const bool has_v4 = __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512cd");
  if (name == "baseline" || !has_v3)
    return VectorLevel::baseline;
  if (name == "avx2" || !has_v4)
    return VectorLevel::avx2;
  return VectorLevel::avx512;
}

unsigned usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

Settings read_settings() {
  constexpr u64 any = ~u64{0};
  Settings read;
  read.target = read_target();
  read_pose(read);
  read.hazards = read_hazard_policy();
  read.vectors = read_vector_level();
  read.seed = Variable("SEED", "--seed").number(0, 0, any);
  read.max_steps = Variable("MAX_STEPS", "--max-steps").number(default_max_steps, 1, any);
  read.threads = Variable("THREADS", "--threads").number(usable_cores(), 1, most_threads);
  read.profile = Variable("PROFILE", "--profile").text();
  read.quiet = Variable("QUIET", "--quiet").number(0, 0, 1) != 0;
  return read;
}

} // namespace

const Settings& settings() {
  // Never destroyed: a program's own static destructors may still call HIP.
  static const Settings* const current = new Settings(read_settings());
  return *current;
}

} // namespace hipintrin::sim
