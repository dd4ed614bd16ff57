// Runs the test kernels, as nvcc compiled them, on an NVIDIA GPU, and writes the records.
#include "conformance/harness/judge.h"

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
  void record_all(const std::vector<const Function*>& functions) {
    for (const Function* function : functions)
      open_file(function->group);
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> threads(std::thread::hardware_concurrency());
    for (auto& thread : threads)
      thread = std::async(std::launch::async, [&] {
        for (std::size_t index = next++; index < functions.size(); index = next++)
          record_function(*functions[index]);
      });
    for (auto& thread : threads)
      thread.get();
  }

  // Returns whether the reference agreed with the GPU throughout.
  bool finish() const {
    for (const auto& [group, file] : files_)
      if (!file.records.empty())
        file.write(path_of(group));
    std::cout << "Checked " << checked_ << " results of " << device_.name
              << " against the host reference. " << disagreements_ << " functions disagree.\n";
    return disagreements_ == 0;
  }

private:
  std::filesystem::path path_of(const std::string& group) const {
    return records_ / (group + ".json");
  }

  // Functions that are not recorded now keep their records, if those are of the same GPU and CUDA.
  void open_file(const std::string& group) {
    if (files_.contains(group))
      return;
    RecordFile file{device_.name, device_.runtime_version, {}};
    if (exists(path_of(group))) {
      const RecordFile old = RecordFile::read(path_of(group));
      if (old.gpu != file.gpu || old.cuda != file.cuda)
        throw std::runtime_error(path_of(group).string() + " is from " + old.gpu + " with CUDA " +
                                 old.cuda +
                                 ". Delete it to record the group anew, or name another folder.");
      file = old;
    }
    files_[group] = file;
  }

  void record_function(const Function& function) {
    const Record plain = record_build(function, false);
    const Record flushed = function.may_flush ? record_build(function, true) : plain;
    if (!function.make_check({})->has_record())
      return;
    const std::scoped_lock lock(mutex_);
    auto& records = files_.at(function.group).records;
    records[function.id] = plain;
    records.erase(RecordFile::flushed_key(function.id));
    if (flushed != plain)
      records[RecordFile::flushed_key(function.id)] = flushed;
  }

  Record record_build(const Function& function, bool flush) {
    const auto check = function.make_check({.flush_subnormals = flush, .on_nvidia = true});
    const auto [record, verdict] = make_record(*check, kernels(function.unit, flush));
    const std::scoped_lock lock(mutex_);
    checked_ += verdict.checked;
    if (verdict.status != Status::right) {
      ++disagreements_;
      std::cout << function.id << (flush ? " with -ftz=true" : "") << ": " << verdict.wrong
                << " of " << verdict.checked << " results differ from the host reference\n";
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
  app.add_option("functions", patterns, "Ids or groups, as glob patterns (default: all)");
  app.add_option("--records", records, "The folder to write to")
      ->required()
      ->check(CLI::ExistingDirectory);
  CLI11_PARSE(app, argc, argv);
  try {
    std::vector<const Function*> functions = select_functions(patterns);
    std::erase_if(functions, [](const Function* function) { return !function->is_on_nvidia; });
    Recorder recorder(std::filesystem::canonical("/proc/self/exe").parent_path(), records);
    recorder.record_all(functions);
    return recorder.finish() ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "hipintrin-record: " << error.what() << '\n';
    return 2;
  }
}
