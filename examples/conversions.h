#pragma once

#include <cstdint>

// The bits that each line of conversions.def gives.
struct Results {
  std::uint64_t bits[12];
};

// conversions_kernel.hip is compiled twice, and defines one of these each time.
Results convert_with_stock_hip();
Results convert_with_hipintrin();
