#include "ops/dpp.h"

#include "ops/vector_op.h"

namespace hipintrin::sim {
namespace {

constexpr int row_size = 16, no_source = -1;

int in_row(int lane, int position) {
  return position < 0 || position >= row_size ? no_source : lane / row_size * row_size + position;
}

int in_wave(int lane) { return lane < 0 || lane >= 64 ? no_source : lane; }

int broadcast_source(int lane, int from) {
  if (from == 31)
    return lane >= 32 ? 31 : no_source;
  return lane >= row_size ? lane / row_size * row_size - 1 : no_source;
}

struct Control {
  const char* name;
  int (*source)(int lane, int n);
};

constexpr Control controls[] = {
    {"row_shl", [](int lane, int n) { return in_row(lane, lane % row_size + n); }},
    {"row_shr", [](int lane, int n) { return in_row(lane, lane % row_size - n); }},
    {"row_ror", [](int lane, int n) { return in_row(lane, (lane + row_size - n) % row_size); }},
    {"wave_shl", [](int lane, int) { return in_wave(lane + 1); }},
    {"wave_shr", [](int lane, int) { return in_wave(lane - 1); }},
    {"wave_rol", [](int lane, int) { return (lane + 1) % 64; }},
    {"wave_ror", [](int lane, int) { return (lane + 63) % 64; }},
    {"row_mirror", [](int lane, int) { return lane ^ 15; }},
    {"row_half_mirror", [](int lane, int) { return lane ^ 7; }},
    {"row_bcast", broadcast_source},
    {"row_newbcast", in_row},
    {"row_share", in_row},
    {"row_xmask", [](int lane, int n) { return lane ^ n; }},
};

using Sources = std::array<int, max_wave_size>;

std::optional<Sources> sources_of(const Modifiers& modifiers) {
  Sources sources;
  for (const char* name : {"quad_perm", "dpp8"})
    if (const std::vector<unsigned> selectors = modifiers.list(name); !selectors.empty()) {
      for (unsigned lane = 0; lane < max_wave_size; ++lane) {
        const unsigned position = lane % selectors.size();
        sources[lane] = static_cast<int>(lane - position + selectors[position]);
      }
      return sources;
    }
  for (const Control& control : controls)
    if (modifiers.has(control.name)) {
      const auto n = static_cast<int>(modifiers.number(control.name));
      for (int lane = 0; lane < int{max_wave_size}; ++lane)
        sources[lane] = control.source(lane, n);
      return sources;
    }
  return std::nullopt;
}

} // namespace

std::optional<Dpp> Dpp::of(Builder& builder, const Operation& operation) {
  const Modifiers& modifiers = operation.modifiers;
  const auto sources = sources_of(modifiers);
  if (!sources)
    return std::nullopt;
  builder.effects().traits |= dpp;

  Dpp result;
  result.zero_fills_ = modifiers.has("bound_ctrl") || modifiers.has("dpp8");
  result.fetches_inactive_ = modifiers.number("fi") != 0;
  const i64 rows = modifiers.number("row_mask", 0xf), banks = modifiers.number("bank_mask", 0xf);
  for (unsigned lane = 0; lane < max_wave_size; ++lane) {
    const bool has_source = (*sources)[lane] != no_source;
    result.sources_[lane] = has_source ? (*sources)[lane] : lane;
    result.in_range_ |= u64{has_source} << lane;
    if (!(rows >> lane / row_size & banks >> lane / 4 % 4 & 1))
      result.written_ &= ~(u64{1} << lane);
  }
  // rocPRIM does this, and discards those rows.
  if (settings().hazards != HazardPolicy::lenient && modifiers.has("row_bcast") &&
      (result.written_ & ~result.in_range_) != 0)
    builder.emit_hazard("unconfirmed behaviour: row_bcast writes rows that it does not feed");
  return result;
}

Slot Dpp::permuted(Builder& builder, Slot source, unsigned slots) const {
  const Slot result = builder.temporary(slots);
  // AMD's device library relies on the write being skipped, as gfx11's manual says that it is.
  const bool is_confirmed = zero_fills_ || builder.target.generation >= Generation::gfx11 ||
                            settings().hazards == HazardPolicy::lenient;
  builder.emit([self = builder.keep(*this), source, result, slots, is_confirmed](Wave& wave) {
    const u64 exec = wave.exec();
    u64 disabled = 0;
    if (exec != wave.all_lanes() && !self->fetches_inactive_)
      for_each_set_lane(exec & self->in_range_, [&](unsigned lane) {
        disabled |= (~exec >> self->sources_[lane] & 1) << lane;
      });
    const u64 invalid = (disabled | ~self->in_range_) & exec;
    for (unsigned slot = 0; slot < slots; ++slot) {
      const u32* from = wave[source + slot];
      u32* to = wave[result + slot];
      for (unsigned lane = 0, size = wave.size; lane < size; ++lane)
        to[lane] = from[self->sources_[lane]];
      for_each_set_lane(invalid, [&](unsigned lane) { to[lane] = 0; });
    }
    wave.set_pair(Sgpr::dpp_written, exec & self->written_ & ~(self->zero_fills_ ? 0 : invalid));
    wave.set_pair(Sgpr::doubtful, is_confirmed ? 0 : disabled & self->written_);
  });
  return result;
}

void Dpp::commit(Builder& builder, Slot result, Slot value, unsigned slots) const {
  builder.emit([at = builder.instruction(), result, value, slots](Wave& wave) {
    // A doubtful lane is either skipped, or computed from 0. Often the two agree.
    for_each_set_lane(wave.pair(Sgpr::doubtful), [&](unsigned lane) {
      bool agrees = slots != 0;
      for (unsigned slot = 0; slot < slots; ++slot)
        agrees &= wave[result + slot][lane] == wave[value + slot][lane];
      if (!agrees)
        wave.hazard(*at, "unconfirmed behaviour: DPP reads an inactive lane without bound_ctrl");
    });
    for (unsigned slot = 0; slot < slots; ++slot)
      merge_lanes(wave[result + slot], wave[value + slot], wave.pair(Sgpr::dpp_written));
  });
}

} // namespace hipintrin::sim
