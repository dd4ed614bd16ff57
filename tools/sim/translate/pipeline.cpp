#include "translate/pipeline.h"

#include "support/diagnostics.h"

#include <algorithm>

namespace hipintrin::sim {
namespace {

constexpr u8 longest_wait = 5;
constexpr u8 float_atomic_wait = 3;

/// A counter holds no more than this, so an operation with as many behind it has finished.
u8 depth_of(const Target& target, Queue queue) {
  return target.is_cdna() && queue != Queue::vector ? 15 : 63;
}

std::string_view mnemonic(const Effects& effects) {
  const std::string_view text = effects.instruction->text;
  return text.substr(0, text.find(' '));
}

/// Whether `writer` writes a register that `user` uses in a role that is `wanted`.
bool writes_over(const Effects& writer, const Effects& user, bool (*wanted)(Role)) {
  return std::ranges::any_of(user.uses, [&](const Effects::Use& use) {
    return wanted(use.role) && writer.writes(use.registers);
  });
}

unsigned index_of(Queue queue) { return static_cast<unsigned>(queue); }

/// How a consumer depends on a producer.
struct Dependence {
  bool vgpr = false, sgpr = false, lane_select = false, carry_in = false, addend = false;

  Dependence(const Effects& producer, const Effects& consumer) {
    for (const Effects::Use& use : consumer.uses) {
      if (use.role == Role::write || !producer.writes(use.registers))
        continue;
      if (use.role == Role::carry_in)
        carry_in = true;
      else if (use.role == Role::addend)
        addend = true;
      else
        (use.registers.is_vector() ? vgpr : sgpr) = true;
      lane_select |= use.role == Role::lane_select;
    }
  }
};

struct Rule {
  bool applies;
  unsigned wait_states;
  const char* description;
};

/// The manual wait states of CDNA. Returns the first rule that is broken at this distance.
std::optional<Rule> broken_cdna_rule(const Target& target, const Effects& producer,
                                     const Effects& next, unsigned distance) {
  const Dependence on(producer, next);
  const bool is_valu = producer.is(valu), forwards = is_valu && target.has_forwarding_hazards();
  const bool on_vgpr = on.vgpr || on.addend, on_exec = producer.writes(Registers::exec());
  // Only the same instruction may take a dot product as its addend, or write over it, at once.
  const bool breaks_dot_chain = producer.is(dot_product) && mnemonic(producer) != mnemonic(next);
  const Rule rules[] = {
      {producer.is(sets_hardware_register) &&
           next.is(sets_hardware_register | gets_hardware_register) &&
           producer.hardware_register == next.hardware_register,
       2, "a hardware register is accessed after s_setreg"},
      {is_valu && next.is(dpp) && on_vgpr, 2, "DPP reads a VGPR that a VALU instruction wrote"},
      {is_valu && next.is(dpp) && on_exec, 5, "DPP follows a VALU write of EXEC"},
      {is_valu && on.lane_select, 4, "a lane is selected by an SGPR that a VALU instruction wrote"},
      {is_valu && next.is(div_fmas) && on.carry_in, 4, "v_div_fmas follows a VALU write of VCC"},
      {is_valu && next.is(vector_memory) && on.sgpr, 5,
       "a memory instruction reads an SGPR that a VALU instruction wrote"},
      {(producer.is(dot_product) && on.vgpr) || (breaks_dot_chain && on.addend), 3,
       "a dot product's result is read"},
      {breaks_dot_chain &&
           writes_over(next, producer, [](Role role) { return role == Role::write; }),
       3, "a dot product's result is overwritten"},
      {next.is(valu) && writes_over(next, producer, [](Role role) { return role == Role::stored; }),
       target.has_forwarding_hazards() ? 2U : 1U, "the data of a wide store is overwritten"},
      {forwards && next.is(valu) && on.sgpr, 2,
       "a VALU instruction reads an SGPR that another wrote"},
      {forwards && next.is(reads_lane) && on_vgpr, 1,
       "a lane is read from a VGPR that a VALU instruction wrote"},
      {forwards && next.is(reads_lane | writes_lane | permlane_swap) && on_exec, 4,
       "a lane access follows a VALU write of EXEC"},
      {forwards && producer.is(transcendental) && next.is(valu) && !next.is(transcendental) &&
           on_vgpr,
       1, "a transcendental result is read"},
      {forwards && producer.is(writes_part) && next.is(valu) && on_vgpr, 1,
       "a partly written VGPR is read"},
      {forwards && next.is(permlane_swap) && on_vgpr, 2,
       "a permlane swap reads a VGPR that a VALU instruction wrote"},
  };
  for (const Rule& rule : rules)
    if (rule.applies && distance < rule.wait_states)
      return rule;
  return std::nullopt;
}

std::string after(const Effects& producer) { return "\n  after " + producer.instruction->text; }

} // namespace

std::string Pipeline::check_loads(const Effects& next) const {
  for (const Load& load : loads_) {
    // Vector and LDS loads return in order, so one may overwrite another's destination.
    const bool is_ordered = load.queue != Queue::scalar && next.enters[index_of(load.queue)];
    for (const Effects::Use& use : next.uses)
      if (load.producer->writes(use.registers) && (use.role != Role::write || !is_ordered))
        return "missing counter wait: a register is used while a load into it is outstanding" +
               after(*load.producer);
  }
  return "";
}

std::string Pipeline::check_results(const Target& target, const Effects& next) const {
  for (const Result& result : results_) {
    const Effects& producer = *result.producer;
    if (target.is_cdna()) {
      if (const auto rule = broken_cdna_rule(target, producer, next, result.age))
        return printed("missing wait state: %s\n  which needs %u, and has %u", rule->description,
                       rule->wait_states, result.age) +
               after(producer);
    } else if (producer.is(transcendental)) {
      const Dependence on(producer, next);
      if (next.is(valu) && (on.vgpr || on.addend))
        return "missing wait state: a fresh transcendental result needs s_waitcnt_depctr 0xfff" +
               after(producer);
    } else if (producer.is(float_atomic)) {
      if (next.is(sets_denormal_mode))
        return "missing wait state: s_denorm_mode follows a float atomic" + after(producer);
    } else if (next.is(permlane)) {
      return "missing wait state: a permlane needs a VALU instruction other than v_nop between it "
             "and v_cmpx" +
             after(producer);
    }
  }
  return "";
}

std::string Pipeline::check_clause(const Effects& next) const {
  const auto is_source = [](Role role) { return role != Role::write; };
  const auto any_overwrites = [&](const Effects& user) {
    return writes_over(next, user, is_source) ||
           std::ranges::any_of(clause_, [&](const Effects* earlier) {
             return writes_over(*earlier, user, is_source);
           });
  };
  if (!continues_clause(next) || std::ranges::none_of(clause_, &Effects::writes_any))
    return "";
  if (next.is(stores) || any_overwrites(next) ||
      std::ranges::any_of(clause_, [&](const Effects* user) { return any_overwrites(*user); }))
    return "unbroken soft clause: after a page fault, XNACK would replay these with other "
           "operands" +
           after(*clause_.back());
  return "";
}

bool Pipeline::continues_clause(const Effects& next) const {
  return !clause_.empty() && next.is(clause_.back()->traits & (vector_memory | scalar_memory));
}

void Pipeline::advance_clause(const Effects& next) {
  if (!continues_clause(next))
    clause_.clear();
  if (next.is(vector_memory | scalar_memory))
    clause_.push_back(&next);
  // The rule is LLVM's, which looks no further back. Its own longer runs of loads break it.
  if (clause_.size() > longest_wait)
    clause_.erase(clause_.begin());
}

void Pipeline::advance_loads(const Target& target, const Effects& next) {
  for (Load& load : loads_)
    // Scalar loads return in any order, so only a wait for all of them says anything.
    load.younger += next.enters[index_of(load.queue)] && load.queue != Queue::scalar;
  std::erase_if(loads_, [&](const Load& load) {
    return load.younger >= next.leaves[index_of(load.queue)] ||
           load.younger >= depth_of(target, load.queue) || load.producer == &next;
  });
  if (next.writes_any())
    for (const Queue queue : all_queues)
      if (next.enters[index_of(queue)])
        loads_.push_back({&next, queue, 0});
}

void Pipeline::advance_results(const Target& target, const Effects& next) {
  std::erase_if(results_, [&](Result& result) {
    // A call or a return refills the instruction buffer, and compilers pad across neither.
    if (next.is(jumps_to_register))
      return true;
    if (target.is_cdna())
      return (result.age += next.wait_states) >= longest_wait;
    if (result.producer->is(float_atomic))
      return next.is(valu | waits_for_counter) ||
             (result.age += next.wait_states) >= float_atomic_wait;
    if (!result.producer->is(transcendental))
      return next.is(valu) && !next.is(idle_valu);
    result.age += next.is(valu);
    result.transcendentals += next.is(transcendental);
    return next.is(drains_valu) || result.age > longest_wait || result.transcendentals > 1;
  });
  const bool is_cmpx = next.is(valu) && next.writes(Registers::exec());
  if ((target.is_cdna() && next.is(valu | sets_hardware_register | stores)) ||
      (target.generation == Generation::gfx10 && next.is(float_atomic)) ||
      (target.generation == Generation::gfx11 && next.is(transcendental)) ||
      (target.generation >= Generation::gfx11 && is_cmpx))
    results_.push_back({&next, 0, 0});
}

Pipeline Pipeline::bypassing(u8 queues) const {
  Pipeline rest = *this;
  std::erase_if(rest.loads_, [&](const Load& load) {
    return load.producer == loads_.back().producer && (queues & bit_of(load.queue)) != 0;
  });
  return rest;
}

std::string Pipeline::issue(const Target& target, const Effects& next, bool may_replay) {
  std::string problem = check_loads(next);
  if (problem.empty())
    problem = check_results(target, next);
  if (problem.empty())
    problem = check_clause(next);
  if (may_replay)
    advance_clause(next);
  advance_loads(target, next);
  advance_results(target, next);
  return problem;
}

} // namespace hipintrin::sim
