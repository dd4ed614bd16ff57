// The harness on the functions of samples.hip: it must pass the right ones and catch the wrong.
#include "conformance/harness/judge.h"
#include "conformance/harness/memory_check.h"
#include "conformance/harness/scalar_check.h"
#include "test/conformance/samples.h"

#include <gmock/gmock.h>

namespace conformance::samples {
namespace {

using reference::Rounding;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

const reference::References& references() {
  static const reference::References all = [] {
    reference::References made;
    for (const char* id : {"narrow_four", "narrow_three"})
      made.add(id, [](Doubles x) {
        Floats narrowed{};
        for (int lane = 0; lane < 4; ++lane)
          narrowed.lanes[lane] = reference::to_float<float>(Rounding::toward_zero, x.lanes[lane]);
        return narrowed;
      });
    for (const char* id : {"widen", "widen_as_ieee"})
      made.add(id, [](Narrow<e4m3> x, Sign sign) {
        return reference::to_float<float>(Rounding::nearest_even, x) *
               (sign.value == 1 ? -1.0F : 1.0F);
      });
    for (const char* id : {"atomic_add", "racing_add"})
      made.add(id, [](unsigned held, unsigned value) { return held + value; });
    made.add("wide_store", [](unsigned char /*held*/, unsigned char value) { return value; });
    return made;
  }();
  return all;
}

std::vector<std::string> findings(const Check& check) {
  const Verdict verdict = judge(check, Kernels(CONFORMANCE_SAMPLES), nullptr, Tier::quick);
  EXPECT_GT(verdict.checked, 250U);
  return verdict.details;
}

template <class Shape>
std::vector<std::string> of_scalar(const char* id, const Properties& properties = {}) {
  const ScalarFunction function{id, id, "samples", Shape::signature, properties};
  return findings(*make_scalar_check(function, references(), {}));
}

template <class Effect> std::vector<std::string> of_memory(const char* id, MemoryKind kind) {
  const MemoryFunction function{id, id, "samples", kind, Caller<Effect>::signature};
  return findings(*make_memory_check(function, references()));
}

TEST(Harness, TakesValuesWiderThanAWord) {
  EXPECT_THAT(of_scalar<NarrowFour>("narrow_four"), IsEmpty());
  EXPECT_THAT(of_scalar<NarrowFour>("narrow_three"),
              Contains(testing::ContainsRegex("expected 0x[0-9a-f]{32},")));
}

TEST(Harness, TakesEnumsAtRunTimeAndWrittenOut) {
  EXPECT_THAT(of_scalar<Widen>("widen", {.ranges = {{}, {0, 1}}}), IsEmpty());
  EXPECT_THAT(of_scalar<WidenNegated>("widen_negated", {.special_case_of = "widen", .fixed = {1}}),
              IsEmpty());
  EXPECT_THAT(of_scalar<WidenNegated>("widen_negated", {.special_case_of = "widen", .fixed = {0}}),
              testing::Not(IsEmpty()));
}

TEST(Harness, TakesNoNumberOfE4m3ForANan) {
  EXPECT_THAT(of_scalar<Widen>("widen_as_ieee", {.ranges = {{}, {0, 1}}}),
              Contains(testing::ContainsRegex(R"(\[-?(288|320|352|384|416|448)\], got .*nan)")));
}

TEST(Harness, FindsAnOrderForThreadsThatContend) {
  EXPECT_THAT(of_memory<Add>("atomic_add", MemoryKind::update), IsEmpty());
}

TEST(Harness, FindsALostUpdate) {
  EXPECT_THAT(of_memory<Add>("racing_add", MemoryKind::update),
              Contains(HasSubstr("which no order explains")));
}

TEST(Harness, FindsADisturbedNeighbour) {
  EXPECT_THAT(of_memory<StoreByte>("wide_store", MemoryKind::store),
              Contains(HasSubstr("by 0 threads took a cell")));
}

} // namespace
} // namespace conformance::samples
