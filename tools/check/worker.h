// Kernels run in a child process, so that one which hangs or crashes costs only its own row.
#pragma once

#include "tools/check/options.h"
#include "tools/check/process.h"

namespace conformance {

inline constexpr std::string_view worker_flag = "--worker";
inline constexpr std::string_view identity_flag = "--identity";

// The verdicts of the first rows, in order: at least one, and all unless a kernel ended the child.
std::vector<Verdict> judge_in_child(std::span<const Row* const> rows,
                                    const std::filesystem::path& code_object,
                                    const std::string& target, const Options& options,
                                    const ScratchFolder& scratch);

// runtime_identity(), as such a child would find it.
std::string identity_in_child(const std::string& target, const Options& options,
                              const ScratchFolder& scratch);

// The child's main(), for each flag.
int run_worker(const std::filesystem::path& job_file);
int print_identity();

} // namespace conformance
