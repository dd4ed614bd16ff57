// Budgets for directed arithmetic, SIMD, half and bfloat16, and the cache bits of memory accesses.
#include "assembly.h"

#include <algorithm>
#include <map>

namespace hipintrin::codegen {
namespace {

using Budgets = std::map<std::string, int>;
constexpr const char* directions[] = {"_rz", "_ru", "_rd"};

class Intrinsics : public CodegenTest {
protected:
  static Function scalar(const std::string& id) { return probe("scalar", "probe_" + id); }
  static Function own(const std::string& name) { return probe("intrinsic", name); }

  static void expect_within(const Budgets& budgets) {
    for (const auto& [id, budget] : budgets)
      EXPECT_TRUE(within(scalar(id), budget)) << id;
  }
};

// The fourth instruction makes LLVM wait for a matrix instruction.
TEST_P(Intrinsics, DirectedArithmeticIsTwoModeWritesAndTheOperation) {
  for (const std::string stem : {"fadd", "fsub", "fmul", "fmaf", "dadd", "dsub", "dmul", "fma"})
    for (const char* direction : directions)
      EXPECT_TRUE(within(own("alone_" + stem + direction), is_rdna() ? 3 : 4)) << stem << direction;
}

TEST_P(Intrinsics, DivisionAndRoots) {
  const Budgets nearest = {{"fdiv", 11}, {"frcp", 11}, {"fsqrt", 15},
                           {"ddiv", 11}, {"drcp", 11}, {"dsqrt", 24}};
  for (const auto& [stem, budget] : nearest) {
    EXPECT_TRUE(within(scalar(stem + "_rn"), budget)) << stem;
    for (const char* direction : directions)
      EXPECT_TRUE(within(scalar(stem + direction), 20)) << stem << direction;
  }
  EXPECT_TRUE(within(scalar("frsqrt_rn"), 17));
}

TEST_P(Intrinsics, NearestArithmeticSharesOneConstant) {
  EXPECT_TRUE(within(own("compensated_step"), 4 + 1));
  expect_within({{"fmul_rn", 2}, {"saturatef", 1}});
  // On CDNA the result takes the addend's register, and a return must then move it.
  EXPECT_TRUE(within(is_rdna() ? scalar("fmaf_rn") : own("accumulate_product"), 1));
  EXPECT_TRUE(within(own("saturated_product"), 1));
}

TEST_P(Intrinsics, ConstantsFold) {
  EXPECT_TRUE(within(own("constant_arithmetic"), 1));
  EXPECT_TRUE(within(own("constant_half"), 1));
}

TEST_P(Intrinsics, ModeWritesWaitForATranscendental) {
  const Function sum = own("sum_of_reciprocal");
  if (target() == "gfx942" || target() == "gfx950" || target() == "gfx1100")
    EXPECT_GE(sum.count("^s_nop|^s_waitcnt_depctr"), 1) << sum;
}

TEST_P(Intrinsics, ModeWritesWaitForAMatrixInstruction) {
  if (is_rdna())
    return;
  for (const std::string name : {"add", "fma", "pair", "divide", "double"}) {
    const Function function = own(name + "_after_matrix");
    const auto& lines = function.lines();
    const auto first = [&](const char* start) {
      return std::ranges::find_if(lines, [&](const auto& line) { return line.starts_with(start); });
    };
    ASSERT_LT(first("v_mfma"), first("s_setreg")) << name << function;
    EXPECT_GE(Function({first("v_mfma"), first("s_setreg")}).count("^s_nop ([3-9]|1[0-5])"), 1)
        << name << function;
  }
}

TEST_P(Intrinsics, PackedHalves) {
  for (const std::string name :
       {"add", "addss", "addus", "sub", "subss", "subus", "mins", "minu", "maxs", "maxu", "sadu"})
    EXPECT_TRUE(within(scalar("v" + name + "2"), 1)) << name;
  for (const std::string kind : {"vcmp", "vset"})
    for (const char* relation :
         {"eq", "ne", "ges", "geu", "gts", "gtu", "les", "leu", "lts", "ltu"})
      EXPECT_TRUE(within(scalar(kind + relation + "2"), 3)) << kind << relation;
  expect_within(
      {{"vimax3_s32", 1}, {"vimin3_u32", 1}, {"viaddmax_s32_relu", 2}, {"viaddmin_s16x2_relu", 3}});
}

TEST_P(Intrinsics, Bytes) {
  expect_within({{"vavgu4", 1},
                 {"vhaddu4", 1},
                 {"vsadu4", 1},
                 {"vsads4", 3},
                 {"vavgs4", 6},
                 {"vseteq4", 4},
                 {"vsetne4", 4},
                 {"vabsdiffs4", is_rdna() ? 8 : 10}});
  // CDNA has no literals in these instructions, and loads one more constant.
  Budgets budgets{{"vabs4", 4},   {"vneg4", 4},     {"vadd4", 4},   {"vsub4", 4},   {"vcmpeq4", 4},
                  {"vcmpne4", 4}, {"vnegss4", 5},   {"vmaxs4", 5},  {"vmaxu4", 5},  {"vmins4", 5},
                  {"vminu4", 5},  {"vaddss4", 6},   {"vaddus4", 6}, {"vsubss4", 6}, {"vsubus4", 6},
                  {"vabsss4", 7}, {"vabsdiffu4", 7}};
  for (const std::string relation : {"ge", "gt", "le", "lt"}) {
    budgets.insert({{"vcmp" + relation + "s4", 5}, {"vcmp" + relation + "u4", 4}});
    expect_within({{"vset" + relation + "s4", 5}, {"vset" + relation + "u4", 4}});
  }
  for (auto& [id, budget] : budgets)
    budget += is_rdna() ? 0 : 1;
  expect_within(budgets);
}

TEST_P(Intrinsics, DotProducts) {
  EXPECT_TRUE(within(own("accumulate_bytes"), 1));
  expect_within({{"dp4a_u32", 1},
                 {"dp2a_lo_i32", target() == "gfx1100" || target() == "gfx1201" ? 5 : 3},
                 {"dp2a_hi_u32", 5}});
}

TEST_P(Intrinsics, AChainOfDotProductsIsPaddedOnlyAtItsEnd) {
  const Function chain = own("accumulate_twice");
  EXPECT_TRUE(within(chain, 2));
  EXPECT_EQ(chain.until("^s_nop|^s_setpc").count("^v_dot4"), 2) << chain;
  EXPECT_EQ(chain.count("^s_nop 2") > 0, !is_rdna()) << chain;
}

// The simulator does not check gfx12's waits for scalar registers.
TEST_P(Intrinsics, AFlushingKernelsModeIsSavedAndRestored) {
  const Function fma = probe("flushing", "unflushed_fma");
  EXPECT_TRUE(within(fma, is_rdna() ? 4 : 6));
  EXPECT_EQ(fma.count("^s_getreg"), 1) << fma;
  if (target() == "gfx1201")
    EXPECT_EQ(fma.until("^s_setreg_b32").count("^s_wait_alu"), 1) << fma;
}

TEST_P(Intrinsics, HalfAndBfloat16) {
  expect_within({{"float2half_rz", 1},
                 {"float2half_ru", 4},
                 {"float2half_rd", 4},
                 {"double2half", 6},
                 {"half2int_rd", 3},
                 {"int2half_ru", 5},
                 {"ll2half_rn", 6},
                 {"half2ll_rn", 10},
                 {"float2bfloat16_rz", 2},
                 {"float2bfloat16_ru", 7},
                 {"double2bfloat16", 15},
                 {"float2bfloat16_rn", target() == "gfx950" ? 1 : 6}});
  const Function pack = own("pack_bfloat16");
  EXPECT_EQ(pack.count("^(s_swappc|scratch_|buffer_)"), 0) << pack;
  EXPECT_EQ(pack.count("^v_cvt_pk_bf16_f32"), target() == "gfx950" ? 1 : 0) << pack;
}

TEST_P(Intrinsics, FastMath) {
  expect_within({{"fdividef", 11}, {"expf", 9}, {"exp10f", 9}, {"log2f", 8}, {"tanhf", 11}});
}

// The bits that LLVM's memory model gives each generation, for a load and for a store.
struct CacheBits {
  const char *device_load, *system_load, *streaming_load;
  const char *device_store, *system_store, *streaming_store;
};

TEST_P(Intrinsics, CacheHints) {
  const CacheBits cdna3{" sc1", " sc0 sc1", " nt", " sc1", " sc0 sc1", " nt"};
  const std::map<std::string, CacheBits> by_target = {
      {"gfx90a", {" glc", " glc", " glc slc", "", "", " glc slc"}},
      {"gfx942", cdna3},
      {"gfx950", cdna3},
      {"gfx1030", {" glc dlc", " glc dlc", " slc", "", "", " glc slc"}},
      {"gfx1100", {" glc", " glc", " slc dlc", "", "", " glc slc dlc"}},
      {"gfx1201",
       {" scope:SCOPE_DEV", " scope:SCOPE_SYS", " th:TH_LOAD_NT", " scope:SCOPE_DEV",
        " scope:SCOPE_SYS", " th:TH_STORE_NT"}}};
  const CacheBits& bits = by_target.at(target());
  const std::map<std::string, std::string> expected = {{"ldca", ""},
                                                       {"ldcg", bits.device_load},
                                                       {"ldcg_half", bits.device_load},
                                                       {"ldcg_half2", bits.device_load},
                                                       {"ldcv", bits.system_load},
                                                       {"ldcs", bits.streaming_load},
                                                       {"ldcs_vector", bits.streaming_load},
                                                       {"ldlu", bits.streaming_load},
                                                       {"stwb", ""},
                                                       {"stcg", bits.device_store},
                                                       {"stwt", bits.system_store},
                                                       {"stcs", bits.streaming_store}};
  for (const auto& [name, suffix] : expected) {
    const char* access = name.starts_with("ld") ? "^global_load.*\\]" : "^global_store.*\\]";
    EXPECT_EQ(own(name).count(access + suffix + "$"), 1) << name << own(name);
  }
}

TEST_P(Intrinsics, SleepIsOneClockForEachNanosecond) {
  const Function sleep = own("sleep_600_ns");
  EXPECT_EQ(sleep.count("^s_sleep"), 2) << sleep;
  EXPECT_EQ(sleep.count("^s_sleep [18]$"), 2) << sleep;
}

INSTANTIATE_CODEGEN_TESTS(Intrinsics);

} // namespace
} // namespace hipintrin::codegen
