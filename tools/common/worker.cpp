#include "tools/common/worker.h"

#include "tools/common/text.h"

#include <csignal>
#include <fstream>
#include <iostream>

#include <unistd.h>

namespace tools {
namespace {

constexpr conformance::FileFormat job_format{"hipintrin-job", 1};
constexpr std::string_view worker_flag = "--worker";
// As timeout(1) has it, and the simulator at its step limit.
constexpr int hang_status = 124;

std::filesystem::path answers_of(std::filesystem::path job_file) {
  return job_file.replace_extension("answers");
}

// It exists from when kernels are loaded, unless the worker has met an error of its own.
std::filesystem::path running_mark_of(std::filesystem::path job_file) {
  return job_file.replace_extension("running");
}

void end_as_hung(int) {
  constexpr std::string_view message = "a kernel was still running at the time limit (--timeout)\n";
  (void)!write(STDERR_FILENO, message.data(), message.size());
  _exit(hang_status);
}

std::string last_words_in(std::string output) {
  constexpr std::size_t most = 400;
  output.erase(output.find_last_not_of(" \n") + 1);
  // The simulator's last message may follow reports of hazards.
  const std::size_t last = output.rfind("hipintrin-sim: ");
  return output.substr(
      last != std::string::npos ? last : output.size() - std::min(output.size(), most), most);
}

} // namespace

JobResult run_job(const Job& job, const ScratchFolder& scratch) {
  const std::filesystem::path job_file = scratch / "job.json";
  const unsigned timeout =
      job.device.is_gpu() && !job.device.is_simulated ? default_gpu_timeout_seconds : 0;
  conformance::write_json_file(job_file, job_format,
                               {{"task", job.task},
                                {"runtime", job.device.runtime},
                                {"is_host", job.device.is_host()},
                                {"timeout", job.timeout_seconds.value_or(timeout)}});
  remove(answers_of(job_file));
  remove(running_mark_of(job_file));

  std::vector<std::string> command;
  if (!job.device.is_gpu() && !job.device.is_host()) {
    command = {prefix() / "bin/hipintrin-sim", "--quiet", "--arch=" + job.device.target};
    command.insert(command.end(), job.simulator_options.begin(), job.simulator_options.end());
  }
  command.insert(command.end(), {std::filesystem::canonical("/proc/self/exe"),
                                 std::string(worker_flag), job_file});
  const Finished child = run_program(command, scratch);

  JobResult result{{},
                   child.status == 0,
                   child.status == hang_status,
                   exists(running_mark_of(job_file)),
                   last_words_in(child.output)};
  for (const std::string& line : split(read_file(answers_of(job_file)), '\n'))
    result.answers.push_back(Json::parse(line));
  return result;
}

Worker::Worker(const std::filesystem::path& job_file) : job_file_(job_file) {
  conformance::read_json_file(job_file, job_format, [&](const Json& json) { job_ = json; });
  if (const std::string runtime = job_.at("runtime"); !runtime.empty())
    conformance::open_runtime(runtime);
}

conformance::Kernels Worker::load(const std::filesystem::path& code_object) const {
  conformance::Kernels kernels(code_object, is_host());
  std::signal(SIGALRM, end_as_hung);
  kernels.before_launch = [seconds = job_.at("timeout").get<unsigned>()] { alarm(seconds); };
  kernels.after_launch = [] { alarm(0); };
  conformance::write_text_file(running_mark_of(job_file_), "");
  return kernels;
}

void Worker::send(const Json& answer) const {
  std::ofstream(answers_of(job_file_), std::ios::app) << answer << '\n';
}

void serve_if_worker(int argc, char** argv, void (*work)(const Worker&)) {
  if (argc != 3 || argv[1] != worker_flag)
    return;
  try {
    work(Worker(argv[2]));
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    if (!dynamic_cast<const conformance::DeviceError*>(&error))
      remove(running_mark_of(argv[2]));
    std::exit(1);
  }
  std::exit(0);
}

} // namespace tools
