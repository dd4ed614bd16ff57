// What is measured, and in which ways.
#pragma once

#include "test/conformance/common/signature.h"
#include "test/conformance/harness/subject.h"
#include "tools/bench/groups.h"

#include <optional>

namespace bench {

using conformance::Batch;

// How a kernel calls: see kernels/forms.h.
enum class Form { single, constant, uniform, loop };
std::string name_of(Form form);
inline std::string baseline_kernel(Form form) { return name_of(form) + "_baseline"; }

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
  Group group;
  // What follows the form in the line that instantiates its kernel.
  std::string macro_arguments;
  // Ordinary inputs for warps of this size. The kernel's name is left empty.
  std::function<Batch(unsigned warp_size)> typical_batch;
  // Of a scalar intrinsic, whose rival is also tried on hard inputs.
  std::optional<conformance::Signature> signature;

  // The first is the one that goals are set for. A single call is too short to time.
  std::vector<Usage> usages(bool timed) const;
  std::string kernel(Form form) const { return name_of(form) + "_" + id; }
  std::string source_line(Form form) const;
};

// The cases whose id or group matches one of the glob patterns, or all if there is none.
std::vector<Case> select_cases(const std::vector<std::string>& patterns);

} // namespace bench
