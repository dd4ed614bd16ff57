#include "assembly.h"

namespace hipintrin::codegen {
namespace {

class Warp : public CodegenTest {};

const std::string models[] = {"warp", "warp32"};

TEST_P(Warp, ConstantPatternsInPlainLoopsStayWithinBudget) {
  const std::pair<std::string, int> budgets[] = {{"butterfly_float", 10},
                                                 {"butterfly_int", 8},
                                                 {"butterfly_double", 15},
                                                 {"down_reduce", is_rdna() ? 18 : 15},
                                                 {"scan", is_rdna() ? 28 : 25},
                                                 {"index_of_largest", 30},
                                                 {"broadcast", 4}};
  for (const std::string& model : models) {
    for (const auto& [name, budget] : budgets) {
      const Function function = probe(model, name);
      EXPECT_TRUE(within(function, budget)) << model << " " << name;
      EXPECT_EQ(function.count("^ds_bpermute|branch"), 0) << model << " " << name << function;
    }
  }
}

TEST_P(Warp, RunTimeShufflesTakeOnePermuteAWordAndNoLoop) {
  EXPECT_TRUE(within(probe("warp", "gather"), 2));
  for (const std::string& model : models) {
    EXPECT_EQ(probe(model, "gather").count("^ds_bpermute"), 1);
    const Function wide = probe(model, "run_time_everything");
    EXPECT_EQ(wide.count("^ds_bpermute"), 2) << wide;
    EXPECT_EQ(wide.count("branch"), 0) << wide;
  }
}

TEST_P(Warp, DppIsNeverFoldedIntoAReversedInstruction) {
  for (const std::string path : {"xor", "quad", "row", "odd", "share"}) {
    for (const char* use : {"_subtracted", "_as_count", "_subtracted_float", "_subtracted_bits"}) {
      const Function function = probe("warp", path + use);
      EXPECT_GE(function.count("_dpp"), 1) << path << use << function;
      EXPECT_EQ(function.count("rev.*_dpp"), 0) << path << use << function;
    }
  }
}

TEST_P(Warp, OurOverloadsAreTheOnesChosen) {
  for (const std::string& model : models) {
    const Function function = probe(model, "every_overload");
    EXPECT_EQ(function.count("^ds_|branch"), 0) << model << function;
  }
}

TEST_P(Warp, VotesAndMatchesHaveNoMaskLoop) {
  for (const std::string& model : models) {
    EXPECT_TRUE(within(probe(model, "vote"), 7)) << model;
    const Function match = probe(model, "match_any");
    EXPECT_TRUE(within(match, is_rdna() ? 10 : 14)) << model;
    EXPECT_EQ(match.count("branch"), 1) << model << match;
  }
}

TEST_P(Warp, WholeWarpReductionsAreShortAndNoneUsesMemory) {
  for (const std::string& model : models) {
    EXPECT_TRUE(within(probe(model, "reduce_full").until("^s_cbranch"), is_rdna() ? 9 : 14))
        << model;
    for (const char* name : {"reduce_full", "reduce_masked"}) {
      const Function function = probe(model, name);
      EXPECT_EQ(function.count("^(scratch_|buffer_|ds_(read|write|load|store))"), 0) << function;
    }
  }
}

TEST_P(Warp, SyncwarpIsAFence) {
  const Function function = probe("warp", "fenced");
  EXPECT_EQ(function.count("^ds_(read|load)"), 1) << function;
}

INSTANTIATE_CODEGEN_TESTS(Warp);

} // namespace
} // namespace hipintrin::codegen
