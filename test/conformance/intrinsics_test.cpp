// Every function on the GPU that this process sees, with the kernels that the build compiled.
#include "conformance/harness/judge.h"

#include <gtest/gtest.h>

namespace conformance {
namespace {

class Intrinsic : public testing::TestWithParam<const Function*> {
protected:
  static const DeviceInfo& device() {
    static const DeviceInfo info = device_info();
    return info;
  }

  static const Kernels& kernels(Unit unit) {
    // Never destroyed, as the runtime may be gone by then.
    static auto& loaded = *new std::map<Unit, Kernels>;
    return loaded.try_emplace(unit, code_object_in(CONFORMANCE_KERNELS, unit, device().target))
        .first->second;
  }
};

TEST_P(Intrinsic, MatchesTheReferenceAndCuda) {
  static const Records records(CONFORMANCE_RECORDS);
  const Function& function = *GetParam();
  const auto check = function.make_check({.wave_size = device().wave_size});
  const Verdict verdict =
      judge(*check, kernels(function.unit), records.find(function, false), Tier::quick);

  EXPECT_GT(verdict.checked, 1000U);
  EXPECT_EQ(verdict.wrong, 0U);
  for (const std::string& detail : verdict.details)
    ADD_FAILURE() << detail;
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Intrinsic, testing::ValuesIn(select_functions({})),
                         [](const auto& test) { return test.param->id; });

} // namespace
} // namespace conformance
