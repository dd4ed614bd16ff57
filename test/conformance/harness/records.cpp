#include "test/conformance/harness/records.h"

#include "test/conformance/common/sweep.h"
#include "test/conformance/harness/json_file.h"

#include <charconv>

namespace conformance {
namespace {

constexpr FileFormat format{"hipintrin-records", 1};
constexpr std::size_t digits = 2 * sizeof(Digest);

std::string to_text(std::span<const Digest> digests) {
  std::string text;
  for (const Digest digest : digests)
    text += hex(digest, 8 * sizeof digest).substr(2);
  return text;
}

std::vector<Digest> from_text(const std::string& text) {
  std::vector<Digest> digests(text.size() / digits);
  const char* next = text.data();
  for (Digest& digest : digests) {
    // Anything that is not a digit fails the checksum.
    std::from_chars(next, next + digits, digest, 16);
    next += digits;
  }
  return digests;
}

} // namespace

Digest Record::checksum() const {
  Digester digester;
  digester.add(inputs);
  for (const auto* part : {&batches, &sweep_blocks}) {
    digester.add(part->size());
    for (const Digest digest : *part)
      digester.add(digest);
  }
  return digester.digest();
}

Digest digest_of_inputs(const Subject& subject) {
  Digester digester;
  for (unsigned index = 0; index < subject.quick_batch_count(); ++index) {
    const Batch batch = subject.batch(index);
    digester.add(batch.calls);
    for (const Input& input : batch.inputs)
      for (const Word word : input.words)
        digester.add(word);
  }
  return digester.digest();
}

std::vector<Digest> digest_blocks(std::span<const Word> strands) {
  std::vector<Digest> digests;
  for (; !strands.empty(); strands = strands.subspan(sweep::strands_per_block)) {
    Digester digester;
    for (const Word strand : strands.first(sweep::strands_per_block))
      digester.add(strand);
    digests.push_back(digester.digest());
  }
  return digests;
}

std::vector<unsigned> sample_blocks(Word seed, unsigned count) {
  Random random(seed);
  std::vector<unsigned> blocks(count);
  for (unsigned& block : blocks)
    block = random.below(sweep::block_count);
  return blocks;
}

RecordFile RecordFile::read(const std::filesystem::path& path) {
  RecordFile file;
  read_json_file(path, format, [&](const Json& json) {
    file.gpu = json.at("gpu");
    file.cuda = json.at("cuda");
    for (const auto& [key, entry] : json.at("rows").items()) {
      const Record record{entry.at("inputs"), from_text(entry.at("batches")),
                          from_text(entry.at("sweep"))};
      if (record.checksum() != entry.at("checksum"))
        throw std::runtime_error("the checksum of " + key + " is wrong");
      file.records[key] = record;
    }
  });
  return file;
}

void RecordFile::write(const std::filesystem::path& path) const {
  Json rows = Json::object();
  for (const auto& [key, record] : records)
    rows[key] = {{"checksum", record.checksum()},
                 {"inputs", record.inputs},
                 {"batches", to_text(record.batches)},
                 {"sweep", to_text(record.sweep_blocks)}};
  write_json_file(path, format, {{"gpu", gpu}, {"cuda", cuda}, {"rows", rows}});
}

Records::Records(const std::filesystem::path& folder) {
  if (std::filesystem::is_directory(folder))
    for (const auto& entry : std::filesystem::directory_iterator(folder))
      if (entry.path().extension() == ".json")
        by_family_[entry.path().stem()] = RecordFile::read(entry.path());
  if (by_family_.empty())
    throw std::runtime_error("no CUDA records in " + folder.string());
}

const Record* Records::find(const Row& row, bool flush_subnormals) const {
  const auto file = by_family_.find(row.family);
  if (file == by_family_.end())
    return nullptr;
  const auto& records = file->second.records;
  auto found = flush_subnormals ? records.find(RecordFile::flushed_key(row.id)) : records.end();
  if (found == records.end())
    found = records.find(row.id);
  return found == records.end() ? nullptr : &found->second;
}

} // namespace conformance
