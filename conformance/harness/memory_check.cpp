// The check of a function that accesses memory. Threads that contend for a cell may reach it in any
// order, so their results are right if some order explains them.
#include "conformance/harness/memory_check.h"

#include "conformance/harness/inputs.h"

#include <algorithm>
#include <map>
#include <set>

namespace conformance {
namespace {

constexpr MemoryFunction memory_functions[] = {
#define CATALOGUE_MEMORY(id, name, group, kind, Effect, ...)                                       \
  {#id, #name, #group, MemoryKind::kind, Caller<Effect>::signature},
#include "conformance/generated/catalogue.def"
};

// One access of one element of a cell.
struct Step {
  Word before;
  Word after;
};

// Whether the steps, in some order, lead from `first` to `last`. By Euler, they do if each value is
// left as often as it is reached, and none is cut off from the first.
bool is_one_walk(Word first, Word last, const std::vector<Step>& steps) {
  std::map<Word, int> arrivals{{first, 1}};
  --arrivals[last];
  for (const auto& [before, after] : steps) {
    --arrivals[before];
    ++arrivals[after];
  }
  std::set<Word> reached{first};
  for (std::size_t known = 0; std::exchange(known, reached.size()) != reached.size();)
    for (const auto& [before, after] : steps)
      if (reached.contains(before))
        reached.insert(after);
  return std::ranges::all_of(arrivals, [&](const auto& value) {
    return value.second == 0 && reached.contains(value.first);
  });
}

class MemoryCheck final : public Check {
public:
  MemoryCheck(const MemoryFunction& function, const reference::References& references)
      : function_(function), layout_(function.effect.result),
        reference_(references.at(function.id, function.effect)) {}

  unsigned batch_count() const override { return 16; }
  unsigned quick_batch_count() const override { return 1; }
  Batch batch(unsigned index) const override { return make_batch("run_", index); }
  std::vector<Batch> unrecorded_batches() const override { return {make_batch("contended_", 0)}; }
  bool has_record() const override { return true; }

  std::vector<Word> expected(const Batch& batch) const override {
    std::vector<Wide> values(batch.inputs.size() * plane_count);
    for (unsigned thread = 0; thread < batch.inputs.size(); ++thread) {
      const unsigned owner = owner_of_cell(batch, thread);
      const Wide held = first_value(batch, owner);
      values[place_of(Plane::returned, thread)] = is_store() ? first_value(batch, thread) : held;
      values[place_of(Plane::final_cells, owner)] = effect(batch, thread, held);
    }
    std::vector<Word> results;
    for (const Wide value : values)
      batch.append(results, value);
    return results;
  }

  Tally compare(const Batch& batch, std::span<const Word> results) const override {
    std::vector<std::vector<unsigned>> visitors(batch.inputs.size());
    for (unsigned thread = 0; thread < batch.inputs.size(); ++thread)
      visitors[owner_of_cell(batch, thread)].push_back(thread);
    Tally tally;
    for (unsigned owner = 0; owner < batch.inputs.size(); ++owner)
      judge_cell(batch, results, owner, visitors[owner], tally);
    return tally;
  }

  Digest digest(const Batch& batch, std::span<const Word> results) const override {
    Digester digester;
    for (std::size_t thread = 0; thread < batch.inputs.size(); ++thread)
      for (const Plane plane : {Plane::returned, Plane::final_cells})
        digester.add(batch.result(results, place_of(plane, thread)), batch.result_words);
    return digester.digest();
  }

private:
  bool is_store() const { return function_.kind == MemoryKind::store; }

  Batch make_batch(const std::string& kind, unsigned seed) const {
    return {kind + function_.id, seeded_inputs(function_.effect, seed, 48 * workgroup_size),
            plane_count, function_.effect.input_words(), layout_.words()};
  }

  static unsigned owner_of_cell(const Batch& batch, unsigned thread) {
    return thread / workgroup_size * workgroup_size +
           cell_of(thread, batch.kernel.starts_with("contended_"));
  }

  static Wide first_value(const Batch& batch, unsigned thread) {
    return batch.result(batch.inputs[thread].words, 0);
  }

  Wide effect(const Batch& batch, unsigned thread, Wide held) const {
    Input input = batch.inputs[thread];
    for (unsigned word = 0; word < layout_.words(); ++word)
      input.words[word] = static_cast<Word>(held >> 64 * word);
    return reference_.evaluate(input);
  }

  // Element by element, as CUDA does not promise one access for a vector.
  void judge_cell(const Batch& batch, std::span<const Word> results, unsigned owner,
                  const std::vector<unsigned>& visitors, Tally& tally) const {
    const Wide first = first_value(batch, owner);
    const Wide last = batch.result(results, place_of(Plane::final_cells, owner));
    const auto seen_by = [&](unsigned thread) {
      return is_store() ? first : batch.result(results, place_of(Plane::returned, thread));
    };
    bool is_right = true;
    for (unsigned lane = 0; lane < layout_.lanes; ++lane) {
      std::vector<Step> steps;
      steps.reserve(visitors.size());
      for (const unsigned thread : visitors)
        steps.push_back({layout_.lane(seen_by(thread), lane),
                         layout_.lane(effect(batch, thread, seen_by(thread)), lane)});
      is_right &= is_store() && !steps.empty()
                      ? std::ranges::count(steps, layout_.lane(last, lane), &Step::after) > 0
                      : is_one_walk(layout_.lane(first, lane), layout_.lane(last, lane), steps);
    }
    tally.count(is_right, [&] {
      std::string text = std::string(function_.name) + " by " + std::to_string(visitors.size()) +
                         " threads took a cell from " + show(layout_, first) + " to " +
                         show(layout_, last);
      if (!is_store() && !visitors.empty())
        text += ", and gave the first " + show(layout_, seen_by(visitors.front()));
      return text + ", which no order explains";
    });
  }

  const MemoryFunction& function_;
  Layout layout_;
  const reference::Reference& reference_;
};

} // namespace

std::unique_ptr<Check> make_memory_check(const MemoryFunction& function,
                                         const reference::References& references) {
  return std::make_unique<MemoryCheck>(function, references);
}

void add_memory_functions(std::vector<Function>& functions) {
  for (const MemoryFunction& function : memory_functions)
    functions.push_back(
        {function.id, function.name,
         function.name + (" (" + std::to_string(function.effect.result.bits())) + " bits)",
         function.group, Unit::memory, false, [&function](const Conditions&) {
           return make_memory_check(function, reference::references());
         }});
}

} // namespace conformance
