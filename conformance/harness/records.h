// What an NVIDIA GPU returned, as digests: one JSON file for each group.
#pragma once

#include "conformance/harness/functions.h"

#include <filesystem>
#include <map>

namespace conformance {

struct Record {
  Digest inputs = 0; // tells a record of other inputs from a wrong result
  std::vector<Digest> batches;
  std::vector<Digest> sweep_blocks;

  Digest checksum() const;
  friend bool operator==(const Record&, const Record&) = default;
};

Digest digest_of_inputs(const Check& check);

// The digest of each block of a sweep, from those of its threads.
std::vector<Digest> digest_blocks(std::span<const Word> threads);

// Some of a sweep's blocks, different for each seed.
std::vector<unsigned> sample_blocks(Word seed, unsigned count);

struct RecordFile {
  std::string gpu;
  std::string cuda;
  // By function id. What nvcc -ftz=true gave is under flushed_key(id), where it differs.
  std::map<std::string, Record> records;

  static std::string flushed_key(const std::string& id) { return id + " -ftz=true"; }
  // Throws, naming the file and the damage.
  static RecordFile read(const std::filesystem::path& path);
  void write(const std::filesystem::path& path) const;
};

class Records {
public:
  // Reads every file at once, so that damage shows before anything is run.
  explicit Records(const std::filesystem::path& folder);

  // Null if there is none.
  const Record* find(const Function& function, bool flush_subnormals) const;

private:
  std::map<std::string, RecordFile> by_group_;
};

} // namespace conformance
