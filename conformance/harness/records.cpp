#include "conformance/harness/records.h"

#include "conformance/common/sweep.h"
#include "conformance/harness/json_file.h"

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

Digest digest_of_inputs(const Check& check) {
  Digester digester;
  for (unsigned index = 0; index < check.quick_batch_count(); ++index) {
    const Batch batch = check.batch(index);
    digester.add(batch.calls);
    for (const Input& input : batch.inputs)
      for (const Word word : batch.sent(input))
        digester.add(word);
  }
  return digester.digest();
}

std::vector<Digest> digest_blocks(std::span<const Word> threads) {
  std::vector<Digest> digests;
  for (; !threads.empty(); threads = threads.subspan(sweep::threads_per_block)) {
    Digester digester;
    for (const Word thread : threads.first(sweep::threads_per_block))
      digester.add(thread);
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
  Json functions = Json::object();
  for (const auto& [key, record] : records)
    functions[key] = {{"checksum", record.checksum()},
                      {"inputs", record.inputs},
                      {"batches", to_text(record.batches)},
                      {"sweep", to_text(record.sweep_blocks)}};
  write_json_file(path, format, {{"gpu", gpu}, {"cuda", cuda}, {"rows", functions}});
}

Records::Records(const std::filesystem::path& folder) {
  if (std::filesystem::is_directory(folder))
    for (const auto& entry : std::filesystem::directory_iterator(folder))
      if (entry.path().extension() == ".json")
        by_group_[entry.path().stem()] = RecordFile::read(entry.path());
  if (by_group_.empty())
    throw std::runtime_error("no CUDA records in " + folder.string());
}

const Record* Records::find(const Function& function, bool flush_subnormals) const {
  const auto file = by_group_.find(function.group);
  if (file == by_group_.end())
    return nullptr;
  const auto& records = file->second.records;
  auto found =
      flush_subnormals ? records.find(RecordFile::flushed_key(function.id)) : records.end();
  if (found == records.end())
    found = records.find(function.id);
  return found == records.end() ? nullptr : &found->second;
}

} // namespace conformance
