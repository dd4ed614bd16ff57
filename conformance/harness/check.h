// The check of one function: what to run, and what must come back.
#pragma once

#include "conformance/harness/random.h"
#include "conformance/harness/show.h"

#include <span>
#include <string>
#include <vector>

namespace conformance {

// How the kernels were built, as far as that changes the right answer.
struct Conditions {
  unsigned wave_size = 32;
  bool flush_subnormals = false;
  bool finite_only = false;   // infinities and NaNs are not judged
  bool in_range_only = false; // nor are conversions to an integer that cannot hold the value
  bool stock = false;         // only what HIP itself promises is judged in the native warp model
  bool on_nvidia = false;     // only what CUDA promises is
};

// One launch.
struct Batch {
  std::string kernel;
  std::vector<Input> inputs;                    // one a thread
  unsigned calls = 1;                           // results a thread
  unsigned input_words = KernelInput::capacity; // that are sent of each
  unsigned result_words = 1;

  // The words of an input that the kernel gets.
  std::span<const Word> sent(const Input& input) const { return {input.words, input_words}; }
  std::size_t result_size() const { return inputs.size() * calls * result_words; }
  Wide result(std::span<const Word> results, std::size_t index) const {
    return result_words == 1 ? results[index]
                             : results[2 * index] | Wide{results[2 * index + 1]} << 64;
  }
  void append(std::vector<Word>& results, Wide result) const {
    for (unsigned word = 0; word < result_words; ++word)
      results.push_back(static_cast<Word>(result >> 64 * word));
  }
};

// Results that were compared with the reference.
struct Tally {
  Word checked = 0;
  Word wrong = 0;
  std::string first_wrong;

  template <class Describe> void count(bool right, const Describe& describe) {
    ++checked;
    if (!right && wrong++ == 0)
      first_wrong = describe();
  }
};

// A walk over all 2^32 inputs; see sweep.h.
class Sweep {
public:
  virtual ~Sweep() = default;
  // Makes the device digest these blocks, a part to each thread.
  virtual Batch blocks_batch(std::span<const unsigned> blocks) const = 0;
  // The inputs of one block, for the ordinary kernel.
  virtual Batch inputs(unsigned block) const = 0;
  // What the device would make of those inputs' results.
  virtual std::vector<Word> digest_by_thread(const Batch& batch,
                                             std::span<const Word> results) const = 0;
};

class Check {
public:
  virtual ~Check() = default;

  // The batches that records hold digests of. A quick run takes the first few.
  virtual unsigned batch_count() const = 0;
  virtual unsigned quick_batch_count() const = 0;
  virtual Batch batch(unsigned index) const = 0;
  // These are judged by the reference alone, so they can change with no new recording.
  virtual std::vector<Batch> unrecorded_batches() const { return {}; }
  virtual const Sweep* sweep() const { return nullptr; }

  // False if the conditions leave some out, which rules out a sweep.
  virtual bool judges_all_inputs() const { return true; }

  virtual bool has_record() const = 0;
  virtual std::vector<Word> expected(const Batch& batch) const = 0;
  virtual Tally compare(const Batch& batch, std::span<const Word> results) const = 0;
  // Leaves out whatever CUDA does not define.
  virtual Digest digest(const Batch& batch, std::span<const Word> results) const = 0;
};

} // namespace conformance
