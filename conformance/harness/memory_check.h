#pragma once

#include "conformance/common/memory.h"
#include "conformance/harness/functions.h"
#include "conformance/reference/reference.h"

namespace conformance {

struct MemoryFunction {
  const char* id;
  const char* name;
  const char* group;
  MemoryKind kind;
  // Of its reference: what a cell holds afterwards, from what it held and the operands.
  Signature effect;
};

// `function` and `references` must outlive the check.
std::unique_ptr<Check> make_memory_check(const MemoryFunction& function,
                                         const reference::References& references);

} // namespace conformance
