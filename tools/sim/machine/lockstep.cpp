#include "machine/lockstep.h"

#include "support/diagnostics.h"

namespace hipintrin::sim {
namespace {

bool are_in_different_warps(u64 some, u64 others) {
  constexpr u64 first_warp = 0xffff'ffff;
  return ((some & first_warp) == 0 && (others & first_warp) != 0) ||
         (some <= first_warp && others > first_warp);
}

const char* parties(u64 some, u64 others) {
  return are_in_different_warps(some, others) ? "two warps of one wave" : "lanes of one wave";
}

} // namespace

std::string barrier_reached_apart(u64 first_lanes, u64 second_lanes) {
  return printed(
      "%s reach a barrier apart\n"
      "  Lanes 0x%lx passed one, and now 0x%lx reach another. A barrier counts waves, so "
      "neither waited for the other: move it out of the branch.",
      parties(first_lanes, second_lanes), first_lanes, second_lanes);
}

void LoopSample::add(u64 active_lanes, const Effects& effects) {
  lanes_ |= active_lanes;
  const bool is_exchange = effects.is(dpp | permlane | permlane_swap | lds_permute);
  crosses_lanes_ |= is_exchange;
  reads_memory_ |=
      !is_exchange && effects.enters != decltype(effects.enters){} && effects.writes_any();
}

std::string LoopSample::explain(u64 launched_lanes) const {
  const u64 idle = launched_lanes & ~lanes_;
  if (idle == 0 || !(crosses_lanes_ || reads_memory_))
    return "";
  const std::string lanes =
      printed("\n  Lanes 0x%lx loop while 0x%lx cannot run until they finish.", lanes_, idle);
  if (crosses_lanes_)
    return "\n  Likely cause: a warp function in this loop needs lanes that have left it." + lanes +
           " If the source keeps them together, the compiler has split its loop: see the porting "
           "guide.";
  return printed("\n  Likely cause: %s wait on each other through memory.", parties(lanes_, idle)) +
         lanes + " Release a lock inside the loop that takes it.";
}

} // namespace hipintrin::sim
