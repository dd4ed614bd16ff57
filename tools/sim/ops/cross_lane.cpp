// Instructions that move data between lanes, or between registers chosen at run time.
#include "ops/lower.h"
#include "ops/modifiers.h"

#include <cstring>

namespace hipintrin::sim {
namespace {

using LaneValues = std::array<u32, max_wave_size>;

bool has_lane(u64 lanes, unsigned lane) { return (lanes >> lane & 1) != 0; }

/// How a permutation treats a source lane that is not active.
enum class Inactive : u8 { reads_zero, is_fetched, skips_write };

/// Each active lane reads `source` in the lane that `choose(wave, lane)` names.
template <class Choose>
void emit_gather(Builder& builder, Slot result, Slot source, Inactive inactive, Choose choose) {
  builder.emit([=](Wave& wave) {
    const u64 exec = wave.exec();
    const u64 readable = inactive == Inactive::is_fetched ? ~u64{0} : exec;
    const u32* from = wave[source];
    const u32* otherwise = inactive == Inactive::skips_write ? wave[result] : nullptr;
    LaneValues values;
    for (unsigned lane = 0, size = wave.size; lane < size; ++lane) {
      const unsigned chosen = choose(wave, lane);
      values[lane] = has_lane(readable, chosen) ? from[chosen] : otherwise ? otherwise[lane] : 0;
    }
    merge_lanes(wave[result], values.data(), exec);
  });
}

void lower_readlane(Builder& builder, const Operation& operation) {
  builder.effects().traits |= valu | reads_lane;
  const Slot source = builder.read_vector(operation.operand(1));
  const Sgpr result = builder.write_scalar(operation.operand(0));
  if (operation.name == "v_readfirstlane_b32")
    return builder.emit([=](Wave& wave) {
      wave[result] = wave[source][std::countr_zero(wave.exec()) % max_wave_size];
    });
  const Scalar lane = builder.read_scalar(operation.operand(2), Type::b32, Role::lane_select);
  builder.emit([=](Wave& wave) { wave[result] = wave[source][lane.word(wave) & (wave.size - 1)]; });
}

void lower_writelane(Builder& builder, const Operation& operation) {
  builder.effects().traits |= valu | writes_lane;
  const Scalar value = builder.read_scalar(operation.operand(1));
  const Scalar lane = builder.read_scalar(operation.operand(2), Type::b32, Role::lane_select);
  const Slot result = builder.write_vector(operation.operand(0));
  builder.emit(
      [=](Wave& wave) { wave[result][lane.word(wave) & (wave.size - 1)] = value.word(wave); });
}

void lower_permlane16(Builder& builder, const Operation& operation) {
  builder.effects().traits |= valu | permlane;
  const u32 op_sel = operation.modifiers.flags("op_sel");
  const Inactive inactive = op_sel & 1   ? Inactive::is_fetched
                            : op_sel & 2 ? Inactive::reads_zero
                                         : Inactive::skips_write;
  const unsigned other_row = operation.name_has("x16") ? 16 : 0;
  const Slot source = builder.read_vector(operation.operand(1));
  const Slot result = builder.write_vector(operation.operand(0));
  const Slot first = builder.read_vector(operation.operand(2));
  if (operation.name_has("_var_"))
    return emit_gather(builder, result, source, inactive, [=](Wave& wave, unsigned lane) {
      return (lane / 16 * 16 ^ other_row) + wave[first][lane] % 16;
    });
  const Slot second = builder.read_vector(operation.operand(3));
  emit_gather(builder, result, source, inactive, [=](Wave& wave, unsigned lane) {
    const u32 selectors = wave[lane % 16 < 8 ? first : second][lane];
    return (lane / 16 * 16 ^ other_row) + bit_field(selectors, lane % 8 * 4, 4);
  });
}

void lower_permlane64(Builder& builder, const Operation& operation) {
  builder.effects().traits |= valu | permlane;
  const Slot source = builder.read_vector(operation.operand(1));
  const Slot result = builder.write_vector(operation.operand(0));
  if (builder.wave_size == 64)
    emit_gather(builder, result, source, Inactive::is_fetched,
                [](Wave&, unsigned lane) { return lane ^ 32; });
}

void lower_permlane_swap(Builder& builder, const Operation& operation) {
  builder.effects().traits |= valu | permlane_swap;
  // These two only choose among the behaviours under partial EXEC.
  operation.modifiers.ignore("fi");
  operation.modifiers.ignore("bound_ctrl");
  std::array<Slot, 2> slots = {};
  for (unsigned i = 0; i < slots.size(); ++i) {
    builder.read_vector(operation.operand(i));
    slots[i] = builder.write_vector(operation.operand(i));
  }
  const unsigned distance = operation.name_has("16") ? 16 : 32;
  builder.emit([at = builder.instruction(), slots, distance](Wave& wave) {
    const u64 exec = wave.exec();
    if (exec != 0 && exec != wave.all_lanes())
      wave.hazard(*at, "unconfirmed behaviour: a permlane swap under partial EXEC");
    for (unsigned lane = 0; lane < wave.size; ++lane) {
      if ((lane & distance) == 0)
        continue;
      u32 &upper = wave[slots[0]][lane], &lower = wave[slots[1]][lane - distance];
      const u32 old_upper = upper;
      upper = has_lane(exec, lane) ? lower : upper;
      lower = has_lane(exec, lane - distance) ? old_upper : lower;
    }
  });
}

unsigned swizzle_source(unsigned pattern, unsigned lane) {
  const unsigned half = lane & 32, position = lane % 32, mask = pattern % 32;
  const unsigned middle = bit_field(pattern, 5, 5);
  if (pattern < 0x8000)
    return half | (((position & mask) | middle) ^ bit_field(pattern, 10, 5));
  if (pattern < 0xc000)
    return lane / 4 * 4 + bit_field(pattern, lane % 4 * 2, 2);
  if (pattern < 0xe000) {
    const unsigned rotated = pattern & 0x400 ? position - middle : position + middle;
    return half | (position & mask) | (rotated % 32 & ~mask);
  }
  const unsigned reversed = __builtin_bitreverse8(position) >> 3;
  return half | reversed >> std::popcount(mask) | (position & mask);
}

void enter_lds_queue(Builder& builder) {
  builder.effects().traits |= drains_valu | lds_permute;
  builder.effects().enter(Queue::lds);
}

void lower_swizzle(Builder& builder, const Operation& operation) {
  enter_lds_queue(builder);
  operation.modifiers.ignore("offset"); // Printed as a macro, so taken from the encoding.
  const Slot source = builder.read_vector(operation.operand(1));
  emit_gather(builder, builder.write_vector(operation.operand(0)), source, Inactive::reads_zero,
              [pattern = builder.instruction()->immediate](Wave&, unsigned lane) {
                return swizzle_source(pattern, lane);
              });
}

void lower_permute(Builder& builder, const Operation& operation) {
  enter_lds_queue(builder);
  const Generation generation = builder.target.generation;
  const bool stays_in_half = generation == Generation::gfx10 || generation == Generation::gfx11;
  if (stays_in_half && builder.wave_size == 64)
    builder.emit_hazard("unconfirmed behaviour: an LDS permute in wave64 on this target");
  const u32 reach = (stays_in_half ? 32 : builder.wave_size) - 1;
  const auto addressed =
      [addresses = builder.read_vector(operation.operand(1)), reach,
       offset = static_cast<u32>(operation.modifiers.number("offset"))](Wave& wave, unsigned lane) {
        return (lane & ~reach) | ((wave[addresses][lane] + offset) / 4 & reach);
      };
  const Slot source = builder.read_vector(operation.operand(2));
  const Slot result = builder.write_vector(operation.operand(0));
  if (operation.name_has("bpermute"))
    return emit_gather(builder, result, source,
                       operation.name_has("_fi_") ? Inactive::is_fetched : Inactive::reads_zero,
                       addressed);
  builder.emit([=](Wave& wave) {
    LaneValues received = {};
    for_each_set_lane(wave.exec(),
                      [&](unsigned lane) { received[addressed(wave, lane)] = wave[source][lane]; });
    merge_lanes(wave[result], received.data(), wave.exec());
  });
}

void lower_swap(Builder& builder, const Operation& operation) {
  builder.effects().traits |= valu;
  const auto field = [&](unsigned index) {
    const Operand::Part part = operation.operand(index).part;
    return part == Operand::Part::whole ? Field{} : Field::half(part == Operand::Part::high);
  };
  std::array<Slot, 2> values = {};
  for (unsigned i = 0; i < values.size(); ++i)
    values[i] = computed(builder, vector_op("v_mov_b32"),
                         {extracted(builder, builder.read_vector(operation.operand(i)), field(i))});
  for (unsigned i = 0; i < values.size(); ++i) {
    const Slot result = builder.write_vector(operation.operand(i));
    insert(builder, result, result, values[1 - i], field(i), Unused::kept);
  }
}

/// A move whose source, destination or both are offset by M0.
void lower_indexed_move(Builder& builder, const Operation& operation, bool indexes_source,
                        bool indexes_result) {
  builder.effects().traits |= valu;
  const Slot source = builder.read_vector(operation.operand(1));
  const Slot result = builder.write_vector(operation.operand(0));
  const u32 index_mask = builder.target.is_cdna() ? 0xff : ~0U;
  builder.emit([=](Wave& wave) {
    const auto indexed = [&](Slot base, bool applies) {
      const Slot slot = base + (applies ? (wave[Sgpr::m0] & index_mask) % (2 * vgpr_count) : 0);
      return applies && slot.is_temporary() ? std::nullopt : std::optional(slot);
    };
    // Out of range, the hardware reads v0 and drops the write.
    if (const auto to = indexed(result, indexes_result))
      merge_lanes(wave[*to], wave[indexed(source, indexes_source).value_or(Slot(0))], wave.exec());
  });
}

} // namespace

bool lower_cross_lane(Builder& builder, const Operation& operation) {
  static const auto* const table = [] {
    auto* all = new Table<void (*)(Builder&, const Operation&)>;
    all->add("v_readlane_b32 v_readfirstlane_b32", lower_readlane);
    all->add("v_writelane_b32", lower_writelane);
    all->add("v_permlane16_b32 v_permlanex16_b32 v_permlane16_var_b32 v_permlanex16_var_b32",
             lower_permlane16);
    all->add("v_permlane64_b32", lower_permlane64);
    all->add("v_permlane16_swap_b32 v_permlane32_swap_b32", lower_permlane_swap);
    all->add("ds_swizzle_b32", lower_swizzle);
    all->add("ds_permute_b32 ds_bpermute_b32 ds_bpermute_fi_b32", lower_permute);
    all->add("v_swap_b32 v_swap_b16", lower_swap);
    all->add("v_movrels_b32 v_movreld_b32 v_movrelsd_b32", [](Builder& to, const Operation& move) {
      lower_indexed_move(to, move, move.name_has("rels"), move.name_has("d_b32"));
    });
    return all;
  }();
  if (const auto* lower = table->find(operation.name))
    (*lower)(builder, operation);
  else if (builder.indexed_operands != 0 && operation.name == "v_mov_b32")
    lower_indexed_move(builder, operation, builder.indexed_operands & 1,
                       builder.indexed_operands & 8);
  else
    return false;
  return true;
}

} // namespace hipintrin::sim
