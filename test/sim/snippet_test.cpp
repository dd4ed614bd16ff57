// Single instructions against the manuals, and each strictness rule on both sides of its limit.
#include "launch.h"
#include "snippets.h"

#include <bit>
#include <cmath>
#include <gtest/gtest.h>
#include <map>
#include <set>
#include <xmmintrin.h>

namespace hipintrin::test {

using Snippet = void(SnippetLane*, int*);
extern "C" Snippet add_and_multiply, approximate_roots, approximate_wide_reciprocals,
    unknown_instruction, unknown_modifier, invalid_encoding;

namespace {

constexpr std::uint64_t untouched = 0xdddddddddddddddd;
const auto faults = testing::ExitedWithCode(125);

/// Read from the environment, so that a death test can change the settings before HIP's first call.
unsigned current_target() {
  const std::map<std::string, unsigned> targets = {{"gfx90a", gfx90a},   {"gfx942", gfx942},
                                                   {"gfx950", gfx950},   {"gfx1030", gfx1030},
                                                   {"gfx1100", gfx1100}, {"gfx1201", gfx1201}};
  const char* name = std::getenv("HIPINTRIN_SIM_ARCH");
  return targets.at(name ? name : "run this through hipintrin-sim --arch");
}

unsigned current_wave_size() { return current_target() & cdna ? 64 : 32; }

using LaneMaker = SnippetLane (*)(unsigned lane, unsigned wave_size);

std::vector<SnippetLane>
run(Snippet* snippet, LaneMaker make_lane = [](unsigned, unsigned) { return SnippetLane{}; }) {
  const unsigned size = current_wave_size();
  std::vector<SnippetLane> lanes(size);
  for (unsigned lane = 0; lane < size; ++lane) {
    lanes[lane] = make_lane(lane, size);
    lanes[lane].result = untouched;
  }
  const DeviceArray<SnippetLane> device_lanes(lanes);
  const DeviceArray<int> memory(64);
  launch(snippet, {1, size, 256}, device_lanes.data(), memory.data());
  return device_lanes.read();
}

struct InstructionCase {
  const char* name;
  unsigned targets;
  Snippet* snippet;
  LaneMaker make_lane;
};

struct HazardCase {
  const char* name;
  unsigned targets;
  Snippet *unsafe, *safe;
  const char* message;
};

template <class... Values> SnippetLane lane_of(Values... values) {
  return {static_cast<std::uint64_t>(values)...};
}

} // namespace

#define CASE(name, targets, text, a, b, c, result) extern "C" Snippet case_##name;
#include "instruction_cases.def"
#define HAZARD(name, targets, first, too_little, enough, last, message)                            \
  extern "C" Snippet unsafe_##name, safe_##name;
#include "hazard_cases.def"

namespace {

const InstructionCase instruction_cases[] = {
#define CASE(name, targets, text, a, b, c, result)                                                 \
  {#name, targets, case_##name,                                                                    \
   []([[maybe_unused]] unsigned lane, [[maybe_unused]] unsigned wave_size) {                       \
     return lane_of(a, b, c, result);                                                              \
   }},
#include "instruction_cases.def"
};

const HazardCase hazard_cases[] = {
#define HAZARD(name, targets, first, too_little, enough, last, message)                            \
  {#name, targets, unsafe_##name, safe_##name, message},
#include "hazard_cases.def"
};

TEST(Instructions, FollowTheManuals) {
  for (const InstructionCase& test : instruction_cases) {
    if (!(test.targets & current_target()))
      continue;
    const std::vector<SnippetLane> lanes = run(test.snippet, test.make_lane);
    for (unsigned lane = 0; lane < lanes.size(); ++lane) {
      std::uint64_t expected = test.make_lane(lane, lanes.size()).result;
      expected |= expected >> 32 == 0 ? untouched << 32 : 0;
      if (lanes[lane].result == expected)
        continue;
      ADD_FAILURE() << test.name << ", lane " << lane << std::hex << ": expected " << expected
                    << ", got " << lanes[lane].result;
      break;
    }
  }
}

TEST(Instructions, IgnoreTheHostsFloatingPointModes) {
  // Flush to zero, round up, denormals are zero, and no exception masked but inexact.
  constexpr unsigned hostile = 0x8000 | 0x4000 | 0x0040 | 0x1000;
  const unsigned usual = _mm_getcsr();
  _mm_setcsr(hostile);
  const std::vector<SnippetLane> lanes =
      run(add_and_multiply, [](unsigned, unsigned) { return lane_of(1, 0x7f7fffff, 0, 0); });
  const unsigned afterwards = _mm_getcsr();
  _mm_setcsr(usual);
  EXPECT_EQ(lanes[0].result, 0x7f800000'00000002);
  EXPECT_EQ(afterwards & ~0x3fU, hostile);
}

/// Each root's distance from the true one, in steps of a float.
std::string root_errors() {
  std::string errors;
  for (const SnippetLane& lane : run(approximate_roots, [](unsigned index, unsigned) {
         const auto root = static_cast<float>(2 * index + 3);
         return lane_of(std::bit_cast<std::uint32_t>(root * root),
                        std::bit_cast<std::uint32_t>(root), 0, 0);
       }))
    errors += static_cast<char>('1' + static_cast<std::int32_t>(lane.result - lane.b));
  return errors;
}

TEST(Approximations, SpanTheirDocumentedError) {
  const std::string errors = root_errors();
  EXPECT_EQ(std::set(errors.begin(), errors.end()), (std::set{'0', '1', '2'}));
  EXPECT_EQ(root_errors(), errors);

  double worst = 0;
  for (const SnippetLane& lane : run(approximate_wide_reciprocals, [](unsigned index, unsigned) {
         return lane_of(std::bit_cast<std::uint64_t>(1 + (index + 1) / 128.0), 0, 0, 0);
       }))
    worst = std::max(
        worst,
        std::abs(std::bit_cast<double>(lane.result) - 1 / std::bit_cast<double>(lane.a)) * 0x1p53);
  EXPECT_GT(worst, 0x1p28);
  EXPECT_LE(worst, 0x1p29);
}

/// Makes death tests start afresh, with one more setting.
class WithSetting {
public:
  WithSetting(const char* name, const char* value) : name_(name) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    if (const char* before = std::getenv(name))
      before_ = before;
    setenv(name, value, 1);
  }
  ~WithSetting() { setenv(name_, before_.c_str(), 1); }

private:
  const char* name_;
  std::string before_;
};

TEST(Approximations, DependOnTheSeed) {
  // Only the parent has the default seed, and it passes its errors on to the child.
  if (!std::getenv("PARENT_ERRORS"))
    setenv("PARENT_ERRORS", root_errors().c_str(), 1);
  const WithSetting seed("HIPINTRIN_SIM_SEED", "7");
  EXPECT_EXIT(std::exit(root_errors() == std::getenv("PARENT_ERRORS")), testing::ExitedWithCode(0),
              "");
}

TEST(Hazards, StopTheRunUnlessPadded) {
  for (const HazardCase& test : hazard_cases) {
    if (!(test.targets & current_target()))
      continue;
    SCOPED_TRACE(test.name);
    run(test.safe);
    EXPECT_EXIT(run(test.unsafe), faults,
                std::string("error: hazard: .*") + test.message + ".*kernel unsafe_" + test.name +
                    ".*at 0x");
  }
}

TEST(Hazards, ThatAmdsOwnCodeHasAreToleratedByDefault) {
  const WithSetting policy("HIPINTRIN_SIM_HAZARDS", "");
  const auto run_tolerated = [] {
    for (Snippet* snippet :
         {unsafe_unfed_rows, unsafe_dpp_from_an_inactive_lane, unsafe_load_over_an_address})
      run(snippet);
    std::exit(0);
  };
  EXPECT_EXIT(run_tolerated(), testing::ExitedWithCode(0), "^[^\n]*no GPU is used\n$");
  EXPECT_EXIT(run(unsafe_swizzle_then_overwrite), faults, "missing counter wait");
}

TEST(Hazards, MayBeReportedInstead) {
  const WithSetting policy("HIPINTRIN_SIM_HAZARDS", "report");
  const auto run_all = [] {
    for (const HazardCase& test : hazard_cases)
      run(test.unsafe);
    std::exit(0);
  };
  EXPECT_EXIT(run_all(), testing::ExitedWithCode(0),
              "sim: hazard: missing counter wait.*sim: hazard: MODE is left changed");
}

TEST(Instructions, StopTheRunIfUnknown) {
  EXPECT_EXIT(run(unknown_instruction), faults,
              "unknown instruction.*kernel unknown_instruction.*at 0x.*v_cubeid_f32 v0");
  EXPECT_EXIT(run(invalid_encoding), faults, "unknown instruction.*long 0xffffffff");
  if (current_target() == gfx1030)
    EXPECT_EXIT(run(unknown_modifier), faults, "'gds' is not simulated");
}

} // namespace
} // namespace hipintrin::test
