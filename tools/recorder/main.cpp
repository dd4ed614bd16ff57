// Runs the test kernels, as nvcc compiled them, on an NVIDIA GPU, and writes the records.
#include "test/conformance/common/rows.h"
#include "test/conformance/harness/judge.h"

#include <CLI/CLI.hpp>

#include <atomic>
#include <future>
#include <iostream>
#include <mutex>
#include <thread>

namespace conformance {
namespace {

class Recorder {
public:
  Recorder(std::filesystem::path kernels, std::filesystem::path records)
      : kernels_(std::move(kernels)), records_(std::move(records)), device_(device_info()) {}

  // The host's share, making inputs and checking results, is by far the larger.
  void record_all(const std::vector<const Row*>& rows) {
    for (const Row* row : rows)
      open_file(row->family);
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> threads(std::thread::hardware_concurrency());
    for (auto& thread : threads)
      thread = std::async(std::launch::async, [&] {
        for (std::size_t index = next++; index < rows.size(); index = next++)
          record_row(*rows[index]);
      });
    for (auto& thread : threads)
      thread.get();
  }

  // Returns whether the reference agreed with the GPU throughout.
  bool finish() const {
    for (const auto& [family, file] : files_)
      if (!file.records.empty())
        file.write(path_of(family));
    std::cout << "Checked " << checked_ << " results of " << device_.name
              << " against the host reference. " << disagreements_ << " rows disagree.\n";
    return disagreements_ == 0;
  }

private:
  std::filesystem::path path_of(const std::string& family) const {
    return records_ / (family + ".json");
  }

  // Rows that are not recorded now keep their records, if those are of the same GPU and CUDA.
  void open_file(const std::string& family) {
    if (files_.contains(family))
      return;
    RecordFile file{device_.name, device_.runtime_version, {}};
    if (exists(path_of(family))) {
      const RecordFile old = RecordFile::read(path_of(family));
      if (old.gpu != file.gpu || old.cuda != file.cuda)
        throw std::runtime_error(path_of(family).string() + " is from " + old.gpu + " with CUDA " +
                                 old.cuda +
                                 ". Delete it to record the family anew, or name another folder.");
      file = old;
    }
    files_[family] = file;
  }

  void record_row(const Row& row) {
    const Record plain = record_build(row, false);
    const Record flushed = row.may_flush ? record_build(row, true) : plain;
    if (!row.make_subject({})->has_record())
      return;
    const std::scoped_lock lock(mutex_);
    auto& records = files_.at(row.family).records;
    records[row.id] = plain;
    records.erase(RecordFile::flushed_key(row.id));
    if (flushed != plain)
      records[RecordFile::flushed_key(row.id)] = flushed;
  }

  Record record_build(const Row& row, bool flush) {
    const auto subject = row.make_subject({.flush_subnormals = flush, .on_nvidia = true});
    const auto [record, verdict] = make_record(*subject, kernels(row.unit, flush));
    const std::scoped_lock lock(mutex_);
    checked_ += verdict.checked;
    if (verdict.status != Status::right) {
      ++disagreements_;
      std::cout << row.id << (flush ? " with -ftz=true" : "") << ": " << verdict.wrong << " of "
                << verdict.checked << " results differ from the host reference\n";
      for (const std::string& detail : verdict.details)
        std::cout << "  " << detail << '\n' << std::flush;
    }
    return record;
  }

  const Kernels& kernels(Unit unit, bool flush) {
    const auto path = code_object_in(kernels_, unit, flush ? "cuda-ftz" : "cuda");
    const std::scoped_lock lock(mutex_);
    return loaded_.try_emplace(path, path).first->second;
  }

  std::filesystem::path kernels_;
  std::filesystem::path records_;
  DeviceInfo device_;
  std::mutex mutex_;
  std::map<std::filesystem::path, Kernels> loaded_;
  std::map<std::string, RecordFile> files_;
  Word checked_ = 0;
  unsigned disagreements_ = 0;
};

} // namespace
} // namespace conformance

int main(int argc, char** argv) {
  using namespace conformance;
  CLI::App app("Records what an NVIDIA GPU returns for hipintrin's test kernels.",
               "hipintrin-record");
  std::vector<std::string> patterns;
  std::filesystem::path records;
  app.add_option("rows", patterns, "Ids or families, as glob patterns (default: all)");
  app.add_option("--records", records, "The folder to write to")
      ->required()
      ->check(CLI::ExistingDirectory);
  CLI11_PARSE(app, argc, argv);
  try {
    std::vector<const Row*> rows = select_rows(patterns);
    std::erase_if(
        rows, [](const Row* row) { return row->unit == Unit::warp || !is_recorded(row->family); });
    Recorder recorder(std::filesystem::canonical("/proc/self/exe").parent_path(), records);
    recorder.record_all(rows);
    return recorder.finish() ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "hipintrin-record: " << error.what() << '\n';
    return 2;
  }
}
