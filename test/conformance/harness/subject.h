// A row of the suite: what to run, and what must come back.
#pragma once

#include "test/conformance/harness/random.h"

#include <functional>
#include <memory>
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

// What a result holds until the kernel stores it.
inline constexpr Word unwritten = 0xa5a5a5a5a5a5a5a5;

// One launch.
struct Batch {
  std::string kernel;
  std::vector<Input> inputs; // one a thread
  unsigned calls = 1;        // results a thread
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
  // Makes the device digest these blocks, a strand to each thread.
  virtual Batch strands(std::span<const unsigned> blocks) const = 0;
  // The inputs of one block, for the ordinary kernel.
  virtual Batch inputs(unsigned block) const = 0;
  // What the device would make of those inputs' results.
  virtual std::vector<Word> digest_strands(std::span<const Word> results) const = 0;
};

class Subject {
public:
  virtual ~Subject() = default;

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

// A translation unit of kernels: kernels/<name>.hip.
enum class Unit { scalar, warp32, warp };
inline constexpr Unit units[] = {Unit::scalar, Unit::warp32, Unit::warp};
std::string name_of(Unit unit);

struct Row {
  std::string id;
  std::string name;  // with its underscores, and shared by overloads
  std::string title; // as reports show it
  std::string family;
  Unit unit;
  bool may_flush; // whether flushing subnormals can change its results
  std::function<std::unique_ptr<Subject>(const Conditions&)> make_subject;
  bool never_ends_in_stock = false;
};

const std::vector<Row>& all_rows();
// The rows whose id, name or family matches one of the glob patterns, or all if there is none, less
// those that match one of `skipped`. Throws if a pattern matches nothing.
std::vector<const Row*> select_rows(const std::vector<std::string>& patterns,
                                    const std::vector<std::string>& skipped = {});

void add_scalar_rows(std::vector<Row>& rows);
void add_warp_rows(std::vector<Row>& rows);

// Zero-padded to `bits`, with its 0x.
std::string hex(Word value, unsigned bits);

} // namespace conformance
