// The formats that are not IEEE's, against the values that the Open Compute Project specifies.
#include "conformance/reference/rounding.h"

#include <gtest/gtest.h>

#include <cmath>

namespace conformance {
namespace {

using reference::decode;
using reference::Rounding;

struct Specified {
  Format format;
  double largest;
  double least;
  int nans;
  int infinities;
};

constexpr Specified specified[] = {{e5m2, 57344, 0x1p-16, 6, 2}, {e4m3, 448, 0x1p-9, 2, 0},
                                   {e3m2, 28, 0.0625, 0, 0},     {e2m3, 7.5, 0.125, 0, 0},
                                   {e2m1, 6, 0.5, 0, 0},         {e8m0, 0x1p127, 0x1p-127, 1, 0}};

TEST(Formats, HaveTheirSpecifiedValues) {
  for (const auto& [format, largest, least, nans, infinities] : specified) {
    std::vector<double> values;
    for (Word code = 0; code <= low_bits(format.bits - format.padding); ++code) {
      values.push_back(decode(format, code));
      EXPECT_EQ(std::isnan(values.back()), format.is_nan(code));
      if (!format.is_nan(code))
        EXPECT_EQ(encode(format, values.back()), code);
    }
    EXPECT_EQ(std::erase_if(values, [](double x) { return std::isnan(x); }), nans);
    EXPECT_EQ(std::erase_if(values, [](double x) { return std::isinf(x); }), infinities);
    std::erase_if(values, [](double x) { return x <= 0; });
    EXPECT_EQ(values.front(), least);
    EXPECT_EQ(values.back(), largest);
  }
}

template <Format format> double rounded(double x, Rounding mode = Rounding::nearest_even) {
  return decode(format, reference::to_float<Narrow<format>>(mode, x).bits);
}

TEST(Formats, RoundOnceAndSaturate) {
  EXPECT_EQ(rounded<e4m3>(432), 448);
  EXPECT_EQ(rounded<e4m3>(431), 416);
  EXPECT_EQ(rounded<e4m3>(-1e9), -448);
  EXPECT_EQ(rounded<e4m3>(0x1p-10), 0);
  EXPECT_EQ(rounded<e4m3>(0x1.001p-10), 0x1p-9);
  EXPECT_EQ(rounded<e5m2>(61440), INFINITY);
  EXPECT_EQ(rounded<e2m1>(5), 4);
  EXPECT_EQ(rounded<e2m1>(0.75), 1);
  EXPECT_EQ(rounded<e2m1>(INFINITY), 6);
  EXPECT_EQ(rounded<e8m0>(3, Rounding::up), 4);
  EXPECT_EQ(rounded<e8m0>(0x1.8p-127, Rounding::toward_zero), 0x1p-127);
}

} // namespace
} // namespace conformance
