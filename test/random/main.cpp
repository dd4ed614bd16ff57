// Writes the random kernels, judges them on this process's device, or records an NVIDIA GPU's
// results.
#include "conformance/harness/device.h"
#include "conformance/harness/records.h"
#include "conformance/reference/reference.h"
#include "test/random/generator.h"
#include "test/random/layout.h"
#include "test/random/values.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace conformance::random_kernels {
namespace {

struct Request {
  unsigned first = 0, count = 0;
  std::filesystem::path code_object, records;
  bool flushes = false, shows_results = false;

  std::vector<Kernel> kernels() const {
    std::vector<Kernel> all(count);
    std::ranges::generate(all, [seed = first]() mutable { return generate(seed++); });
    return all;
  }
  std::string key_of(const Kernel& kernel) const {
    return flushes ? RecordFile::flushed_key(kernel.name) : kernel.name;
  }
};

void write_source(const Request& request) {
  std::cout << "#include \"test/random/prelude.h\"\nnamespace conformance::random_kernels {\n";
  for (const Kernel& kernel : request.kernels())
    std::cout << kernel.source;
  std::cout << "}\n";
}

Record record_of(const Kernel& kernel, const std::vector<Word>& results) {
  Digester source;
  source.add(kernel.source);
  for (const Input& input : inputs())
    for (const Word word : std::span(input.words, KernelInput::capacity))
      source.add(word);
  Digester digests;
  for (std::size_t index = 0; index < results.size(); ++index)
    if (index % result_count < digest_count)
      digests.add(results[index]);
  return {source.digest(), {digests.digest()}, {}};
}

// What is wrong with the kernel's approximation, or "".
std::string judge_approximation(const Kernel& kernel, const std::vector<Word>& results,
                                bool flushes) {
  const auto& accepts = reference::references().by_id().at(kernel.approximation).traits.accepts;
  for (std::size_t thread = 0; thread < thread_count; ++thread) {
    const Word arguments = results[thread * result_count + approximated_arguments];
    const Word result = results[thread * result_count + approximated_result];
    if (arguments != unwritten &&
        !accepts({{arguments & low_bits(32), arguments >> 32}}, result, flushes))
      return "__" + kernel.approximation + " of " + hex(arguments, 64) + " gives " +
             hex(result, 64);
  }
  return "";
}

std::string judge(const Request& request, const RecordFile& file, const Kernel& kernel,
                  const std::vector<Word>& results) {
  auto recorded = file.records.find(request.key_of(kernel));
  if (recorded == file.records.end())
    recorded = file.records.find(kernel.name);
  const Record actual = record_of(kernel, results);
  if (recorded == file.records.end() || recorded->second.inputs != actual.inputs)
    return "has no record as it stands: run tools/record --random";
  if (recorded->second != actual)
    return "differs from the NVIDIA GPU";
  return judge_approximation(kernel, results, request.flushes);
}

std::vector<Word> run(const Request& request, const Kernels& device, const Kernel& kernel) {
  std::vector<Word> results = device.run({kernel.name, inputs(), result_count});
  for (std::size_t index = 0; request.shows_results && index < results.size(); ++index)
    std::cout << kernel.name << " thread " << index / result_count << " result "
              << index % result_count << ": " << hex(results[index], 64) << '\n';
  return results;
}

int judge_all(const Request& request) {
  const RecordFile file = RecordFile::read(request.records);
  const Kernels device(request.code_object);
  int status = 0;
  for (const Kernel& kernel : request.kernels())
    if (const std::string fault = judge(request, file, kernel, run(request, device, kernel));
        !fault.empty()) {
      std::cout << kernel.name << ": " << fault << '\n';
      status = 1;
    }
  return status;
}

// A kernel is recorded without flushing first, and again only where that changes its results.
void record_all(const Request& request) {
  const DeviceInfo gpu = device_info();
  if (!gpu.target.starts_with("sm_"))
    throw std::runtime_error("only an NVIDIA GPU's results are recorded");
  RecordFile file = exists(request.records) ? RecordFile::read(request.records) : RecordFile{};
  file.gpu = gpu.name;
  file.cuda = gpu.runtime_version;
  const Kernels device(request.code_object);
  for (const Kernel& kernel : request.kernels()) {
    const Record record = record_of(kernel, run(request, device, kernel));
    if (record != record_of(kernel, run(request, device, kernel)))
      throw std::runtime_error(kernel.name + " is not repeatable");
    file.records.erase(RecordFile::flushed_key(kernel.name));
    if (!request.flushes || record != file.records.at(kernel.name))
      file.records[request.key_of(kernel)] = record;
  }
  file.write(request.records);
}

} // namespace
} // namespace conformance::random_kernels

int main(int argc, char** argv) try {
  using namespace conformance::random_kernels;
  Request request;
  CLI::App app("Random kernels, named by their seeds. tools/random-kernels drives this.");
  app.require_subcommand(1);
  CLI::App* source = app.add_subcommand("source", "Print their source");
  CLI::App* judge = app.add_subcommand("judge", "Run them, and compare with the records");
  CLI::App* record = app.add_subcommand("record", "Run them, and add them to the records");
  for (CLI::App* command : {source, judge, record}) {
    command->add_option("first", request.first)->required();
    command->add_option("count", request.count)->required()->check(CLI::PositiveNumber);
    if (command == source)
      continue;
    command->add_option("code-object", request.code_object)->required();
    command->add_option("records", request.records)->required();
    command->add_flag("--flush", request.flushes, "They were compiled to flush subnormals");
    command->add_flag("--show", request.shows_results, "Print every result");
  }
  CLI11_PARSE(app, argc, argv);
  if (*judge)
    return judge_all(request);
  *source ? write_source(request) : record_all(request);
} catch (const std::exception& error) {
  std::cerr << "random-kernels: " << error.what() << '\n';
  return 2;
}
