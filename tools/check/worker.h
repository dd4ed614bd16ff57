// What hipintrin-check does in a child process.
#pragma once

#include "tools/check/options.h"
#include "tools/common/worker.h"

namespace conformance {

// The verdicts of the first functions, in order: at least one, and all unless a kernel ended the
// child.
std::vector<Verdict> judge_in_child(std::span<const Function* const> functions,
                                    const std::filesystem::path& code_object, const Device& device,
                                    const Options& options, const ScratchFolder& scratch);

// runtime_identity(), as such a child would find it.
std::string identity_in_child(const Device& device, const Options& options,
                              const ScratchFolder& scratch);

// The child's side of both.
void work(const tools::Worker& worker);

} // namespace conformance
