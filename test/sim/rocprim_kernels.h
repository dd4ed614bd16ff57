#pragma once

#include <vector>

namespace hipintrin::test {

enum class Collective { reduce, inclusive_scan, exclusive_scan };
enum class Combine { sum, maximum };

/// A kernel in which each thread gives one value. Every thread of a group receives its prefix, but
/// only the first receives a reduction.
struct RocprimKernel {
  const char* name;
  void (*kernel)(const int* values, int* results);
  Collective collective;
  Combine combine;
  unsigned group_size;
  bool is_warp;
};

constexpr unsigned rocprim_block_size = 192;

std::vector<RocprimKernel> rocprim_kernels();

} // namespace hipintrin::test
