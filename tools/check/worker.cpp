#include "tools/check/worker.h"

#include "tools/check/compile.h"
#include "tools/check/identity.h"
#include "tools/check/report.h"

#include <llvm/ADT/StringRef.h>

#include <csignal>
#include <fstream>
#include <iostream>

#include <unistd.h>

namespace conformance {
namespace {

constexpr FileFormat job_format{"hipintrin-check-job", 1};
// As timeout(1) has it, and the simulator at its step limit.
constexpr int hang_status = 124;

// The child creates this file once its kernels are loaded, and adds a line for each verdict.
std::filesystem::path verdict_file(std::filesystem::path job_file) {
  return job_file.replace_extension("verdicts");
}

void end_as_hung(int) {
  constexpr std::string_view message = "a kernel was still running at the time limit (--timeout)\n";
  (void)!write(STDERR_FILENO, message.data(), message.size());
  _exit(hang_status);
}

std::string last_lines(llvm::StringRef output) {
  output = output.trim();
  // The simulator's last message may follow reports of hazards.
  const std::size_t last = output.rfind("hipintrin-sim: ");
  return (last == llvm::StringRef::npos ? output.take_back(400) : output.substr(last, 400)).str();
}

// This program again, on the target's GPU or simulator.
Finished run_child(const std::vector<std::string>& arguments, const std::string& target,
                   const Options& options, const ScratchFolder& scratch) {
  std::vector<std::string> command;
  if (is_simulated(target))
    command = {prefix() / "bin/hipintrin-sim", "--quiet", "--arch=" + target,
               "--max-steps=" + std::to_string(options.max_steps),
               options.stock ? "--hazards=report" : "--hazards=stop"};
  command.push_back(std::filesystem::canonical("/proc/self/exe"));
  command.insert(command.end(), arguments.begin(), arguments.end());
  return run_program(command, scratch);
}

} // namespace

std::string identity_in_child(const std::string& target, const Options& options,
                              const ScratchFolder& scratch) {
  const Finished child = run_child({std::string(identity_flag)}, target, options, scratch);
  if (child.status != 0)
    throw std::runtime_error("cannot run kernels on " + target + ": " + last_lines(child.output));
  return llvm::StringRef(child.output).rsplit(identity_flag).second.split('\n').first.str();
}

int print_identity() try {
  // The runtime may print too.
  const std::string identity = runtime_identity();
  std::cout << identity_flag << identity << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

std::vector<Verdict> judge_in_child(std::span<const Row* const> rows,
                                    const std::filesystem::path& code_object,
                                    const std::string& target, const Options& options,
                                    const ScratchFolder& scratch) {
  const auto job_file = scratch / "job.json";
  Json ids = Json::array();
  for (const Row* row : rows)
    ids.push_back(row->id);
  write_json_file(job_file, job_format,
                  {{"rows", ids},
                   {"code_object", code_object},
                   {"records", options.records},
                   {"stock", options.stock},
                   {"in_range_only", options.in_range_only},
                   {"flags", options.flags},
                   {"tier", options.tier},
                   {"timeout", options.timeout_seconds.value_or(is_simulated(target) ? 0 : 60)}});
  std::filesystem::remove(verdict_file(job_file));

  const Finished child = run_child({std::string(worker_flag), job_file}, target, options, scratch);

  std::ifstream lines(verdict_file(job_file));
  if (!lines)
    throw std::runtime_error("cannot run kernels on " + target + ": " + last_lines(child.output));
  std::vector<Verdict> verdicts;
  for (std::string line; std::getline(lines, line);)
    verdicts.push_back(Json::parse(line));
  if (verdicts.size() < rows.size())
    verdicts.push_back({.status = child.status == hang_status ? Status::hangs : Status::crashes,
                        .details = {last_lines(child.output)}});
  return verdicts;
}

int run_worker(const std::filesystem::path& job_file) try {
  Json job;
  read_json_file(job_file, job_format, [&](const Json& read) { job = read; });
  Options options;
  options.stock = job.at("stock");
  options.in_range_only = job.at("in_range_only");
  options.flags = job.at("flags");
  Conditions conditions = conditions_of(options);
  conditions.wave_size = device_info().wave_size;
  const Records records(job.at("records"));
  Kernels kernels(job.at("code_object"));
  std::signal(SIGALRM, end_as_hung);
  kernels.on_launch = [seconds = job.at("timeout").get<unsigned>()] { alarm(seconds); };

  std::ofstream verdicts(verdict_file(job_file));
  for (const Json& id : job.at("rows")) {
    const Row& row = *std::ranges::find(all_rows(), id.get<std::string>(), &Row::id);
    // A digest covers infinities and NaNs too.
    const Record* record =
        conditions.finite_only ? nullptr : records.find(row, conditions.flush_subnormals);
    verdicts << Json(judge(*row.make_subject(conditions), kernels, record, job.at("tier"))) << '\n'
             << std::flush;
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  // An error of the harness is no verdict on a row.
  if (!dynamic_cast<const DeviceError*>(&error))
    std::filesystem::remove(verdict_file(job_file));
  return 1;
}

} // namespace conformance
