// The rows of the scalar catalogue as subjects.
#include "test/conformance/common/constant_cases.h"
#include "test/conformance/common/sweep.h"
#include "test/conformance/harness/hard_cases.h"
#include "test/conformance/harness/inputs.h"
#include "test/conformance/harness/subject.h"
#include "test/reference/reference.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <mutex>
#include <stdexcept>

namespace conformance {
namespace {

struct ScalarRow {
  RowId row_id;
  const char* id;
  const char* name;
  const char* family;
  Signature signature;
};

constexpr ScalarRow scalar_rows[] = {
#define HIPINTRIN_ROW(family, provider, id, name, Result, Parameters)                              \
  {RowId::id, #id, "__" #name, #family, row::id::signature},
#include <hip/hipintrin/catalogue.def>
};

constexpr unsigned seeded_batch_length = 1 << 16;
constexpr unsigned constant_threads = 1024;

const reference::Reference& reference_of(const ScalarRow& row) {
  const auto& all = reference::references().by_id();
  const auto found = all.find(row.id);
  if (found == all.end() || found->second.signature != row.signature)
    throw std::logic_error(std::string("test/reference has no function with the signature of ") +
                           row.id);
  return found->second;
}

bool converts_to_integer(const ScalarRow& row) {
  return row.signature.takes_float() && !row.signature.result.element.is_float() &&
         !moves_bits(row.family);
}

// In hex, with the value beside it where it is one float.
std::string show(Layout layout, Word value) {
  std::string text = hex(value, layout.bits());
  if (layout.element.is_float() && layout.lanes == 1) {
    const double real = reference::decode(layout.element, value);
    char digits[32];
    char* end = layout.bits() == 64
                    ? std::to_chars(digits, std::end(digits), real).ptr
                    : std::to_chars(digits, std::end(digits), static_cast<float>(real)).ptr;
    text += " [" + std::string(digits, end) + "]";
  }
  return text;
}

// Making inputs takes longer than running them, and neighbouring rows mostly share their arguments.
// So the batches of the latest signature are kept: 400 MB at most.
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

class ScalarSubject final : public Subject, Sweep {
public:
  ScalarSubject(const ScalarRow& row, const Conditions& conditions)
      : row_(row), reference_(reference_of(row)), finite_only_(conditions.finite_only),
        in_range_only_(conditions.in_range_only && converts_to_integer(row)),
        flushes_(conditions.flush_subnormals && !moves_bits(row.family)),
        any_nan_(may_return_any_nan(row.family, row.signature)),
        cases_(with_known_answers(row.row_id, row.signature.arity,
                                  make_constant_cases(row.signature))) {}

  // The edges, then 2^24 seeded inputs, or fewer where every input is visited anyway.
  unsigned batch_count() const override {
    if (row_.signature.input_bits() <= 16)
      return 1;
    return sweep() ? 1 + 16 : 1 + 256;
  }
  unsigned quick_batch_count() const override { return std::min(batch_count(), 2U); }

  Batch batch(unsigned index) const override {
    return make_batch("run_", index == 0 ? edge_inputs(row_.signature)
                                         : seeded_batch(row_.signature, index));
  }

  std::vector<Batch> unrecorded_batches() const override {
    const unsigned threads = row_.signature.arity == 1 ? 1 : constant_threads;
    Batch constants = make_batch("constants_", seeded_inputs(row_.signature, 0, threads));
    constants.calls = cases_.count;
    std::vector<Input> at_run_time = hard_rounding_inputs(row_.signature);
    for (unsigned call = 0; call < cases_.count; ++call)
      at_run_time.insert(at_run_time.begin() + call, cases_.cases[call].values);
    return {constants, make_batch("run_", at_run_time)};
  }

  const Sweep* sweep() const override {
    const bool applies =
        sweep::applies_to(row_.signature) && !reference_.traits.confine && has_record();
    return applies ? this : nullptr;
  }

  bool judges_all_inputs() const override { return !finite_only_ && !in_range_only_; }

  bool has_record() const override {
    return is_recorded(row_.family) && !reference_.traits.accepts;
  }

  std::vector<Word> expected(const Batch& batch) const override {
    std::vector<Word> results(batch.inputs.size());
    std::ranges::transform(batch.inputs, results.begin(),
                           [&](const Input& input) { return evaluate(input); });
    return results;
  }

  Tally compare(const Batch& batch, std::span<const Word> results) const override {
    Tally tally;
    for (unsigned call = 0; call < batch.calls; ++call) {
      const ConstantCase fixed = batch.calls > 1 ? cases_.cases[call] : ConstantCase{};
      const bool all_fixed = fixed.constant_arguments == low_bits(row_.signature.arity);
      for (std::size_t thread = 0; thread < (all_fixed ? 1 : batch.inputs.size()); ++thread) {
        Input input = batch.inputs[thread];
        for (unsigned index = 0; index < Input::capacity; ++index)
          if (fixed.constant_arguments >> index & 1)
            input.words[index] = fixed.values.words[index];
        check(input, fixed.constant_arguments, results[thread * batch.calls + call], tally);
      }
    }
    return tally;
  }

  Digest digest(const Batch& batch, std::span<const Word> results) const override {
    Digester digester;
    for (std::size_t index = 0; index < results.size(); ++index) {
      // The reference stands in where the result is not judged.
      const Input& input = batch.inputs[index];
      digester.add(comparable(is_in_range(input) ? results[index] : evaluate(input)));
    }
    return digester.digest();
  }

private:
  Batch strands(std::span<const unsigned> blocks) const override {
    Batch made{std::string("sweep_") + row_.id, {}};
    for (const unsigned block : blocks)
      for (Word strand = 0; strand < sweep::strands_per_block; ++strand)
        made.inputs.push_back(
            {{Word{block} * sweep::block_length + strand * sweep::strand_length}});
    return made;
  }

  Batch inputs(unsigned block) const override {
    std::vector<Input> made(sweep::block_length);
    for (unsigned index = 0; index < sweep::block_length; ++index)
      made[index] = row_.signature.split(sweep::word_at(block * sweep::block_length + index));
    return make_batch("run_", std::move(made));
  }

  std::vector<Word> digest_strands(std::span<const Word> results) const override {
    std::vector<Word> digests(sweep::strands_per_block, sweep::empty_digest);
    for (std::size_t index = 0; index < results.size(); ++index) {
      Word& digest = digests[index / sweep::strand_length];
      digest = sweep::absorb(digest, comparable(results[index]));
    }
    return digests;
  }

  Batch make_batch(const std::string& kind, std::vector<Input> inputs) const {
    if (reference_.traits.confine)
      std::ranges::for_each(inputs, reference_.traits.confine);
    return {kind + row_.id, std::move(inputs)};
  }

  Word evaluate(const Input& input) const {
    return flushes_ ? reference_.evaluate_flushed(input) : reference_.evaluate(input);
  }

  Word comparable(Word result) const {
    // Bits above the result stay, as they show a store that never happened.
    const Layout layout = row_.signature.result;
    return any_nan_ ? layout.merge_nans(result) | (result & ~low_bits(layout.bits())) : result;
  }

  bool is_in_range(const Input& input) const {
    if (!in_range_only_)
      return true;
    const Format to = row_.signature.result.element;
    const double value = reference::decode(row_.signature.arguments[0].element, input.words[0]);
    const double end = std::ldexp(1.0, static_cast<int>(to.bits) - (to.is_signed ? 1 : 0));
    return value >= (to.is_signed ? -end : 0) && std::ceil(value) < end;
  }

  bool is_defined(const Input& input) const {
    Input confined = input;
    if (reference_.traits.confine)
      reference_.traits.confine(confined);
    return confined == input && is_in_range(input) &&
           (!finite_only_ || row_.signature.is_finite(input));
  }

  void check(const Input& input, unsigned constant_arguments, Word actual, Tally& tally) const {
    if (!is_defined(input))
      return;
    const Signature& signature = row_.signature;
    const Word wanted = evaluate(input);
    if (finite_only_ && !signature.result.is_finite(wanted))
      return;
    const auto& accepts = reference_.traits.accepts;
    tally.count(
        accepts ? accepts(input, actual, flushes_) : comparable(actual) == comparable(wanted), [&] {
          std::string text = std::string(row_.name) + "(";
          for (unsigned index = 0; index < signature.arity; ++index)
            text += std::string(index ? ", " : "") +
                    (constant_arguments >> index & 1 ? "constant " : "") +
                    show(signature.arguments[index], input.words[index]);
          return text + "): expected " + (accepts ? "near " : "") + show(signature.result, wanted) +
                 ", got " +
                 (actual == unwritten ? "nothing stored" : show(signature.result, actual));
        });
  }

  const ScalarRow& row_;
  const reference::Reference& reference_;
  bool finite_only_;
  bool in_range_only_;
  bool flushes_;
  bool any_nan_;
  ConstantCases cases_;
};

} // namespace

void add_scalar_rows(std::vector<Row>& rows) {
  for (const ScalarRow& row : scalar_rows) {
    const std::string id = row.id;
    const auto is_float = [](Layout layout) { return layout.element == binary32; };
    rows.push_back(
        {id, row.name, row.name + ("__" + id == row.name ? "" : " (" + id + ")"), row.family,
         Unit::scalar,
         is_float(row.signature.result) || std::ranges::any_of(row.signature.arguments, is_float),
         [&row](const Conditions& conditions) {
           return std::make_unique<ScalarSubject>(row, conditions);
         }});
  }
}

} // namespace conformance
