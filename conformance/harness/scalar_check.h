#pragma once

#include "conformance/common/constant_cases.h"
#include "conformance/harness/functions.h"
#include "conformance/reference/reference.h"

namespace conformance {

struct ScalarFunction {
  const char* id;
  const char* name;
  const char* group;
  Signature signature;
  Properties properties;
  FunctionId known_answers_of = FunctionId::none;
};

// `function` must outlive the check.
std::unique_ptr<Check> make_scalar_check(const ScalarFunction& function,
                                         const reference::References& references,
                                         const Conditions& conditions);

} // namespace conformance
