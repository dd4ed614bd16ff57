// Reads the assembly that the build made of a file of probes.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace hipintrin::codegen {

class Function {
public:
  explicit Function(std::vector<std::string> lines) : lines_(std::move(lines)) {}

  // Scalar instructions too, less s_nop, counter waits, s_delay_alu and the return.
  int instruction_count() const;

  // The instructions, waits included, in which a regular expression is found.
  int count(const std::string& pattern) const;

  // The instructions up to the first in which it is found, that one included.
  Function until(const std::string& pattern) const;

  const std::vector<std::string>& lines() const { return lines_; }

private:
  std::vector<std::string> lines_;
};

std::ostream& operator<<(std::ostream& stream, const Function& function);

// Passes if the function has at most `budget` instructions, and otherwise lists them.
testing::AssertionResult within(const Function& function, int budget);

// A test that runs once for each target: INSTANTIATE_CODEGEN_TESTS(Suite) after its TEST_Ps.
class CodegenTest : public testing::TestWithParam<std::string> {
protected:
  // A probe of the file that hipintrin_add_assembly(<file>) compiled. Throws if there is none.
  static Function probe(const std::string& file, const std::string& name);

  static const std::string& target() { return GetParam(); }
  static bool is_rdna() { return !target().starts_with("gfx9"); }
};

std::vector<std::string> targets();

#define INSTANTIATE_CODEGEN_TESTS(Suite)                                                           \
  INSTANTIATE_TEST_SUITE_P(Targets, Suite, testing::ValuesIn(hipintrin::codegen::targets()),       \
                           [](const auto& test) { return test.param; })

} // namespace hipintrin::codegen
