#include "machine/dispatch.h"

#include "machine/workgroup.h"
#include "support/settings.h"

#include <atomic>
#include <cfenv>
#include <thread>

namespace hipintrin::sim {
namespace {

/// Sets aside the program's own rounding, flushing and floating-point traps.
class DefaultFloatEnvironment {
public:
  DefaultFloatEnvironment() {
    std::fegetenv(&programs_own_);
    std::fesetenv(FE_DFL_ENV);
  }
  ~DefaultFloatEnvironment() { std::fesetenv(&programs_own_); }

private:
  std::fenv_t programs_own_;
};

/// What one host thread needs to run workgroups. It is kept between launches, as a wave is large.
class alignas(64) Worker {
public:
  Statistics statistics;

  /// Takes workgroups in order, so that one may wait for an earlier one, as on hardware.
  void run(const Dispatch& dispatch, std::atomic<u64>& next_workgroup) {
    const u64 count = volume(dispatch.workgroups);
    const u64 resident = dispatch.is_cooperative ? count : 1;
    const DefaultFloatEnvironment environment;
    statistics = {};
    std::size_t active = 0;
    do {
      for (u64 index = 0; active < resident && (index = next_workgroup++) < count; ++active) {
        workgroups_.resize(std::max(workgroups_.size(), active + 1));
        workgroups_[active].start(dispatch, index);
      }
      for (std::size_t i = 0; i < active; ++i)
        if (!workgroups_[i].advance(statistics))
          std::swap(workgroups_[i], workgroups_[--active]);
    } while (active > 0 || next_workgroup < count);
  }

private:
  std::vector<Workgroup> workgroups_;
};

} // namespace

Statistics run(const Dispatch& dispatch) {
  static auto& workers = *new std::vector<Worker>(settings().threads);
  const std::size_t used =
      dispatch.is_cooperative ? 1 : std::min<u64>(workers.size(), volume(dispatch.workgroups));
  std::atomic<u64> next_workgroup = 0;
  {
    std::vector<std::jthread> threads;
    for (std::size_t i = 1; i < used; ++i)
      threads.emplace_back([&, i] { workers[i].run(dispatch, next_workgroup); });
    workers[0].run(dispatch, next_workgroup);
  }

  Statistics total;
  for (std::size_t i = 0; i < used; ++i) {
    Statistics& part = workers[i].statistics;
    total.instructions += part.instructions;
    total.end_clock = std::max(total.end_clock, part.end_clock);
    if (!part.path.empty()) {
      total.path = std::move(part.path);
      total.path_is_whole = part.path_is_whole;
    }
  }
  return total;
}

} // namespace hipintrin::sim
