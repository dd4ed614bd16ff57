#include "cases.h"

#include <gtest/gtest.h>

namespace hipintrin::warp_test {

std::vector<Case>& cases() {
  static std::vector<Case> all;
  return all;
}

class CaseTest : public testing::Test {
public:
  explicit CaseTest(const Case& test) : case_(test) {}

  void TestBody() override {
    const Outcome outcome = case_.run();
    EXPECT_GT(outcome.checks, 0U);
    if (outcome.failures != 0)
      ADD_FAILURE_AT(case_.file, outcome.line)
          << outcome.failures << " of " << outcome.checks << " checks failed. Thread "
          << outcome.thread << std::hex << " expected 0x" << outcome.expected << " and got 0x"
          << outcome.actual;
  }

private:
  Case case_;
};

} // namespace hipintrin::warp_test

int main(int argc, char** argv) {
  using namespace hipintrin::warp_test;
  testing::InitGoogleTest(&argc, argv);
  for (const Case& test : cases())
    testing::RegisterTest(test.suite, test.name, nullptr, nullptr, test.file, 0,
                          [test] { return new CaseTest(test); });
  return RUN_ALL_TESTS();
}
