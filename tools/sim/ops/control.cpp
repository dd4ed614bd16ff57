// Branches, waits, barriers, hardware registers and clocks.
#include "loader/code_object.h"
#include "machine/dispatch.h"
#include "machine/lockstep.h"
#include "ops/lower.h"
#include "ops/table.h"
#include "support/diagnostics.h"

#include <atomic>

namespace hipintrin::sim {
namespace {

using ControlTable = Table<void (*)(Builder&, const Operation&)>;

u16 immediate(const Builder& builder) { return builder.instruction()->immediate; }

u64 branch_target(const Builder& builder) {
  return builder.instruction()->end() + i64{static_cast<i16>(immediate(builder))} * 4;
}

void lower_conditional_branch(Builder& builder, const Operation& operation) {
  const bool if_zero = !operation.name.ends_with("1") && !operation.name.ends_with("nz");
  const u64 target = branch_target(builder);
  if (operation.name_has("scc"))
    return builder.end_with([=](Wave& wave) {
      if ((wave[Sgpr::scc] == 0) == if_zero)
        wave.pc = target;
    });
  const Sgpr mask =
      builder.read_scalar(builder.lane_mask(operation.name_has("vcc") ? Sgpr::vcc : Sgpr::exec))
          .sgpr;
  builder.end_with([=](Wave& wave) {
    if ((wave.lane_mask(mask) == 0) == if_zero)
      wave.pc = target;
  });
}

void lower_jump(Builder& builder, const Operation& operation) {
  builder.effects().traits |= jumps_to_register;
  const bool is_call = operation.name != "s_setpc_b64";
  const Scalar target = operation.name == "s_call_b64"
                            ? Scalar{.constant = branch_target(builder)}
                            : builder.read_scalar(operation.operand(is_call), Type::b64);
  const Sgpr link = is_call ? builder.write_scalar(operation.operand(0)) : Sgpr::discard;
  if (!is_call)
    builder.leave_uncounted();
  builder.end_with(
      [=](Wave& wave) { wave.set_pair(link, std::exchange(wave.pc, target.pair(wave))); });
}

void lower_end(Builder& builder, const Operation&) {
  builder.leave_uncounted();
  builder.end_with([at = builder.instruction()](Wave& wave) {
    const u32 initial = wave.dispatch->kernel->initial_mode;
    if (wave.mode().bits != initial)
      wave.hazard(*at, printed("MODE is left changed at the kernel's end\n  from 0x%x to 0x%x",
                               initial, wave.mode().bits));
    wave.state = Wave::State::ended;
  });
}

/// Global wave sync. The operand is one less than the number of waves that take part. A wave
/// repeats the instruction until they have all arrived.
void lower_grid_barrier(Builder& builder, const Operation& operation) {
  operation.modifiers.ignore("gds");
  builder.end_with(
      [at = builder.instruction(), count = builder.read_vector(operation.operand(0))](Wave& wave) {
        if (!wave.dispatch->is_cooperative)
          wave.fault(*at, "a grid barrier needs a cooperative launch");
        u64& arrivals = wave.dispatch->grid_barrier_arrivals;
        const u64 waves = u64{wave[count][std::countr_zero(wave.exec()) % max_wave_size]} + 1;
        if (wave.awaited_arrivals == 0)
          wave.awaited_arrivals = align_up(++arrivals, waves);
        if (arrivals >= wave.awaited_arrivals) {
          wave.awaited_arrivals = 0;
        } else {
          wave.pc = at->address;
          wave.state = Wave::State::sleeping;
        }
      });
}

/// Waves run one at a time, so arriving and waiting can be a single step.
void lower_barrier(Builder& builder, const Operation&) {
  builder.end_with([at = builder.instruction()](Wave& wave) {
    const u64 lanes = wave.exec(), before = wave.lanes_at_last_barrier;
    if (lanes != 0 && (lanes & before) == 0)
      wave.hazard(*at, barrier_reached_apart(before, lanes));
    if (lanes != 0)
      wave.lanes_at_last_barrier = lanes;
    wave.state = Wave::State::at_barrier;
  });
}

void define_flow(ControlTable& table) {
  table.add("ds_gws_barrier", lower_grid_barrier);
  table.add("s_branch", [](Builder& builder, const Operation&) {
    builder.end_with([target = branch_target(builder)](Wave& wave) { wave.pc = target; });
  });
  table.add("s_cbranch_scc0 s_cbranch_scc1 s_cbranch_vccz s_cbranch_vccnz s_cbranch_execz "
            "s_cbranch_execnz",
            lower_conditional_branch);
  table.add("s_setpc_b64 s_swappc_b64 s_call_b64", lower_jump);
  table.add("s_getpc_b64", [](Builder& builder, const Operation& operation) {
    builder.emit(
        [result = builder.write_scalar(operation.operand(0)),
         next = builder.instruction()->end()](Wave& wave) { wave.set_pair(result, next); });
  });
  table.add("s_endpgm", lower_end);
  table.add("s_trap", [](Builder& builder, const Operation&) {
    builder.end_with([at = builder.instruction()](Wave& wave) {
      wave.fault(*at, "the kernel trapped: a failed assertion, or a call of abort or __trap");
    });
  });
  table.add("s_barrier s_barrier_wait", lower_barrier);
  table.add("s_sleep s_sleep_var", [](Builder& builder, const Operation& operation) {
    builder.end_with([periods = builder.read_scalar(operation.operand(0))](Wave& wave) {
      wave.clock += u64{64} * (periods.word(wave) % 128);
      wave.state = Wave::State::sleeping;
    });
  });
}

void lower_waitcnt(Builder& builder, const Operation& operation) {
  builder.leave_uncounted();
  const Modifiers& modifiers = operation.modifiers;
  builder.effects().traits |= waits_for_counter;
  builder.effects().wait(Queue::vector, modifiers.number("vmcnt", Effects::no_wait));
  builder.effects().wait(Queue::lds, modifiers.number("lgkmcnt", Effects::no_wait));
  builder.effects().wait(Queue::scalar, modifiers.number("lgkmcnt", Effects::no_wait));
  modifiers.ignore_all();
}

/// The waits that name their counters. Stores have no result, so their counters guard nothing.
void lower_named_wait(Builder& builder, const Operation& operation) {
  builder.leave_uncounted();
  Effects& effects = builder.effects();
  effects.traits |= waits_for_counter;
  const u32 count = bit_field(immediate(builder), 0, 6);
  if (operation.name == "s_wait_loadcnt_dscnt")
    effects.wait(Queue::vector, bit_field(immediate(builder), 8, 6));
  else if (operation.name_has("loadcnt") || operation.name_has("vmcnt"))
    effects.wait(Queue::vector, count);
  if (operation.name_has("dscnt") || operation.name_has("lgkmcnt"))
    effects.wait(Queue::lds, count);
  if (operation.name_has("kmcnt") || operation.name_has("lgkmcnt"))
    effects.wait(Queue::scalar, count);
}

void define_waits(ControlTable& table) {
  table.add("s_nop", [](Builder& builder, const Operation&) {
    builder.leave_uncounted();
    builder.effects().wait_states = immediate(builder) % 16 + 1;
  });
  table.add("v_nop", [](Builder& builder, const Operation&) {
    builder.effects().traits |= valu | idle_valu;
  });
  table.add("s_waitcnt", lower_waitcnt);
  table.add("s_waitcnt_vmcnt s_waitcnt_vscnt s_waitcnt_lgkmcnt s_waitcnt_expcnt s_wait_loadcnt "
            "s_wait_storecnt s_wait_dscnt s_wait_kmcnt s_wait_expcnt s_wait_samplecnt "
            "s_wait_bvhcnt s_wait_loadcnt_dscnt s_wait_storecnt_dscnt",
            lower_named_wait);
  table.add("s_wait_idle", [](Builder& builder, const Operation&) {
    builder.leave_uncounted();
    builder.effects().leaves = {};
  });
  table.add("s_waitcnt_depctr s_wait_alu s_delay_alu",
            [](Builder& builder, const Operation& operation) {
              builder.leave_uncounted();
              operation.modifiers.ignore_all();
              const u32 outstanding_valu_results = bit_field(immediate(builder), 12, 4);
              if (operation.name != "s_delay_alu" && outstanding_valu_results == 0)
                builder.effects().traits |= drains_valu;
            });
  // Hints, and the management of caches and registers that the simulator does not have.
  table.add("s_clause s_setprio s_inst_prefetch s_set_inst_prefetch_distance s_sendmsg s_wakeup "
            "s_barrier_signal s_icache_inv s_dcache_inv s_dcache_inv_vol s_dcache_wb s_gl1_inv "
            "s_prefetch_inst s_prefetch_inst_pc_rel s_prefetch_data s_prefetch_data_pc_rel "
            "s_incperflevel s_decperflevel",
            [](Builder&, const Operation& operation) { operation.modifiers.ignore_all(); });
  table.add("buffer_wbl2 buffer_inv buffer_invl2 buffer_wbinvl1 buffer_wbinvl1_vol buffer_gl0_inv "
            "buffer_gl1_inv global_inv global_wb global_wbinv",
            [](Builder& builder, const Operation& operation) {
              operation.modifiers.ignore_all();
              builder.effects().traits |= drains_valu;
              builder.effects().enter(Queue::vector);
              builder.emit([](Wave&) { std::atomic_thread_fence(std::memory_order_seq_cst); });
            });
}

/// The operand of s_getreg and s_setreg.
struct RegisterField {
  u32 id, offset, width;

  RegisterField(Builder& builder, const Operation& operation, Trait trait)
      : id(bit_field(immediate(builder), 0, 6)), offset(bit_field(immediate(builder), 6, 5)),
        width(bit_field(immediate(builder), 11, 5) + 1) {
    operation.modifiers.ignore("hwreg");
    builder.effects().traits |= trait;
    builder.effects().hardware_register = id;
  }
};

enum HardwareRegister : u32 {
  mode = 1,
  hardware_id = 4,
  memory_bases = 15,
  flat_scratch_low = 20, // On gfx942 and gfx950, the XCC's id.
  flat_scratch_high = 21,
  hardware_id_1 = 23,
  hardware_id_2 = 24,
  shader_cycles = 29,
  shader_cycles_high = 30,
};

void emit_mode_write(Builder& builder, Scalar value, u32 offset, u32 width) {
  const u32 mask = low_bits(width) << offset;
  builder.emit([at = builder.instruction(), value, offset, mask](Wave& wave) {
    const u32 old = wave.mode().bits, bits = (old & ~mask) | (value.word(wave) << offset & mask);
    if ((bits ^ old) & ~Mode::float_fields) [[unlikely]]
      wave.fault(*at, "only MODE's rounding and denormal fields can be changed in simulation");
    wave.set_mode({bits});
  });
}

void lower_setreg(Builder& builder, const Operation& operation) {
  const RegisterField field(builder, operation, sets_hardware_register);
  const Scalar value = builder.read_scalar(operation.operand(operation.operands.size() - 1));
  // Each wave's scratch is found without the flat scratch base.
  const bool is_scratch_base = field.id == flat_scratch_low || field.id == flat_scratch_high;
  if (field.id == mode)
    emit_mode_write(builder, value, field.offset, field.width);
  else if (!is_scratch_base || builder.target.generation != Generation::gfx10)
    throw Unsupported("this hardware register is not simulated");
}

u64 read_clock(Wave& wave) { return ++wave.clock; }

void lower_getreg(Builder& builder, const Operation& operation) {
  const RegisterField field(builder, operation, gets_hardware_register);
  const auto emit_read = [&](auto read) {
    builder.emit([=, result = builder.write_scalar(operation.operand(0))](Wave& wave) {
      wave[result] = bit_field(read(wave), field.offset, field.width);
    });
  };
  switch (field.id) {
  case mode:
    return emit_read([](Wave& wave) { return wave.mode().bits; });
  case memory_bases:
    return emit_read([](Wave&) { return shared_aperture >> 32 | private_aperture >> 48; });
  case shader_cycles:
    return emit_read([width = builder.target.generation >= Generation::gfx12 ? 32U : 20U](
                         Wave& wave) { return read_clock(wave) & low_bits(width); });
  case shader_cycles_high:
    return emit_read([](Wave& wave) { return wave.clock >> 32; });
  case hardware_id:
  case hardware_id_1:
  case hardware_id_2:
  case flat_scratch_low:
    return emit_read([](Wave&) { return 0U; });
  default:
    throw Unsupported("this hardware register is not simulated");
  }
}

void lower_clock(Builder& builder, const Operation& operation) {
  const bool is_message = operation.name_has("sendmsg");
  constexpr u16 get_realtime = 0x83;
  operation.modifiers.ignore("sendmsg");
  if (is_message && immediate(builder) % 256 != get_realtime)
    throw Unsupported("this message is not simulated");
  builder.effects().enter(Queue::scalar);
  const u64 divisor = operation.name == "s_memtime" ? 1 : shader_clock_khz / wall_clock_khz;
  builder.emit([result = builder.write_scalar(operation.operand(0)), divisor](Wave& wave) {
    wave.set_pair(result, read_clock(wave) / divisor);
  });
}

void define_state(ControlTable& table) {
  table.add("s_setreg_b32 s_setreg_imm32_b32", lower_setreg);
  table.add("s_getreg_b32", lower_getreg);
  table.add("s_round_mode s_denorm_mode", [](Builder& builder, const Operation& operation) {
    const bool is_rounding = operation.name_has("round");
    if (!is_rounding)
      builder.effects().traits |= sets_denormal_mode;
    emit_mode_write(builder, {.constant = immediate(builder)}, is_rounding ? 0 : 4, 4);
  });
  table.add("s_memtime s_memrealtime s_sendmsg_rtn_b64", lower_clock);
  table.add("s_set_gpr_idx_on", [](Builder& builder, const Operation& operation) {
    const std::string_view operands = operation.modifiers.text("gpr_idx").value_or("");
    const auto names = [&](const char* name) {
      return operands.find(name) != std::string_view::npos;
    };
    builder.indexed_operands = (names("SRC0") ? 1 : 0) | (names("DST") ? 8 : 0);
    builder.emit([index = builder.read_scalar(operation.operand(0))](Wave& wave) {
      wave[Sgpr::m0] = index.word(wave);
    });
  });
  table.add("s_set_gpr_idx_off",
            [](Builder& builder, const Operation&) { builder.indexed_operands = 0; });
}

} // namespace

bool lower_control(Builder& builder, const Operation& operation) {
  static const ControlTable* const table = [] {
    auto* all = new ControlTable;
    define_flow(*all);
    define_waits(*all);
    define_state(*all);
    return all;
  }();
  const auto* lower = table->find(operation.name);
  if (lower)
    (*lower)(builder, operation);
  return lower != nullptr;
}

} // namespace hipintrin::sim
