// The check of a pure function.
#include "conformance/harness/scalar_check.h"

#include "conformance/common/constant_cases.h"
#include "conformance/common/sweep.h"
#include "conformance/harness/hard_cases.h"
#include "conformance/harness/inputs.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>

namespace conformance {
namespace {

constexpr ScalarFunction scalar_functions[] = {
#define CATALOGUE_FUNCTION(id, name, group, ...)                                                   \
  {#id, #name, #group, scalar::id::signature, scalar::id::properties, FunctionId::id},
#include "conformance/generated/catalogue.def"
};

constexpr unsigned seeded_batch_length = 1 << 16;
constexpr unsigned constant_threads = 1024;

reference::Reference reference_of(const ScalarFunction& function,
                                  const reference::References& all) {
  const Properties& properties = function.properties;
  if (!properties.special_case_of)
    return all.at(function.id, function.signature);
  reference::Reference special = all.by_id().at(properties.special_case_of);
  special.signature = function.signature;
  special.evaluate = [general = special.evaluate, &properties,
                      free = function.signature.arity](Input input) {
    std::copy_n(properties.fixed, Input::capacity - free, input.words + free);
    return general(input);
  };
  return special;
}

std::string title_of(const ScalarFunction& function) {
  const std::string id = function.id;
  const std::string name = function.name;
  return name == id || name == "__" + id ? name : name + " (" + id + ")";
}

bool converts_to_integer(const ScalarFunction& function) {
  return function.signature.takes_float() && !function.signature.result.element.is_float() &&
         !function.properties.keeps_bits;
}

// Making inputs takes longer than running them, and neighbouring functions mostly share their
// arguments. So the batches of the latest signature are kept: 500 MB at most.
std::vector<Input> seeded_batch(const Signature& signature, unsigned index) {
  static std::mutex mutex;
  static Signature kept_for;
  static std::map<unsigned, std::vector<Input>> kept;
  // The recorder's other threads do not wait.
  const std::unique_lock lock(mutex, std::try_to_lock);
  if (!lock)
    return seeded_inputs(signature, index, seeded_batch_length);
  if (!std::ranges::equal(std::exchange(kept_for, signature).arguments, signature.arguments))
    kept.clear();
  if (!kept.contains(index))
    kept[index] = seeded_inputs(signature, index, seeded_batch_length);
  return kept[index];
}

class ScalarCheck final : public Check, Sweep {
public:
  ScalarCheck(const ScalarFunction& function, const reference::References& references,
              const Conditions& conditions)
      : function_(function), reference_(reference_of(function, references)),
        finite_only_(conditions.finite_only),
        in_range_only_(conditions.in_range_only && converts_to_integer(function)),
        flushes_(conditions.flush_subnormals && !function.properties.keeps_bits),
        any_nan_(may_return_any_nan(function.properties, function.signature)),
        cases_(with_known_answers(function.known_answers_of, function.signature.arity,
                                  make_constant_cases(function.signature))) {}

  // The edges, then 2^24 seeded inputs, or fewer where every input is visited anyway.
  unsigned batch_count() const override {
    if (function_.signature.input_bits() <= 16)
      return 1;
    return sweep() ? 1 + 16 : 1 + 256;
  }
  unsigned quick_batch_count() const override { return std::min(batch_count(), 2U); }

  Batch batch(unsigned index) const override {
    return make_batch("run_", index == 0 ? edge_inputs(function_.signature)
                                         : seeded_batch(function_.signature, index));
  }

  std::vector<Batch> unrecorded_batches() const override {
    const unsigned threads = function_.signature.arity == 1 ? 1 : constant_threads;
    Batch constants = make_batch("constants_", seeded_inputs(function_.signature, 0, threads));
    constants.calls = cases_.count;
    std::vector<Input> at_run_time = hard_rounding_inputs(function_.signature);
    for (unsigned call = 0; call < cases_.count; ++call)
      at_run_time.insert(at_run_time.begin() + call, cases_.cases[call].values);
    return {constants, make_batch("run_", at_run_time)};
  }

  const Sweep* sweep() const override {
    const bool applies = sweep::applies_to(function_.signature) &&
                         std::ranges::all_of(function_.properties.ranges, &Range::is_all) &&
                         has_record();
    return applies ? this : nullptr;
  }

  bool judges_all_inputs() const override { return !finite_only_ && !in_range_only_; }

  bool has_record() const override {
    return function_.properties.is_recorded && !reference_.traits.accepts;
  }

  std::vector<Word> expected(const Batch& batch) const override {
    std::vector<Word> results;
    for (const Input& input : batch.inputs)
      batch.append(results, evaluate(input));
    return results;
  }

  Tally compare(const Batch& batch, std::span<const Word> results) const override {
    Tally tally;
    for (unsigned call = 0; call < batch.calls; ++call) {
      const ConstantCase fixed = batch.calls > 1 ? cases_.cases[call] : ConstantCase{};
      const bool all_fixed = fixed.constant_arguments == low_bits(function_.signature.arity);
      for (std::size_t thread = 0; thread < (all_fixed ? 1 : batch.inputs.size()); ++thread) {
        Input input = batch.inputs[thread];
        for (unsigned index = 0; index < Input::capacity; ++index)
          if (fixed.constant_arguments >> index & 1)
            input.words[index] = fixed.values.words[index];
        judge_one(input, fixed.constant_arguments,
                  batch.result(results, thread * batch.calls + call), tally);
      }
    }
    return tally;
  }

  Digest digest(const Batch& batch, std::span<const Word> results) const override {
    Digester digester;
    for (std::size_t index = 0; index < batch.inputs.size(); ++index) {
      // The reference stands in where the result is not judged.
      const Input& input = batch.inputs[index];
      digester.add(comparable(is_in_range(input) ? batch.result(results, index) : evaluate(input)),
                   batch.result_words);
    }
    return digester.digest();
  }

private:
  Batch blocks_batch(std::span<const unsigned> blocks) const override {
    Batch made{std::string("sweep_") + function_.id, {}};
    for (const unsigned block : blocks)
      for (Word thread = 0; thread < sweep::threads_per_block; ++thread)
        made.inputs.push_back(
            {{Word{block} * sweep::block_length + thread * sweep::inputs_per_thread}});
    return made;
  }

  Batch inputs(unsigned block) const override {
    std::vector<Input> made(sweep::block_length);
    for (unsigned index = 0; index < sweep::block_length; ++index)
      made[index] = function_.signature.split(sweep::word_at(block * sweep::block_length + index));
    return make_batch("run_", std::move(made));
  }

  std::vector<Word> digest_by_thread(const Batch& batch,
                                     std::span<const Word> results) const override {
    std::vector<Word> digests(sweep::threads_per_block, sweep::empty_digest);
    for (std::size_t index = 0; index < batch.inputs.size(); ++index) {
      Word& digest = digests[index / sweep::inputs_per_thread];
      const Wide result = comparable(batch.result(results, index));
      digest = batch.result_words == 1 ? sweep::absorb(digest, static_cast<Word>(result))
                                       : sweep::absorb(digest, result);
    }
    return digests;
  }

  Batch make_batch(const std::string& kind, std::vector<Input> inputs) const {
    const Signature& signature = function_.signature;
    for (Input& input : inputs)
      confine(input, function_.properties, signature);
    return {kind + function_.id, std::move(inputs), 1, signature.input_words(),
            signature.result.words()};
  }

  Wide evaluate(const Input& input) const {
    return flushes_ ? reference_.evaluate_flushed(input) : reference_.evaluate(input);
  }

  Wide comparable(Wide result) const {
    if (!any_nan_)
      return result;
    const Layout layout = function_.signature.result;
    if (layout.words() > 1)
      return layout.merge_nans(result);
    // Bits above the result stay, as they show a store that never happened.
    const auto word = static_cast<Word>(result);
    return layout.merge_nans(word) | (word & ~low_bits(layout.bits()));
  }

  bool is_in_range(const Input& input) const {
    if (!in_range_only_)
      return true;
    const Format to = function_.signature.result.element;
    const double value =
        reference::decode(function_.signature.arguments[0].element, input.words[0]);
    const double end = std::ldexp(1.0, static_cast<int>(to.bits) - (to.is_signed ? 1 : 0));
    return value >= (to.is_signed ? -end : 0) && std::ceil(value) < end;
  }

  bool is_defined(const Input& input) const {
    Input confined = input;
    confine(confined, function_.properties, function_.signature);
    return confined == input && is_in_range(input) &&
           (!finite_only_ || function_.signature.is_finite(input));
  }

  void judge_one(const Input& input, unsigned constant_arguments, Wide actual, Tally& tally) const {
    if (!is_defined(input))
      return;
    const Signature& signature = function_.signature;
    const Wide wanted = evaluate(input);
    if (finite_only_ && !signature.result.is_finite(wanted))
      return;
    const auto& accepts = reference_.traits.accepts;
    tally.count(accepts ? accepts(input, static_cast<Word>(actual), flushes_)
                        : comparable(actual) == comparable(wanted),
                [&] {
                  std::string text = std::string(function_.name) + "(";
                  for (unsigned index = 0; index < signature.arity; ++index)
                    text += std::string(index ? ", " : "") +
                            (constant_arguments >> index & 1 ? "constant " : "") +
                            show(signature.arguments[index], input.words[index]);
                  return text + "): expected " + (accepts ? "near " : "") +
                         show(signature.result, wanted) + ", got " +
                         (static_cast<Word>(actual) == unwritten ? "nothing stored"
                                                                 : show(signature.result, actual));
                });
  }

  const ScalarFunction& function_;
  reference::Reference reference_;
  bool finite_only_;
  bool in_range_only_;
  bool flushes_;
  bool any_nan_;
  ConstantCases cases_;
};

} // namespace

std::unique_ptr<Check> make_scalar_check(const ScalarFunction& function,
                                         const reference::References& references,
                                         const Conditions& conditions) {
  return std::make_unique<ScalarCheck>(function, references, conditions);
}

void add_scalar_functions(std::vector<Function>& functions) {
  for (const ScalarFunction& function : scalar_functions) {
    const auto is_float = [](Layout layout) { return layout.element == binary32; };
    functions.push_back({.id = function.id,
                         .name = function.name,
                         .title = title_of(function),
                         .group = function.group,
                         .unit = Unit::scalar,
                         .may_flush = is_float(function.signature.result) ||
                                      std::ranges::any_of(function.signature.arguments, is_float),
                         .make_check =
                             [&function](const Conditions& conditions) {
                               return make_scalar_check(function, reference::references(),
                                                        conditions);
                             },
                         .host_may_call = function.properties.host_may_call,
                         .is_on_nvidia = function.properties.is_recorded});
  }
}

} // namespace conformance
