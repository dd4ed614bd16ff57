#include "assembly.h"

namespace hipintrin::codegen {
namespace {

class Scalar : public CodegenTest {
protected:
  static Function scalar(const std::string& name) { return probe("scalar", name); }

  // Budgets for _rn, _rz, _ru and _rd.
  static void expect_modes(const std::string& stem, int rn, int rz, int ru, int rd) {
    EXPECT_TRUE(within(scalar("probe_" + stem + "_rn"), rn)) << stem << "_rn";
    EXPECT_TRUE(within(scalar("probe_" + stem + "_rz"), rz)) << stem << "_rz";
    EXPECT_TRUE(within(scalar("probe_" + stem + "_ru"), ru)) << stem << "_ru";
    EXPECT_TRUE(within(scalar("probe_" + stem + "_rd"), rd)) << stem << "_rd";
  }
};

TEST_P(Scalar, NoIntrinsicCallsTrapsOrTouchesMemory) {
#define CATALOGUE_FUNCTION(id, ...) #id,
  for (const std::string id : {
#include "conformance/generated/catalogue.def"
       }) {
    const Function function = scalar("probe_" + id);
    EXPECT_EQ(function.count("^(s_swappc|s_trap|s_getpc|scratch_|buffer_|ds_)"), 0)
        << id << function;
  }
}

TEST_P(Scalar, FloatToInteger) {
  expect_modes("float2int", 2, 1, 2, 2);
  expect_modes("float2uint", 2, 1, 2, 1);
  expect_modes("float2ll", 12, 12, 12, 12);
  expect_modes("float2ull", 10, 10, 10, 10);
}

TEST_P(Scalar, DoubleToInteger) {
  expect_modes("double2int", 5, 5, 5, 5);
  expect_modes("double2uint", 5, 5, 5, 5);
  expect_modes("double2ll", 11, 11, 11, 11);
  expect_modes("double2ull", 10, 10, 10, 10);
}

TEST_P(Scalar, DirectedConversions) {
  if (is_rdna()) {
    expect_modes("int2float", 1, 3, 3, 3);
    expect_modes("uint2float", 1, 3, 3, 3);
    expect_modes("ll2float", 12, 12, 12, 10);
    expect_modes("ull2float", 8, 5, 10, 5);
    expect_modes("ll2double", 4, 15, 23, 23);
    expect_modes("ull2double", 4, 8, 16, 8);
    expect_modes("double2float", 1, 3, 3, 3);
  } else {
    expect_modes("int2float", 1, 3, 6, 5);
    expect_modes("uint2float", 1, 3, 4, 3);
    expect_modes("ll2float", 12, 12, 15, 12);
    expect_modes("ull2float", 8, 7, 11, 7);
    expect_modes("ll2double", 4, 12, 9, 7);
    expect_modes("ull2double", 4, 5, 7, 5);
    expect_modes("double2float", 1, 5, 5, 5);
  }
}

TEST_P(Scalar, BitIntrinsics) {
  const std::pair<std::string, int> budgets[] = {
      {"ffs", 2},  {"fns", 36},  {"byte_perm", 5}, {"funnelshift_l", 3}, {"funnelshift_lc", 3},
      {"hadd", 4}, {"rhadd", 4}, {"uhadd", 3},     {"urhadd", 4},        {"sad", 4},
      {"usad", 1}};
  for (const auto& [name, budget] : budgets)
    EXPECT_TRUE(within(scalar("probe_" + name), budget)) << name;
}

TEST_P(Scalar, ConstantsFold) {
  EXPECT_TRUE(within(scalar("constant_overflow"), 1));
  EXPECT_TRUE(within(scalar("constant_wide_overflow"), 2));
  EXPECT_TRUE(within(scalar("constant_narrowing"), 1));
  EXPECT_TRUE(within(scalar("constant_selector"), is_rdna() ? 1 : 2));
  EXPECT_TRUE(within(scalar("constant_rotation"), 1));
  EXPECT_TRUE(within(scalar("constant_funnel"), 1));
  EXPECT_TRUE(within(scalar("lowest_set_bit"), 1));
}

TEST_P(Scalar, HazardsBeforeAConversionArePadded) {
  const Function conversion = scalar("conversion_after_reciprocal");
  if (target() == "gfx942" || target() == "gfx950" || target() == "gfx1100")
    EXPECT_GE(conversion.count("^s_nop|^s_waitcnt_depctr"), 1) << conversion;
  if (!is_rdna()) {
    const Function narrowing = scalar("narrowing_after_matrix");
    EXPECT_GE(narrowing.count("^s_nop [4-9]"), 1) << narrowing;
  }
}

INSTANTIATE_CODEGEN_TESTS(Scalar);

} // namespace
} // namespace hipintrin::codegen
