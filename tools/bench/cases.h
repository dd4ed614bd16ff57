// What is measured, and in which ways.
#pragma once

#include "conformance/common/signature.h"
#include "conformance/harness/check.h"
#include "tools/bench/categories.h"

#include <functional>
#include <optional>

namespace bench {

using conformance::Batch;

// How a kernel calls: see kernels/forms.h.
enum class Form { single, constant, uniform, loop };
std::string name_of(Form form);
inline std::string empty_kernel(Form form) { return name_of(form) + "_empty"; }

// How a program reaches the library.
enum class Interface { header, c_abi, rdc, warp32 };
std::string name_of(Interface interface);

struct Usage {
  Interface interface = Interface::header;
  Form form = Form::single;
  friend auto operator<=>(const Usage&, const Usage&) = default;
};

struct Case {
  enum class Kind { scalar, warp, workload };

  std::string id;
  Kind kind;
  Category category;
  // What follows the form in the line that instantiates its kernel.
  std::string macro_arguments;
  // Ordinary inputs for warps of this size. The kernel's name is left empty.
  std::function<Batch(unsigned warp_size)> typical_batch;
  // Of a scalar intrinsic, whose alternative is also tried on hard inputs.
  std::optional<conformance::Signature> signature;

  // The first is the one that goals are set for. A single call is too short to time.
  std::vector<Usage> usages(bool timed) const;
  std::string kernel(Form form) const { return name_of(form) + "_" + id; }
  std::string source_line(Form form) const;
};

// The cases whose id or category matches one of the glob patterns, or all if there is none.
std::vector<Case> select_cases(const std::vector<std::string>& patterns);

} // namespace bench
