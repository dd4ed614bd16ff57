// Runs a check on the GPU, and holds the results against the host reference and the record.
#pragma once

#include "conformance/harness/device.h"
#include "conformance/harness/records.h"

namespace conformance {

enum class Tier { quick, exhaustive };

enum class Status { right, wrong, missing, hangs, crashes };

struct Verdict {
  Status status = Status::right;
  Word checked = 0;
  Word wrong = 0;
  bool against_record = false;
  bool swept = false; // all 2^32 inputs
  // The first wrong result of each kernel, or why there are no results.
  std::vector<std::string> details;
};

// An exhaustive run stops at the first batch or block that is wrong. `record` may be null. Throws
// if it is of other inputs.
Verdict judge(const Check& check, const Kernels& kernels, const Record* record, Tier tier);

// Makes a record. The verdict is the host reference's on the recorded results.
std::pair<Record, Verdict> make_record(const Check& check, const Kernels& kernels);

} // namespace conformance
