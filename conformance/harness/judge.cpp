#include "conformance/harness/judge.h"

#include "conformance/common/sweep.h"

#include <numeric>
#include <set>
#include <stdexcept>

namespace conformance {
namespace {

// Enough to fill a GPU. A slow one gets fewer, so that it can still draw a desktop.
constexpr unsigned most_blocks_per_launch = 64;
constexpr std::chrono::milliseconds short_launch(25);

class Trial {
public:
  Trial(const Check& check, const Kernels& kernels) : check_(check), kernels_(kernels) {}

  Verdict verdict;

  bool is_right() const { return verdict.status == Status::right; }

  // Returns whether all the results are the reference's.
  bool compare(const Batch& batch, std::span<const Word> results) {
    const Tally tally = check_.compare(batch, results);
    verdict.checked += tally.checked;
    if (tally.wrong > 0)
      fail(batch.kernel, tally.wrong, tally.first_wrong);
    return tally.wrong == 0;
  }

  void run_unrecorded() {
    for (const Batch& batch : check_.unrecorded_batches())
      compare(batch, kernels_.run(batch));
  }

  // Beyond the quick batches, the slow reference is needed only where no record vouches.
  void run_batch(unsigned index, const Record* record) {
    const Batch batch = check_.batch(index);
    const std::vector<Word> results = kernels_.run(batch);
    const bool as_recorded = record && check_.digest(batch, results) == record->batches[index];
    if (as_recorded && index >= check_.quick_batch_count() && check_.judges_all_inputs()) {
      verdict.checked += batch.inputs.size() * batch.calls;
    } else if (compare(batch, results) && record && !as_recorded) {
      if (record->inputs != digest_of_inputs(check_))
        throw std::runtime_error("the CUDA record for " + batch.kernel +
                                 " is of other inputs: record it again");
      fail(batch.kernel, 1,
           "batch " + std::to_string(index) +
               " agrees with the host reference, but not with the CUDA record");
    }
  }

  unsigned blocks_per_launch = 1;

  std::vector<Digest> sweep(std::span<const unsigned> blocks) {
    const Kernels::Timed launch = kernels_.run_timed(check_.sweep()->blocks_batch(blocks), 1);
    if (launch.time < short_launch)
      blocks_per_launch = std::min(2 * blocks_per_launch, most_blocks_per_launch);
    return digest_blocks(launch.results);
  }

  void sweep_against(const Record& record, std::span<const unsigned> blocks) {
    const std::vector<Digest> digests = sweep(blocks);
    for (std::size_t index = 0; index < blocks.size() && is_right(); ++index) {
      if (digests[index] == record.sweep_blocks[blocks[index]])
        verdict.checked += sweep::block_length;
      else if (narrow(blocks[index], digests[index]))
        fail("sweep", 1,
             "sweep block " + std::to_string(blocks[index]) +
                 " agrees with the host reference, but not with the CUDA record");
    }
  }

  // Goes through a block one input at a time. Returns whether it is as the reference has it.
  bool narrow(unsigned block, Digest swept) {
    const Batch batch = check_.sweep()->inputs(block);
    const std::vector<Word> results = kernels_.run(batch);
    if (!compare(batch, results))
      return false;
    if (digest_blocks(check_.sweep()->digest_by_thread(batch, results)).front() == swept)
      return true;
    fail("sweep", 1,
         "sweep block " + std::to_string(block) +
             " is right one input at a time, but wrong in a loop");
    return false;
  }

private:
  void fail(const std::string& kernel, Word count, const std::string& example) {
    verdict.status = Status::wrong;
    verdict.wrong += count;
    if (failed_kernels_.insert(kernel).second)
      verdict.details.push_back(example);
  }

  const Check& check_;
  const Kernels& kernels_;
  std::set<std::string> failed_kernels_;
};

std::vector<unsigned> blocks_from(unsigned first, unsigned count) {
  std::vector<unsigned> blocks(count);
  std::iota(blocks.begin(), blocks.end(), first);
  return blocks;
}

} // namespace

Verdict judge(const Check& check, const Kernels& kernels, const Record* record, Tier tier) {
  if (record && (record->batches.size() != check.batch_count() ||
                 record->sweep_blocks.size() != (check.sweep() ? sweep::block_count : 0)))
    throw std::runtime_error("the CUDA record for " + check.batch(0).kernel +
                             " is of another length: record it again");
  Trial trial(check, kernels);
  trial.verdict.against_record = record != nullptr;
  trial.run_unrecorded();
  for (unsigned index = 0; index < check.batch_count(); ++index)
    if (index < check.quick_batch_count() || (tier == Tier::exhaustive && trial.is_right()))
      trial.run_batch(index, record);
  if (!record || !check.sweep() || !check.judges_all_inputs())
    return trial.verdict;
  if (tier == Tier::quick) {
    trial.sweep_against(*record, sample_blocks(record->checksum(), 1));
    return trial.verdict;
  }
  for (unsigned first = 0; first < sweep::block_count && trial.is_right();) {
    const unsigned count = std::min(trial.blocks_per_launch, sweep::block_count - first);
    trial.sweep_against(*record, blocks_from(first, count));
    first += count;
  }
  trial.verdict.swept = trial.is_right();
  return trial.verdict;
}

std::pair<Record, Verdict> make_record(const Check& check, const Kernels& kernels) {
  Trial trial(check, kernels);
  trial.run_unrecorded();
  Record record{digest_of_inputs(check), {}, {}};
  for (unsigned index = 0; index < check.batch_count(); ++index) {
    const Batch batch = check.batch(index);
    const std::vector<Word> results = kernels.run(batch);
    trial.compare(batch, results);
    record.batches.push_back(check.digest(batch, results));
  }
  if (check.sweep()) {
    record.sweep_blocks = trial.sweep(blocks_from(0, sweep::block_count));
    for (const unsigned block : sample_blocks(record.inputs, 16))
      trial.narrow(block, record.sweep_blocks[block]);
  }
  return {record, trial.verdict};
}

} // namespace conformance
