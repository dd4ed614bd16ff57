#include "conformance/harness/json_file.h"
#include "tools/bench/cycle_model.h"

#include <gmock/gmock.h>

#include <fstream>

namespace bench {
namespace {

using conformance::Json;
using testing::ElementsAre;
using testing::HasSubstr;

class Bench : public testing::Test {
protected:
  // What `middle` adds to a path, in each scenario.
  Cycles cost_of(const std::string& middle) const {
    const Path without = {"v_add_f32_e32 v1, v0, v0"};
    const Path with = {middle, without.front()};
    const std::vector<Cycles> totals = model_cycles({&without, &with}, {"gfx942", ""}, scratch);
    Cycles cost{};
    std::ranges::transform(totals[1], totals[0], cost.begin(), std::minus());
    return cost;
  }

  tools::Finished run(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), tools::prefix() / "bin/hipintrin-bench");
    return tools::run_program(arguments, scratch);
  }

  const tools::ScratchFolder scratch;
};

const Json& find_case(const Json& report, const char* id, const char* interface, const char* form) {
  for (const Json& one : report.at("cases"))
    if (one.at("id") == id && one.at("interface") == interface && one.at("form") == form)
      return one;
  throw std::runtime_error(std::string("the report lacks ") + id);
}

TEST_F(Bench, ModelChargesWhatLlvmDoesNotKnow) {
  EXPECT_THAT(cost_of("ds_bpermute_b32 v0, v2, v3"), ElementsAre(50, 50, 50, 13));
  EXPECT_THAT(cost_of("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), 5"), ElementsAre(4, 1, 16, 4));
  EXPECT_THAT(cost_of("s_nop 2"), ElementsAre(3, 3, 3, 3));
}

TEST_F(Bench, ReportsTheCallAlone) {
  const auto finished =
      run({"--arch=gfx942", "--json", scratch / "a report.json", "--chart", scratch / "chart.svg",
           "popc", "float2ull_rz", "butterfly_float", "prefix_sum_small"});
  ASSERT_EQ(finished.status, 0) << finished.output;
  EXPECT_THAT(finished.output, HasSubstr("simulated instructions / modelled cycles"));

  const Json report = Json::parse(std::ifstream(scratch / "a report.json"));
  EXPECT_EQ(report.at("version"), 1);
  EXPECT_EQ(report.at("simulated"), true);
  for (const char* interface : {"header", "c_abi", "rdc"}) {
    const Json& one_instruction = find_case(report, "popc", interface, "single");
    EXPECT_EQ(one_instruction.at("rival").at("instructions"), 1) << interface;
    EXPECT_EQ(one_instruction.at("library").at("instructions"), 1) << interface;
  }
  EXPECT_EQ(find_case(report, "popc", "header", "loop").at("library").at("instructions"), 1);
  EXPECT_EQ(find_case(report, "float2ull_rz", "header", "single").at("rival_agrees"), false);
  EXPECT_EQ(find_case(report, "prefix_sum_small", "warp32", "single").at("rival_agrees"), true);
  // Stock's five permutes are one chain.
  EXPECT_GE(find_case(report, "butterfly_float", "header",
                      "single")["rival"]["modelled_cycles"]["standard"],
            250);
  EXPECT_GT(std::filesystem::file_size(scratch / "chart.svg"), 1000);
}

TEST_F(Bench, TimesSayWhatWasTimed) {
  const auto finished =
      run({"--arch=gfx1100", "--time", "--json", scratch / "times.json", "softmax_small"});
  ASSERT_EQ(finished.status, 0) << finished.output;
  EXPECT_THAT(finished.output, HasSubstr("time that the simulator took"));
  const Json report = Json::parse(std::ifstream(scratch / "times.json"));
  EXPECT_GT(find_case(report, "softmax_small", "header", "single")["library"]["microseconds"], 0);
}

TEST_F(Bench, BadInputIsNamed) {
  const std::pair<std::string, std::string> mistakes[] = {
      {"no_such_case", "no_such_case"},
      {"--arch=gfx1", "cannot run gfx1: "},
      {"--json=/no/folder/a.json", "cannot write /no/folder/a.json: No such file"},
      {"--fast", "--fast"}};
  for (const auto& [argument, message] : mistakes) {
    const auto finished = run({argument});
    EXPECT_NE(finished.status, 0) << argument;
    EXPECT_THAT(finished.output, HasSubstr(message));
  }
}

} // namespace
} // namespace bench
