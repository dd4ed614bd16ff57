#include "tools/bench/render.h"

namespace bench {
namespace {

using conformance::Json;

Json render_side(const Execution& side, const Options& options) {
  if (options.timed)
    return {{"microseconds", side.microseconds}};
  Json cycles;
  for (std::size_t scenario = 0; scenario < scenarios.size(); ++scenario)
    cycles[scenarios[scenario].name] = side.cycles[scenario];
  return {{"instructions", side.instructions},
          {"modelled_cycles", cycles},
          {"vgprs", side.vgprs},
          {"sgprs", side.sgprs},
          {"scratch_bytes", side.scratch_bytes},
          {"lds_bytes", side.lds_bytes}};
}

} // namespace

Json render_json(const std::vector<Comparison>& comparisons, const Options& options) {
  Json cases = Json::array();
  for (const Comparison& one : comparisons)
    cases.push_back({{"id", one.id},
                     {"target", one.target},
                     {"group", describe(one.category).name},
                     {"interface", name_of(one.usage.interface)},
                     {"form", name_of(one.usage.form)},
                     {"rival_agrees", one.alternative_agrees},
                     {"rival", render_side(one.alternative, options)},
                     {"library", render_side(one.library, options)}});
  return {{"simulated", options.is_simulated}, {"timed", options.timed}, {"cases", cases}};
}

} // namespace bench
