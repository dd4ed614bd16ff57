// Prints awkward conversions as stock HIP and as hipintrin compile them, beside CUDA's answers.
#include "check.h"
#include "conversions.h"

#include <cinttypes>
#include <iterator>

struct Conversion {
  const char* call;
  std::uint64_t cuda;
};

constexpr Conversion conversions[] = {
#define CONVERSION(function, argument, cuda) {#function "(" #argument ")", cuda},
#include "conversions.def"
};
static_assert(std::size(conversions) == std::size(Results{}.bits));

int main() {
  const Results stock = convert_with_stock_hip();
  const Results library = convert_with_hipintrin();
  bool right = true;
  std::printf("%-26s %16s  %16s  %16s\n", "bits, in hex", "CUDA", "hipintrin", "stock HIP");
  for (size_t i = 0; i < std::size(conversions); ++i) {
    const auto [call, cuda] = conversions[i];
    std::printf("%-26s %16" PRIx64 "  %16" PRIx64 "  %16" PRIx64 "%s\n", call, cuda,
                library.bits[i], stock.bits[i], stock.bits[i] == cuda ? "" : "  differs");
    right = right && library.bits[i] == cuda;
  }
  return verdict(right);
}
