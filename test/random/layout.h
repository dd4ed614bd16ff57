// What a random kernel reads and writes.
#pragma once

namespace conformance::random_kernels {

// Each thread's input is two floats, a double and an integer.
inline constexpr unsigned thread_count = 128;

// A thread's results: digests of exact values, then the arguments and the result of one
// approximation.
inline constexpr unsigned digest_count = 3;
inline constexpr unsigned approximated_arguments = digest_count;
inline constexpr unsigned approximated_result = digest_count + 1;
inline constexpr unsigned result_count = digest_count + 2;

} // namespace conformance::random_kernels
